"""Expert imagines the unseen cards and plays the hand out many times before it chooses."""

from coeurs.bots.advice import Advice, Why
from coeurs.bots.figures import ranked
from coeurs.bots.hunches import hunches
from coeurs.bots.imagination import CHAINS, Imagination
from coeurs.bots.kernel.cache import compiling_once
from coeurs.bots.luck import seed_of
from coeurs.bots.search import Race
from coeurs.engine.cards import Cards
from coeurs.engine.game import apply, new_game
from coeurs.engine.position import Position
from coeurs.engine.rules import Rules
from coeurs.engine.views import position_of

PLAY_BUDGET = 60_000
PASS_BUDGET = 100_000
"""The most cards played in imagination for one decision."""


def choose(position: Position) -> Cards:
    """The cards of `advise`, without the cost of its figures."""
    imagination, scores = _glance(position)
    options = list(scores)
    winner = _race(position, imagination, scores).winner if len(options) > 1 else 0
    return alike(position, options)[options[winner]][0]


def advise(position: Position) -> Advice:
    race = _race(position, *_glance(position))
    runs = alike(position, race.options)
    options = tuple(o._replace(cards=cards) for o in ranked(race) for cards in runs[o.cards])
    return Advice(options[0].cards, Why.SEARCHED, options)


def warm_up() -> None:
    """Call every compiled function that play needs."""
    with compiling_once():
        for rules in Rules(), Rules(players=3):
            game = new_game("warm-up", rules)
            while not game.finished:
                known = position_of(game, game.waiting_for[0])
                game = apply(game, known.move(next(iter(hunches(known)))))
            advise(position_of(game, 0))
            advise(known)


def _glance(position: Position) -> tuple[Imagination, dict[Cards, float]]:
    """A few deals show the policy what company it may be in."""
    imagination = Imagination(position, seed_of(position))
    return imagination, hunches(position, imagination.draw(CHAINS))


def _race(position: Position, imagination: Imagination, scores: dict[Cards, float]) -> Race:
    return Race(position, imagination, scores, PASS_BUDGET if position.must_pass else PLAY_BUDGET)


def alike(position: Position, searched: list[Cards]) -> dict[Cards, list[Cards]]:
    """Like cards are searched as one. The lowest of them is led; otherwise the highest goes."""
    if position.must_pass:
        return {cards: [cards] for cards in searched}
    runs: dict[Cards, list[Cards]] = {cards: [] for cards in searched}
    run: list[Cards] = []
    for card in position.legal:
        run = runs.get((card,), run)
        run.insert(0 if position.trick else len(run), (card,))
    return runs
