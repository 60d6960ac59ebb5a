"""What the network is told. Each function reads only what the seat on turn knows.

A block of rows stands for every combination of a few small facts, and exactly one of its rows is
on. Ranks are relative: a card is known by how many unseen cards lie above and below it.
Any table is described as one of four: seats are left, right or in between, and a card is the
first of its trick, the last, the last but one, or another. A change here needs new weights.
"""

from typing import NamedTuple

from coeurs.bots.kernel.jit import inner
from coeurs.bots.kernel.machine import Blocks, count, lowest, row
from coeurs.bots.kernel.rules import (
    ALL_HEARTS,
    CLUBS,
    DIAMONDS,
    HEARTS,
    QUEEN,
    SPADES,
    Hand,
    after,
    broken,
    highest,
    side_of,
    suit_of,
    under,
    whole,
)

LEAD, FOLLOW, DISCARD, PASS = range(4)
PLAIN, HEART, SMALL_SPADE, THE_QUEEN, OVER_QUEEN, THE_PRIZE, OVER_PRIZE = range(7)
MINE, ON_TABLE, GONE, UNSEEN = 0, 4, 5, 6  # and 1 to 3: passed to the seat of that bearing
NOBODY, OURS, THEIRS, SPLIT = range(4)
TOP_SPADES, SMALL_SPADES = QUEEN * 0b110, QUEEN - (1 << 16 * SPADES)

_blocks = Blocks()
ACTS, FAMILIES, KINDS, PLACES, MOONS = 4, 3, 7, 7, 4
STAGE = _blocks.add(ACTS, 4, 13)
TAKEN = _blocks.add(6, 2, 14)
QUEEN_GUARD = _blocks.add(2, PLACES, 3, 3, 6)
PRIZE_GUARD = _blocks.add(PLACES + 1, 4, 4)
STAKES = _blocks.add(4, 4, 5, 5)
TRICK_TOP = _blocks.add(4, FAMILIES, 4, 3)
CONTROL = _blocks.add(MOONS, 9, 7)
MANNER = _blocks.add(4, 2, 2, 5)
# A suit is described once as part of the hand, and once more as the suit of the card weighed.
LENGTHS = _blocks.add(2, 2, FAMILIES, 8, 12)
BOTTOM = _blocks.add(2, FAMILIES, 6, 7, 4)
TOP = _blocks.add(2, FAMILIES, 5, 5, 5)
SHOWN_OUT = _blocks.add(ACTS, FAMILIES, 8, 3)
RANK = _blocks.add(ACTS, KINDS, 9, 6)
PLACE_IN_SUIT = _blocks.add(ACTS, KINDS, 4, 4)
CONTEST = _blocks.add(KINDS, 3, 4, 3, 2)
MOON_CARD = _blocks.add(ACTS, KINDS, MOONS, 3)
QUEEN_CARD = _blocks.add(ACTS, KINDS, PLACES)
OUTPUT = _blocks.add(ACTS, MOONS)
ROWS = _blocks.rows


class Sight(NamedTuple):
    """What the seat on turn sees, worked out once for a decision."""

    act: int
    held: int
    unseen: int
    before: int  # the cards on the table, as if four played
    to_play: int  # a bit for each seat still to play, from the left
    queen: int
    moon: int


@inner
def look(hand: Hand) -> Sight:
    seat = hand.turn
    held, behind = int(hand.held[seat]), hand.seats - 1 - hand.on_table
    before = max(3 - behind, 1) if hand.trick else 0
    if hand.passing:
        act = PASS
    elif not hand.trick:
        act = LEAD
    else:
        act = FOLLOW if held & whole(suit_of(hand.top)) else DISCARD
    if count(hand.takers) == 1:
        moon = OURS if hand.takers >> side_of(hand, seat) & 1 else THEIRS
    else:
        moon = SPLIT if hand.takers else NOBODY
    unseen = hand.deck & ~(held | hand.gone | hand.trick)
    return Sight(act, held, unseen, before, (1 << behind) - 1, _place(hand, QUEEN), moon)


@inner
def hand_rows(hand: Hand, sight: Sight) -> tuple[int, ...]:
    """The rows that are on whichever card is weighed."""
    act, held, unseen, before, to_play, queen, moon = sight
    taker = _from_here(hand, lowest(hand.takers)) if moon == THEIRS else 0
    taker = taker if count(hand.takers) == 1 else 4 + (moon == SPLIT)
    winner = _from_here(hand, hand.winner) if hand.trick else 0
    led = suit_of(hand.top) if hand.trick else CLUBS
    over_top = count(unseen & whole(led) & ~under(hand.top)) if hand.trick else 0
    hearts_on_table = min(count(hand.trick & ALL_HEARTS), 2)
    stake = 3 + (hearts_on_table > 0) if hand.trick & QUEEN else hearts_on_table
    prize = _place(hand, hand.prize) if hand.prize else PLACES
    losers, exits = _losers_and_exits(held, unseen)
    spades = count(held & TOP_SPADES), count(unseen & TOP_SPADES), count(held & SMALL_SPADES)
    way = _bearing(hand, hand.pass_step)
    # The first trick keeps its own row, and the others go by the cards left.
    trick = max(13 - count(held), 1) if hand.gone else 0
    stage = (count(hand.passed[hand.turn]), way) if hand.passing else (before, trick)
    return (
        row(STAGE, (act, *stage)),
        row(TAKEN, (taker, queen == GONE, count(hand.gone & ALL_HEARTS))),
        row(QUEEN_GUARD, (hand.passing, queen, *spades)),
        row(PRIZE_GUARD, (prize, count(held & hand.over_prize), count(unseen & hand.over_prize))),
        row(STAKES, (before, winner, stake, taker)),
        row(TRICK_TOP, (before, family(led), over_top, count(_voids(hand, led) & to_play))),
        row(CONTROL, (moon, losers, count(held) >> 1)),
        row(MANNER, (way, broken(hand), not (hand.gone | hand.barred), exits)),
        *_shape(hand, sight, CLUBS, False),
        *_shape(hand, sight, DIAMONDS, False),
        *_shape(hand, sight, HEARTS, False),
        *_shape(hand, sight, SPADES, False),
    )


@inner
def suit_rows(hand: Hand, sight: Sight, suit: int) -> tuple[int, ...]:
    """The rows that are on for any card of a suit."""
    passed = count(hand.passed[hand.turn] & sight.unseen & whole(suit))
    voids = bearings(hand, hand.voids[suit])
    shown_out = row(SHOWN_OUT, (sight.act, family(suit), voids, passed))
    return shown_out, *_shape(hand, sight, suit, True)


@inner
def card_rows(hand: Hand, sight: Sight, card: int) -> tuple[int, ...]:
    """The rows that are on for one card."""
    act, suit, kind = sight.act, suit_of(card), kind_of(hand, card)
    mine, unseen = sight.held & whole(suit), sight.unseen & whole(suit)
    below, above = count(unseen & under(card)), count(unseen & ~under(card))
    beats = (1 + (card > hand.top)) * (act == FOLLOW)
    stake = 2 if hand.trick & QUEEN else min(count(hand.trick & ALL_HEARTS), 1)
    discarder = _voids(hand, suit) & sight.to_play != 0
    return (
        row(RANK, (act, kind, below, above)),
        row(PLACE_IN_SUIT, (act, kind, count(mine & under(card)), count(mine >> card + 1))),
        row(CONTEST, (kind, beats, sight.before, stake, discarder)),
        row(MOON_CARD, (act, kind, sight.moon, beats if beats else above)),
        row(QUEEN_CARD, (act, kind, sight.queen)),
    )


@inner
def output_row(sight: Sight) -> int:
    return row(OUTPUT, (sight.act, sight.moon))


@inner
def _shape(hand: Hand, sight: Sight, suit: int, weighed: bool) -> tuple[int, int, int]:
    """A suit's lengths, how low our three lowest cards are, and how high our three highest."""
    mine, unseen, group = sight.held & whole(suit), sight.unseen & whole(suit), family(suit)
    low2 = mine & mine - 1
    low3 = low2 & low2 - 1
    high2 = _without_highest(mine)
    high3 = _without_highest(high2)
    lows = _depth(mine, unseen), _depth(low2, unseen), _depth(low3, unseen) + 2 >> 2
    highs = _height(mine, unseen), _height(high2, unseen), _height(high3, unseen)
    return (
        row(LENGTHS, (weighed, hand.passing, group, count(mine), count(unseen))),
        row(BOTTOM, (weighed, group, *lows)),
        row(TOP, (weighed, group, *highs)),
    )


@inner
def _depth(cards: int, unseen: int) -> int:
    """One more than the unseen cards under the lowest of `cards`; 0 with no card."""
    return 1 + count(unseen & (cards & -cards) - 1) if cards else 0


@inner
def _height(cards: int, unseen: int) -> int:
    return 1 + count(unseen >> highest(cards)) if cards else 0


@inner
def _without_highest(cards: int) -> int:
    return cards & under(highest(cards | 1))


@inner
def _losers_and_exits(held: int, unseen: int) -> tuple[int, int]:
    """How many of our cards can be beaten, and in how many suits we can surely lose the lead."""
    losers = exits = 0
    for suit in range(4):
        mine, theirs = held & whole(suit), unseen & whole(suit)
        losers += count(mine & under(highest(theirs | 1)))
        exits += theirs != 0 and mine & (theirs & -theirs) - 1 != 0
    return losers, exits


@inner
def _place(hand: Hand, bit: int) -> int:
    if bit & hand.gone:
        return GONE
    if bit & hand.trick:
        return ON_TABLE
    if bit & hand.held[hand.turn]:
        return MINE
    return _bearing(hand, hand.pass_step) if bit & hand.passed[hand.turn] else UNSEEN


@inner
def kind_of(hand: Hand, card: int) -> int:
    bit = 1 << card
    if suit_of(card) == SPADES:
        return SMALL_SPADE + (bit >= QUEEN) + (bit > QUEEN)
    if hand.prize & ~hand.gone and bit & (hand.prize | hand.over_prize):
        return THE_PRIZE + (bit > hand.prize)
    return HEART if suit_of(card) == HEARTS else PLAIN


@inner
def family(suit: int) -> int:
    """Clubs and diamonds are alike."""
    return max(suit - 1, 0)


@inner
def _bearing(hand: Hand, steps: int) -> int:
    """For a seat that far to the left: 0 is oneself, 1 left, 3 right, and 2 any other."""
    return 3 if steps == hand.seats - 1 else min(steps, 2)


@inner
def _from_here(hand: Hand, seat: int) -> int:
    return _bearing(hand, after(hand, seat, hand.seats - hand.turn))


@inner
def bearings(hand: Hand, seats: int) -> int:
    """From a bit for each seat, to three: the left, any in between, and the right."""
    others, right = _from_the_left(hand, seats), 1 << hand.seats - 2
    return others & 1 | 2 * (others & right - 2 != 0) | 4 * (others >= right)


@inner
def _voids(hand: Hand, suit: int) -> int:
    """The other seats known to be out of a suit."""
    return _from_the_left(hand, hand.voids[suit])


@inner
def _from_the_left(hand: Hand, seats: int) -> int:
    return (seats | seats << hand.seats) >> hand.turn + 1 & (1 << hand.seats - 1) - 1
