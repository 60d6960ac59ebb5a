"""Hard's count of the cards, which also remembers the pass.

Easy and Medium read the plain `Count` beside a partner, and their replies must not change.
"""

from collections.abc import Sequence

from coeurs.bots.counting import Count
from coeurs.bots.worth import in_hearts, is_heavy
from coeurs.engine.cards import Card
from coeurs.engine.position import Position


class Memory(Count):
    """A passed card stays with the seat that received it, until it is played."""

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        rules = position.rules
        self.given = [card for card in position.passed if card in self.out[card.suit]]
        self.receiver = rules.receiver(position.direction, position.seat)
        self._heavy = {
            card: in_hearts(rules, card)
            for card in sorted(self.penalties_out)
            if is_heavy(rules, card)
        }

    def may_hold(self, seats: Sequence[int], card: Card) -> bool:
        """Whether one of these other seats may have an unseen card."""
        if card in self.given:
            return self.receiver in seats
        return any((seat, card.suit) not in self._voids for seat in seats)

    def may_be_beaten(self, card: Card, seats: Sequence[int]) -> bool:
        return any(c.rank > card.rank and self.may_hold(seats, c) for c in self.out[card.suit])

    def may_fall(self, card: Card, led: str) -> bool:
        """Whether a seat still to play may put this card in a trick of the led suit."""
        seats = self.to_play if card.suit == led else self._may_discard(led)
        return card in self.out[card.suit] and self.may_hold(seats, card)

    def heavy_to_fall(self, led: str) -> float:
        """What the heavy cards that may yet fall in a trick of this suit are worth, in hearts."""
        return sum(worth for card, worth in self._heavy.items() if self.may_fall(card, led))

    def heavy_to_expect(self, led: str) -> float:
        """Roughly, how much of that will be discarded. A known holder alone has to be out."""
        receiver_is_out = 1 if self.receiver in self.shown_out(led) else self._one_is_out(led)
        return sum(
            worth * (receiver_is_out if card in self.given else self.chance_of_discard(led) / 2)
            for card, worth in self._heavy.items()
            if self.may_fall(card, led)
        )

    def chance_of_discard(self, suit: str) -> float:
        if self.shown_out(suit):
            return 1.0
        return min(1.0, self._one_is_out(suit) * len(self._may_discard(suit)))

    def chance_of_covering(self, seat: int, card: Card) -> float:
        ducks = any(given.suit == card.suit and given.rank < card.rank for given in self.given)
        return 0.0 if ducks and seat == self.receiver else super().chance_of_covering(seat, card)

    def _one_is_out(self, suit: str) -> float:
        unplaced = sum(card not in self.given for card in self.out[suit])
        return (1 - 1 / max(len(self._holders(suit)), 1)) ** unplaced

    def _may_discard(self, suit: str) -> list[int]:
        follows = any(card.suit == suit for card in self.given)
        return [seat for seat in self.to_play if not (follows and seat == self.receiver)]
