"""Random deals to train on, in every pass direction, each under some rules."""

from collections.abc import Mapping
from itertools import product

import numpy as np

from coeurs.bots.kernel.rules import MOST_SEATS, Hands
from coeurs.bots.kernel.styles import SHARP, STYLES, WHIMS
from coeurs.bots.masks import BIT, blank_hand
from coeurs.engine.passing import Direction
from coeurs.engine.rules import Rules

HOUSE_RULE_SHARE = 0.12
MIXED_SHARE = 0.15
"""How much rarer another table is with other card values than with the standard ones."""
ALIKE = 0.6
BOTH = False, True

Games = Mapping[tuple[Rules, Direction], float]
"""How often each is dealt."""


def standard_games() -> Games:
    """Now and then under the house rules that the standard game's policy plays."""
    shares = 1 - HOUSE_RULE_SHARE, HOUSE_RULE_SHARE
    return {
        (Rules(queen_breaks_hearts=q, points_on_first_trick=p, jack_of_diamonds=j), way): (
            shares[q] * shares[p] * shares[j] / 4
        )
        for way, q, p, j in product(Direction, BOTH, BOTH, BOTH)
    }


def variant_games() -> Games:
    """At other tables and under other card values, alone or together."""
    tables = *(Rules(players=n) for n in (3, 5, 6)), Rules(partners=True), Rules()
    odds = {}
    for table, values, jack in product(tables, ("standard", "black_maria", "spot"), BOTH):
        rules = Rules.read(table.written() | {"card_values": values, "jack_of_diamonds": jack})
        changes = len(rules.unusual) - jack
        for way in rules.cycle if changes else ():
            odds[rules, way] = MIXED_SHARE**changes * HOUSE_RULE_SHARE**jack / len(rules.cycle)
    return {game: each / sum(odds.values()) for game, each in odds.items()}


def all_games() -> Games:
    """Half of them are variants."""
    return {game: share / 2 for game, share in {**standard_games(), **variant_games()}.items()}


class Dealer:
    """Kernel hands. A share of them are played in mixed company, and the rest by sharp seats."""

    def __init__(
        self, games: Games, luck: np.random.Generator, in_company: float = 0, clueless: bool = False
    ) -> None:
        self._luck, self._odds, self._in_company = luck, list(games.values()), in_company
        self._blanks = np.concatenate([blank_hand(*game) for game in games])
        self._blanks["clueless"] = clueless

    def deal(self, count: int) -> Hands:
        hands: Hands = self._luck.choice(self._blanks, count, p=self._odds)
        for deck in np.unique(hands["deck"]):
            these = np.flatnonzero(hands["deck"] == deck)
            seats, cards = hands["seats"][these[0]], [1 << b for b in BIT.values() if deck >> b & 1]
            decks = self._luck.permuted(np.tile(cards, (len(these), 1)), axis=1)
            hands["held"][these, :seats] = decks.reshape(len(these), seats, -1).sum(axis=2)
        if mixed := int(count * self._in_company):
            self._seat_company(hands[:mixed])
        return hands

    def _seat_company(self, hands: Hands) -> None:
        """Seat 0 stays sharp. More often than not, the others share a style that is not."""
        luck, shape = self._luck, (len(hands), MOST_SEATS - 1)
        shared = luck.integers(SHARP + 1, STYLES, (len(hands), 1))
        own = luck.integers(STYLES, size=shape)
        hands["styles"][:, 1:] = np.where(luck.random(shape) < ALIKE, shared, own)
        hands["mixed"], hands["whims"] = 1, luck.integers(WHIMS, size=len(hands))
