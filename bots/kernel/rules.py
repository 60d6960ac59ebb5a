"""The rules of Hearts on bit masks. Tests hold them to the engine's.

A card is the bit `16 * suit + rank - 2`. The spare bits between suits stop carries.
"""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from coeurs.bots.kernel.jit import inner
from coeurs.bots.kernel.machine import count, leading_zeros, lowest

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
ONE_SUIT = (1 << 13) - 1
ALL_HEARTS = ONE_SUIT << 16 * HEARTS
QUEEN = 1 << 16 * SPADES + 10
MOST_SEATS = 6

Ints = NDArray[np.int64]
Bytes = NDArray[np.int8]
Floats = NDArray[np.float64]
Hands = NDArray[Any]
"""An array of `HAND` records."""


class Hand(Protocol):
    """A hand with all its cards known: the fields of a `HAND` record."""

    held: Ints  # by seat
    passed: Ints  # by seat: what it gave away
    taken: Ints  # by seat: the cards of its tricks
    voids: Ints  # by suit: a bit for each seat that has shown out
    leaders: Ints  # by suit: a bit for each seat that has led it
    gone: int  # the cards of finished tricks
    trick: int  # the cards on the table
    top: int  # the card that is winning the trick
    winner: int  # the seat that played it
    turn: int
    on_table: int  # how many cards
    takers: int  # a bit for each side that has taken a penalty card
    trick_takers: int  # and for each that has taken any trick
    passing: int
    pass_step: int  # how many seats to the left the pass goes

    # The company.
    styles: Ints  # by seat
    mixed: int  # whether any seat is not sharp
    whims: int  # the seed of their slips

    # The rules, which no move changes.
    seats: int
    sides: int  # as many as the seats, or two for partners
    deck: int
    hand_size: int
    breakers: int  # the cards that break hearts
    barred: int  # the cards kept off the first trick
    scoring: int  # the cards that are worth anything
    penalties: int  # those that cost points
    apart: int  # those that are not worth the same as their neighbours
    prize: int  # the card that is best to take, if any is worth less than 0
    over_prize: int  # the higher cards of its suit
    values: Bytes  # by card
    card_values: int  # which set of values, counted from the standard one
    scale: float  # how many points weigh as much as one of the standard game
    variant: int  # whether the network for variants plays
    clueless: int  # whether the first policy plays
    moon_value: int
    moon_rule: int
    sun: int

    # The game around the hand, on which the best of both moons depends.
    totals: Ints
    target: int  # out of reach in a game of so many hands
    halved_at: int  # out of reach with no exact reset
    last: int  # whether the game ends with this hand, whatever the totals


_LAYOUT: dict[object, Any] = {
    int: np.int64,
    float: np.float64,
    Ints: (np.int64, MOST_SEATS),
    Bytes: (np.int8, 64),
}
HAND = np.dtype([(name, _LAYOUT[kind]) for name, kind in Hand.__annotations__.items()])


@inner
def suit_of(card: int) -> int:
    return card >> 4


@inner
def whole(suit: int) -> int:
    return ONE_SUIT << 16 * suit


@inner
def highest(cards: int) -> int:
    return 63 - leading_zeros(cards)


@inner
def under(card: int) -> int:
    """Every bit below a card's."""
    return (1 << card) - 1


@inner
def after(hand: Hand, seat: int, steps: int) -> int:
    """The seat that many to the left, at most once round. It spares a division."""
    return seat + steps - hand.seats * (seat + steps >= hand.seats)


@inner
def partner(hand: Hand, seat: int) -> int:
    """The seat itself, if it has none."""
    return after(hand, seat, hand.sides)


@inner
def side_of(hand: Hand, seat: int) -> int:
    return min(seat, partner(hand, seat))


@inner
def opener(hand: Hand) -> int:
    return hand.deck & -hand.deck


@inner
def broken(hand: Hand) -> bool:
    return (hand.gone | hand.trick) & hand.breakers != 0


@inner
def legal(hand: Hand) -> int:
    """The cards that the seat on turn may play, or pass next."""
    held = hand.held[hand.turn]
    if hand.passing:
        allowed = held
    elif hand.trick:
        allowed = held & whole(suit_of(hand.top))
        if not allowed and not hand.gone:
            allowed = held & ~hand.barred
    elif not hand.gone:
        allowed = opener(hand)
    else:
        allowed = held if broken(hand) else held & ~ALL_HEARTS
    return int(allowed if allowed else held)


@inner
def distinct(hand: Hand, cards: int) -> int:
    """The lowest of each run of cards with only finished tricks between them: they play alike."""
    if hand.passing:
        return cards
    plain = cards & ~hand.apart
    next_up = ((plain << 1) + hand.gone) & ~hand.gone
    return cards & ~(next_up & plain)


@inner
def play(hand: Hand, card: int) -> None:
    seat, bit = hand.turn, 1 << card
    if hand.trick and suit_of(card) != suit_of(hand.top):
        hand.voids[suit_of(hand.top)] |= 1 << seat
    elif not hand.trick or card > hand.top:
        hand.top, hand.winner = card, seat
        hand.leaders[suit_of(card)] |= (not hand.trick) << seat
    hand.held[seat] &= ~bit
    hand.trick |= bit
    hand.on_table += 1
    hand.turn = after(hand, seat, 1)
    if hand.on_table == hand.seats:
        side = 1 << side_of(hand, hand.winner)
        hand.taken[hand.winner] |= hand.trick
        hand.trick_takers |= side
        if hand.trick & hand.penalties:
            hand.takers |= side
        hand.gone |= hand.trick
        hand.trick, hand.on_table, hand.turn = 0, 0, hand.winner


@inner
def give(hand: Hand, cards: int) -> None:
    """The seat on turn sets cards aside. After its third, the next seat chooses, or play begins."""
    hand.held[hand.turn] &= ~cards
    hand.passed[hand.turn] |= cards
    if count(hand.passed[hand.turn]) == 3:
        hand.turn = after(hand, hand.turn, 1)
        if hand.passed[hand.turn]:
            for seat in range(hand.seats):
                hand.held[after(hand, seat, hand.pass_step)] |= hand.passed[seat]
            begin_play(hand)


@inner
def begin_play(hand: Hand) -> None:
    hand.passing = 0
    for seat in range(hand.seats):
        if hand.held[seat] & opener(hand):
            hand.turn = seat


@inner
def move(hand: Hand, cards: int) -> None:
    """Play the one card of a mask, or set its cards aside for the pass."""
    if hand.passing:
        give(hand, cards)
    else:
        play(hand, lowest(cards))
