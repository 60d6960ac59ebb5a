"""The deals, and the company, that a seat can imagine from its position."""

import numpy as np

from coeurs.bots import weights
from coeurs.bots.impressions import impression
from coeurs.bots.kernel.company import seat_companies
from coeurs.bots.kernel.dealing import deal_among_any, deal_among_three
from coeurs.bots.kernel.rules import Hands
from coeurs.bots.kernel.sampling import READ, REMEMBERED, Evidence, wander
from coeurs.bots.kernel.styles import SHARP, STYLES
from coeurs.bots.masks import BIT, bits, known_hand, mask
from coeurs.engine.knowledge import possible_cards
from coeurs.engine.position import Position

CHAINS = 16
"""How many deals wander. Those that come from one chain are somewhat alike."""
STEPS, SETTLING = 10, 70
"""The changes tried between two deals of a chain, and before its first. With fewer, the deals stay
too near to random ones, in which a seat seldom holds the cards for a moon."""
BY_THE_PASS = 100
"""The changes tried before those, on the evidence of the pass alone."""
READING = 0.7
"""What reading a seat's hand costs for each card played so far, against playing one card."""


class Imagination:
    """An endless, seeded supply of deals that fit a position, with a style for each other seat."""

    def __init__(self, position: Position, seed: int, among_the_sharp: bool = False) -> None:
        self._position, self._luck = position, np.random.default_rng(seed)
        self._evidence = _evidence(position)
        if among_the_sharp:
            self._evidence.impression[:, np.arange(STYLES) != SHARP] = 0
        self.work = 0.0
        """What the deals have cost so far, in cards played."""
        if not position.must_pass:
            self._chains = self.at_random(CHAINS)
            if position.passed:
                self._settle_by_the_pass()
            self._wander(SETTLING, CHAINS)

    def draw(self, count: int) -> Hands:
        """Deals that are as common as they are likely. The nth is of chain `n % CHAINS`."""
        if not self._position.must_pass:
            return self._wander(STEPS, count)
        hands = self.at_random(count)
        seat_companies(hands, self._evidence.impression, self._position.seat, self._seed())
        return hands

    def at_random(self, count: int) -> Hands:
        """Deals that stand just after the pass, or before it. All that fit are equally likely."""
        seat, players = self._position.seat, self._position.rules.players
        start, deal = (
            known_hand(self._position),
            deal_among_three if players == 4 else deal_among_any,
        )
        start["turn"] = (seat + 1) % players
        return deal(start, self._evidence.possible, seat, count, self._seed())

    def _settle_by_the_pass(self) -> None:
        """With no plays to read, it costs too little to count as work."""
        plays, memory = self._evidence.plays, self._evidence.memory
        unplayed = self._evidence._replace(plays=plays[:0], memory=np.zeros_like(memory))
        wander(unplayed, self._chains, BY_THE_PASS, CHAINS, self._seed())

    def _wander(self, steps: int, count: int) -> Hands:
        hands, read = wander(self._evidence, self._chains, steps, count, self._seed())
        self.work += read * (1 + READING * len(self._evidence.plays))
        return hands

    def _seed(self) -> int:
        return int(self._luck.integers(2**32))


def _evidence(position: Position) -> Evidence:
    possible, rules = possible_cards(position), position.rules
    return Evidence(
        position.seat,
        bits(position.plays),
        np.array(sorted(1 << BIT[card] for card in set().union(*possible.values())), np.int64),
        np.array([mask(possible.get(other, ())) for other in rules.seats]),
        impression(position),
        np.zeros((rules.players, REMEMBERED), READ),
        weights.networks_for(rules),
        weights.tells(),
    )
