"""Games of the bare policy against itself, and the moments in them where one choice stands out."""

from collections.abc import Callable, Iterator
from itertools import count, cycle

from coeurs.bots import Level, choose
from coeurs.bots.counting import Count
from coeurs.bots.hunches import hunches
from coeurs.bots.puzzles.lead import surely_leads
from coeurs.engine.board import Play
from coeurs.engine.cards import SPADES, Cards
from coeurs.engine.dealing import deal
from coeurs.engine.game import apply, new_game
from coeurs.engine.knowledge import told
from coeurs.engine.passing import Direction
from coeurs.engine.position import Position, position

CLEAR_HUNCH, FAIR_HUNCH = 1.8, 1.3
"""A position is searched only if the policy already puts its choice so many points ahead."""
MOON_HUNCH = 0.6
"""The policy counts points against the table's average, where a moon weighs far less."""
MOON_THREAT = 4
"""The points from which a seat that has taken them all looks dangerous."""
FEWEST_CARDS = 3
STRONG_HAND = 132
"""A sum of ranks at which a pass for the moon may stand out. The usual hand has 104."""
_TOP_SPADES = {"QS", "KS", "AS"}


def is_plain(known: Position, best: Cards, gap: float) -> bool:
    """The usual sieve. Most of what passes it is easy, and about the queen."""
    return gap >= CLEAR_HUNCH


def is_rare(known: Position, best: Cards, gap: float) -> bool:
    """A sieve for cards against a moon, and for those that Medium would not play."""
    taker = Count(known).sole_taker
    if taker is not None and taker != known.seat and known.board.points[taker] >= MOON_THREAT:
        return gap >= MOON_HUNCH and best != choose(known, Level.MEDIUM)
    return gap >= FAIR_HUNCH and best[0].suit != choose(known, Level.MEDIUM)[0].suit


def clear_plays(
    seed: str, sieve: Callable[[Position, Cards, float], bool]
) -> Iterator[tuple[Position, Cards]]:
    """Endless positions, each with the card that surely leads: one a seat and hand at most."""
    for number in count():
        game, used = new_game(f"{seed}-{number}"), set[tuple[int, int]]()
        while game.winner is None:
            seat = game.waiting_for[0]
            known = position(game.hand, seat, game.totals)
            best, gap = _hunch(known)
            is_open = gap > 0 and not known.must_pass and len(known.held) >= FEWEST_CARDS
            sifted = is_open and (seat, game.hand_number) not in used and sieve(known, best, gap)
            if sifted and surely_leads(turned := _from_south(known), best):
                used.add((seat, game.hand_number))
                yield turned, best
            game = apply(game, known.move(best))


def clear_passes(seed: str) -> Iterator[tuple[Position, Cards]]:
    """One pass very seldom leads the other 285, so these come from deals that are not played."""
    for number, direction in enumerate(cycle((Direction.LEFT, Direction.RIGHT, Direction.ACROSS))):
        for dealt in deal(f"{seed}-passes", number):
            exposed = {card for card in dealt if card.suit == SPADES} == _TOP_SPADES
            if exposed or sum(card.rank for card in dealt) >= STRONG_HAND:
                known = told(seat=0, direction=direction, dealt=dealt)
                best, gap = _hunch(known)
                if gap >= FAIR_HUNCH and surely_leads(known, best):
                    yield known, best


def _hunch(known: Position) -> tuple[Cards, float]:
    """The policy's choice, and by how much it prefers it to the next."""
    if len(legal := known.legal) == 1:
        return legal, 0
    scores = hunches(known)
    best, *others = sorted(scores, key=scores.__getitem__, reverse=True)
    return best, scores[best] - scores[others[0]] if others else 0


def _from_south(known: Position) -> Position:
    """The same position with the table turned, so that the seat to move is seat 0."""
    seat, seats = known.seat, len(known.totals)
    return told(
        seat=0,
        direction=known.direction,
        dealt=known.dealt,
        passed=known.passed,
        received=known.received,
        plays=[Play((player - seat) % seats, card) for player, card in known.plays],
        totals=known.totals[seat:] + known.totals[:seat],
    )
