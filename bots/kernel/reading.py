"""How well each style explains the cards that the others chose to play, in an imagined deal."""

import numpy as np

from coeurs.bots.kernel.jit import entry, inner
from coeurs.bots.kernel.machine import Networks, count, lowest
from coeurs.bots.kernel.policy import weigh, weigh_as
from coeurs.bots.kernel.rules import (
    MOST_SEATS,
    Floats,
    Hand,
    Hands,
    Ints,
    begin_play,
    distinct,
    highest,
    legal,
    play,
    suit_of,
    under,
)
from coeurs.bots.kernel.styles import IMITATED, STYLES, TEMPERATURE

BLUR = 0.4
"""The least temperature that a seat is read at: nobody plays just as the policy does."""
DOUBT = 0.08
"""The share of anyone's cards taken to be picked at random."""
TIDY = 0.8, 0.6, 0.8, 0.9, 0.0, 0.4
"""By style, how surely a seat leads the lowest of some like cards, and sheds the highest."""


@inner
def play_through(hand: Hand, plays: Ints) -> None:
    """From just after the pass."""
    begin_play(hand)
    for card in plays:
        play(hand, card)


@entry
def replay(hands: Hands, plays: Ints) -> None:
    play_through(hands[0], plays)


@inner
def read_plays(
    networks: Networks, hand: Hand, plays: Ints, seat: int, worth: Floats, fits: Floats
) -> None:
    """As `play_through`, and multiply each style's fit by the chance of the seat's choices."""
    begin_play(hand)
    for card in plays:
        if hand.turn == seat and count(legal(hand)) > 1:
            _read(networks, hand, card, worth, fits)
        play(hand, card)


@entry
def read_hand(networks: Networks, hands: Hands, plays: Ints) -> Floats:
    """Every seat's fits, for a deal that is known."""
    fits, worth = np.ones((MOST_SEATS, STYLES)), np.zeros(64 * STYLES)
    trial = hands.copy()
    for seat in range(hands[0].seats):
        trial[0] = hands[0]
        read_plays(networks, trial[0], plays, seat, worth, fits[seat])
    return fits


@inner
def _read(networks: Networks, hand: Hand, card: int, worth: Floats, fits: Floats) -> None:
    """A player picks a run of like cards, and then a card of the run."""
    allowed = legal(hand)
    runs = distinct(hand, allowed)
    first = highest(runs & under(card + 1))
    run = allowed & under(lowest(runs & ~under(card + 1) | 1 << 62)) & ~under(first)
    if count(runs) > 1:
        weigh(networks, hand, runs, worth)
        weigh_as(networks, hand, runs, IMITATED, STYLES - IMITATED, worth[64 * IMITATED :])
    any_card, usual = 1 / count(run), _usual(hand, run, card)
    for style in range(STYLES):
        scores = worth[64 * style * (style >= IMITATED) :]
        chance = _chance_of(first, runs, scores, max(TEMPERATURE[style], BLUR))
        chance *= any_card + TIDY[style] * (usual - any_card)
        fits[style] *= (1 - DOUBT) * chance + DOUBT / count(allowed)


@inner
def _usual(hand: Hand, run: int, card: int) -> float:
    """The chance that a tidy player takes this card of the run. There is no rule for going over."""
    if not hand.trick:
        return 1.0 * (card == lowest(run))
    if suit_of(card) == suit_of(hand.top) and card > hand.top:
        return 1 / count(run)
    return 1.0 * (card == highest(run))


@inner
def _chance_of(card: int, cards: int, worth: Floats, temperature: float) -> float:
    mass, others = 1.0, cards & ~(1 << card)
    while others:
        mass += _about_exp((worth[lowest(others)] - worth[card]) / temperature)
        others &= others - 1
    return 1 / mass


@inner
def _about_exp(power: float) -> float:
    """(1 + x/64) to the 64th: near enough, quicker than `exp`, and the same on every machine."""
    result = min(max(1 + power / 64, 0.0), 2.0)
    for _ in range(6):
        result *= result
    return result
