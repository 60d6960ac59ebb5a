"""Judging a player's choices, each on what the player knew when making it.

The kernel is imported where it is used, so that a server can list choices without loading numba.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple, get_args

from coeurs.bots import Level, advise
from coeurs.bots.advice import Advice, Option
from coeurs.bots.luck import seed_of
from coeurs.bots.themes import Theme, theme_of
from coeurs.bots.worth import scale
from coeurs.engine.cards import Cards
from coeurs.engine.hand import Hand, Pass, advance
from coeurs.engine.position import Position, position
from coeurs.engine.rules import STANDARD, Rules

if TYPE_CHECKING:
    from coeurs.bots.trials import Trials

SECOND_LOOK = 150_000
"""The most cards played in imagination to weigh a player's choice against Expert's."""
ROUND = 256
BEYOND_NOISE = 2.0
"""A gap counts if it is this many standard errors."""
PROSPECT_DEALS = 1_000
LEAST_COST, LEAST_WIN_COST = 0.05, 0.005
"""Anything less would be shown as 0.0 points or 0%, and is no mistake. The first is scaled."""
BEST_FLAWED = 0.99
"""Play with a mistake in it is never shown as 100% accurate."""


class Choice(NamedTuple):
    """What a seat chose when it had more than one way to go."""

    position: Position
    chosen: Cards


class Mistake(NamedTuple):
    """Expert's choice and a worse one, measured on the same fresh deals."""

    best: Option
    chosen: Option
    theme: Theme


class Verdict(NamedTuple):
    """Expert's advice in a player's place, and what the player's choice cost on average."""

    advice: Advice
    cost: float = 0.0  # in expected points
    win_cost: float = 0.0  # in chance of winning the game
    mistake: Mistake | None = None


def choices(hand: Hand, seat: int) -> Iterator[Choice]:
    """A seat's real choices in a finished hand."""
    so_far = hand.as_dealt()
    for move in hand.moves:
        known = position(so_far, seat)
        if move.seat == seat and len(known.legal) > 1:
            yield Choice(known, move.cards if isinstance(move, Pass) else (move.card,))
        so_far = advance(so_far, move)


def judge(choice: Choice) -> Verdict:
    """A choice costs nothing unless it is clearly worse for winning the game."""
    advice = advise(choice.position, Level.EXPERT)
    if choice.chosen == advice.cards:
        return Verdict(advice)
    trials = _second_look(choice, advice)

    def beyond_noise(gap: float, error: float) -> float:
        return round(float(gap), 2) if gap > BEYOND_NOISE * error else 0.0

    worth, points = trials.gaps("worth", 0), trials.gaps("points", 0)
    if not beyond_noise(-worth.means[1], worth.errors[1]):
        return Verdict(advice)
    win_cost = max(-float(trials.gaps("win", 0).means[1]), 0.0)
    cost = beyond_noise(points.means[1], points.errors[1])
    return _with_mistake(Verdict(advice, cost, win_cost), choice, trials)


def completed(choice: Choice, verdict: Verdict) -> Verdict:
    """A verdict that an earlier release stored, which has its costs but not their cause."""
    if not (verdict.cost or verdict.win_cost):
        return verdict
    return _with_mistake(verdict, choice, _second_look(choice, verdict.advice))


def _second_look(choice: Choice, advice: Advice) -> "Trials":
    """The best of several noisy estimates looks better than it is, so costs come from new deals."""
    from coeurs.bots.imagination import Imagination
    from coeurs.bots.trials import Trials

    known, chosen = choice
    trials = Trials(known, (advice.cards, chosen), Imagination(known, seed_of(known) + 1))
    while trials.work < SECOND_LOOK:
        trials.run(ROUND, (0, 1))
        if trials.gaps("points", 0).errors[1] < LEAST_COST * scale(known.rules):
            break
    return trials


def _with_mistake(verdict: Verdict, choice: Choice, trials: "Trials") -> Verdict:
    advice, least = verdict.advice, LEAST_COST * scale(choice.position.rules)
    cost = verdict.cost if verdict.cost >= least else 0.0
    if not cost and verdict.win_cost < LEAST_WIN_COST:
        return Verdict(advice)
    best, chosen = _measured(trials, 0, advice.cards), _measured(trials, 1, choice.chosen)
    mistake = Mistake(best, chosen, theme_of(choice.position, best, chosen))
    return verdict._replace(cost=cost, mistake=mistake)


def _measured(trials: "Trials", at: int, cards: Cards) -> Option:
    """One of the two options of a second look, in which Expert's is the first."""
    from coeurs.bots.endings import Measure

    measures = (measure for measure in get_args(Measure) if measure in Option._fields)
    figures = {measure: trials.means(measure, 0)[at].item() for measure in measures}
    figures["behind"] = -trials.gaps("worth", 0).means[at].item()
    figures["standing"] = -trials.gaps("standing", 0).means[at].item()
    return Option(cards, as_good=at == 0, **figures)


def prospects(hand: Hand, seat: int) -> float:
    """The points that a seat could expect from its cards, at a table of good players."""
    from coeurs.bots.imagination import Imagination
    from coeurs.bots.trials import Trials

    dealt = position(hand.as_dealt(), seat)
    trials = Trials(dealt, [()], Imagination(dealt, seed_of(dealt), among_the_sharp=True))
    trials.run(PROSPECT_DEALS, [0])
    return round(float(trials.means("points", 0)[0]), 1)


def charges(hand: Hand, made: Sequence[Choice], verdicts: Sequence[Verdict]) -> list[float]:
    """The points of a seat's score that each of its choices gave away.

    Costs are averages, and overlap when several choices risk the same queen. So no more is charged
    in all than good play from one of the mistakes on would have saved, as the cards really lay.
    The costliest choices are charged first.
    """
    from coeurs.bots.hindsight import score_after

    left, charged = 0.0, [0.0] * len(made)
    for (known, _), verdict in zip(made, verdicts, strict=True):
        if verdict.cost:
            instead = score_after(hand, known, verdict.advice.cards)
            left = max(left, hand.scores[known.seat] - instead)
    for at in sorted(range(len(made)), key=lambda at: -verdicts[at].cost):
        charged[at] = min(verdicts[at].cost, left)
        left = round(left - charged[at], 2)
    return charged


def accuracy(verdicts: Sequence[Verdict], rules: Rules = STANDARD) -> float | None:
    """The mean of a mark for each choice, if any: 1, halved for each standard point it costs.

    For a mistake that costs no points, a hundredth of the chance of winning stands for a point.
    """
    marks = [0.5 ** (each.cost / scale(rules) or 100 * each.win_cost) for each in verdicts]
    if not marks:
        return None
    return 1.0 if min(marks) == 1 else min(fmean(marks), BEST_FLAWED)
