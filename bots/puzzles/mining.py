"""From positions with a clear choice to a varied set of puzzles, and the check of such a set."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import get_args

from coeurs.bots import Level, choose
from coeurs.bots.advice import Option
from coeurs.bots.counting import Count
from coeurs.bots.endings import Measure
from coeurs.bots.expert import alike
from coeurs.bots.hunches import pass_hunches, play_hunches
from coeurs.bots.imagination import Imagination
from coeurs.bots.kernel.rules import Floats
from coeurs.bots.luck import seed_of
from coeurs.bots.puzzles.lead import full_lead
from coeurs.bots.puzzles.puzzle import LEAD, Difficulty, Puzzle
from coeurs.bots.reasons.choosing import findings
from coeurs.bots.reasons.figures import CAUSES_ALONE, FIGURES_ALONE
from coeurs.bots.reasons.scene import contrasts
from coeurs.bots.themes import Theme, theme_of
from coeurs.bots.trials import Trials
from coeurs.engine.cards import Cards
from coeurs.engine.position import Position

LARGEST_SHARE = 0.33
"""No theme at one difficulty makes up more of a set than this."""
NARROW = 2.7
"""A lead under this is proved at the full budget, since rare deals can fool a short look."""
DEALS_WEIGHED = 600
PASSES_SHOWN = 12


def varied(puzzles: Iterable[Puzzle], count: int) -> Iterator[Puzzle]:
    """The first `count` that leave room for the rarer kinds."""
    kinds = Counter[tuple[Theme, Difficulty | None]]()
    for puzzle in puzzles:
        if kinds[kind := (puzzle.theme, puzzle.difficulty)] < LARGEST_SHARE * count:
            kinds[kind] += 1
            yield puzzle
        if kinds.total() == count:
            return


def puzzle_from(position: Position, best: Cards) -> Puzzle | None:
    """None unless Expert agrees, a person can see why, and it is not trivial."""
    options = _weighed(position, best)
    answers = [option.cards for option in options if option.as_good]
    closest = options[len(answers)]
    theme = theme_of(position, options[0], closest)
    if not _is_plain_to_see(position, options[0], closest, theme):
        return None
    if choose(position, Level.EXPERT) not in answers:
        return None
    if closest.points - options[0].points < NARROW and full_lead(position, best) < LEAD:
        return None
    difficulty = difficulty_of(position, answers)
    if difficulty is Difficulty.EASY and _is_over_or_under(position):
        return None
    name = f"{seed_of(position):016x}"[-10:]
    return Puzzle(name, position, options, theme, difficulty)


def difficulty_of(position: Position, answers: list[Cards]) -> Difficulty:
    finders = {Level.MEDIUM: Difficulty.EASY, Level.HARD: Difficulty.MEDIUM}
    found = (grade for level, grade in finders.items() if choose(position, level) in answers)
    return next(found, Difficulty.HARD)


def fault_in(puzzle: Puzzle) -> str | None:
    """What today's Expert has against a puzzle, at ten times its budget."""
    if (chosen := choose(puzzle.position, Level.EXPERT)) not in puzzle.answers:
        return f"Expert chooses {' '.join(chosen)}"
    lead = full_lead(puzzle.position, searched_answer(puzzle))
    return f"it leads by only {lead:.2f}" if lead < LEAD else None


def searched_answer(puzzle: Puzzle) -> Cards:
    """Of cards that play alike, the search knows only the lowest."""
    return min(puzzle.answers, key=lambda cards: cards[0].order)


def _is_plain_to_see(position: Position, best: Option, closest: Option, theme: Theme) -> bool:
    """The lead must show in the puzzle's own figures, and its reason be more than a figure."""
    if theme is Theme.OTHER or closest.points - best.points < LEAD:
        return False
    if theme is Theme.STOPPING_MOON and Count(position).sole_taker in (None, position.seat):
        return False
    reason = next(findings(contrasts(position, best, closest))).reason
    return reason not in (*CAUSES_ALONE, *FIGURES_ALONE)


def _is_over_or_under(position: Position) -> bool:
    """Whether the seat follows suit with only two unlike cards, which is trivial if it is easy."""
    follows = bool(position.trick) and position.legal[0].suit == position.trick[0].card.suit
    return follows and len(play_hunches(position)) == 2


def _weighed(position: Position, best: Cards) -> tuple[Option, ...]:
    """Every option on the same deals. Expert's race would end too soon to give good figures."""
    passing = position.must_pass
    likely = [*pass_hunches(position)][:PASSES_SHOWN] if passing else play_hunches(position)
    choices = [best, *(cards for cards in likely if cards != best)]
    trials = Trials(position, choices, Imagination(position, seed_of(position)))
    trials.run(DEALS_WEIGHED, range(len(choices)))
    measures: tuple[Measure, ...] = get_args(Measure)
    figures: dict[str, Floats] = {m: trials.means(m, 0) for m in measures if m in Option._fields}
    figures["behind"] = 0 - trials.gaps("worth", 0).means
    figures["standing"] = 0 - trials.gaps("standing", 0).means
    return tuple(
        Option(cards, as_good=not at, **{name: each[at].item() for name, each in figures.items()})
        for at in sorted(range(len(choices)), key=lambda at: (at > 0, figures["behind"][at]))
        for cards in alike(position, choices)[choices[at]]
    )
