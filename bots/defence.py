"""How Hard stops a moon: it takes a point from the side that has them all, or keeps what can."""

from coeurs.bots.memory import Memory
from coeurs.bots.worth import is_heavy, is_prize, scale
from coeurs.engine.board import winning
from coeurs.engine.cards import HEARTS, Card, Cards
from coeurs.engine.position import Position
from coeurs.engine.rules import Rules

BOLD_LEAD = 8
"""A seat that wants no points seldom leads a card of this rank or more."""
ALARM_POINTS, ALARM_CARDS = 16, 8
"""With this many standard points or penalty cards on one side, a stop is worth even the queen."""
FEW_PENALTIES = 2
"""With no more than these in other hands, the seat's last one may be all that a moon lacks."""
HEART_STOPPER = 3
"""A heart that wins is sure to take a point, so it is worth this many stoppers in other suits."""


def moons_are_common(rules: Rules) -> bool:
    """At a larger table, early care costs more than the few moons that it stops."""
    return rules.players <= 4


class Defence:
    """Hard is wary once the side with every point has led high, and alarmed once it has many.

    A pair shoots so often that its first point is enough to make Hard wary.
    """

    def __init__(self, position: Position, count: Memory, ever_wary: bool = True) -> None:
        self._position, self._count, self._rules = position, count, position.rules
        board, rules = position.board, position.rules
        self._shooters = shooters = () if position.seat in count.hopefuls else count.hopefuls
        self._wary = self._alarmed = self._contested = False
        if not shooters:
            return
        taken = [c for trick in board.tricks for _, c in trick.plays if c in rules.penalty_cards]
        leads = (*(trick.plays[0] for trick in board.tricks), *board.trick[:1])
        bold = any(seat in shooters and card.rank >= BOLD_LEAD for seat, card in leads)
        rich = rules.points(taken) >= ALARM_POINTS * scale(rules)
        self._alarmed = rich or len(taken) >= ALARM_CARDS
        suspect = (bold and moons_are_common(rules)) or rules.partners
        self._wary = self._alarmed or (ever_wary and suspect)
        self._stake = [card for _, card in board.trick if card in rules.penalty_cards]
        in_the_race = [*count.to_play, *([winning(board.trick).seat] if board.trick else [])]
        self._contested = any(seat in shooters for seat in in_the_race)
        if self._stake and not self._contested:
            self._shooters, self._wary = (), False  # This trick stops the moon already.

    def stop(self, legal: Cards) -> Card | None:
        """A card that takes a point away from the shooters, at a price that is worth paying."""
        if not self._wary:
            return None
        if not self._position.trick:
            return self._cash(legal)
        return self._overtake(legal) if self._contested else self._give(legal)

    def spare(self, legal: Cards) -> Cards:
        """The cards that can go with the least harm to a later stop."""
        trick, rules = self._position.trick, self._rules
        if not self._shooters:
            return legal
        free = legal
        for vital in self._vital():
            free = tuple(card for card in free if card is not vital) or free
        plain = [card for card in free if not (is_heavy(rules, card) or is_prize(rules, card))]
        if not plain:
            # The queen may be discarded to save a stopper, but she takes no trick for it.
            return free if trick and not any(map(self._beats, free)) else legal
        if not (self._alarmed or (self._wary and trick)):
            return free
        harm = {card: self._harm(card) for card in plain}
        least = min(harm.values())
        return tuple(card for card in free if harm.get(card, least) == least)

    def _cash(self, legal: Cards) -> Card | None:
        """Lead what the shooters cannot beat: a point, or a suit on which one can be thrown."""
        count, rules = self._count, self._rules
        sure = [card for card in legal if not count.may_be_beaten(card, self._shooters)]
        if hearts := [card for card in sure if card.suit == HEARTS]:
            return hearts[0]
        if not self._alarmed:
            return None
        if not count.penalties_out:
            return min(rules.penalty_cards.intersection(sure), key=rules.value, default=None)
        light = (c for c in sure if not is_heavy(rules, c) and not count.heavy_to_fall(c.suit))
        return next((card for card in light if self._third_seat_is_out(card.suit)), None)

    def _give(self, legal: Cards) -> Card | None:
        """Put points in a trick that the shooters have lost: for a partner, the cheapest heart."""
        rules = self._rules
        gifts = [card for card in legal if card in rules.penalty_cards and not self._beats(card)]
        if winning(self._position.trick).seat in rules.side(self._position.seat):
            return next((card for card in gifts if card.suit == HEARTS), None)
        return max(reversed(gifts), key=rules.value, default=None)

    def _overtake(self, legal: Cards) -> Card | None:
        """Go over a trick that holds points or soon may, or one that uses up no stopper."""
        count, rules = self._count, self._rules
        beaters = filter(self._beats, legal)
        best = max(beaters, key=lambda card: (not is_heavy(rules, card), card.rank), default=None)
        if best is None:
            return None
        if not self._alarmed and any(is_heavy(rules, card) for card in (best, *self._stake)):
            return None
        if self._stake:
            return best
        if is_heavy(rules, best):
            last_chance = not count.penalties_out and not count.may_be_beaten(best, count.to_play)
            return best if last_chance else None
        if self._alarmed and self._harm(best)[0] <= 0:
            return best
        helped = count.penalties_out and self._third_seat_is_out(best.suit)
        return best if helped and (self._alarmed or not count.heavy_to_fall(best.suit)) else None

    def _third_seat_is_out(self, suit: str) -> bool:
        """Whether a seat still to play, not a shooter, has shown out or must be by the count."""
        count = self._count
        thirds = [seat for seat in count.to_play if seat not in self._shooters]
        shown = any(seat in thirds for seat in count.shown_out(suit))
        return shown or len(count.out[suit]) < len(thirds)

    def _beats(self, card: Card) -> bool:
        top = winning(self._position.trick).card
        return card.suit == top.suit and card.rank > top.rank

    def _vital(self) -> list[Card]:
        """The only card sure to win a trick, and the only point to give away, the dearer first."""
        count, rules, held = self._count, self._rules, self._position.held
        sure = [card for card in held if not count.higher(card) and self._hold([card])]
        scarce = len(count.penalties_out) <= FEW_PENALTIES
        points = [card for card in held if scarce and card in rules.penalty_cards]
        kinds = (sure, points) if count.penalties_out else (points, sure)
        only = [cards[0] for cards in kinds if len(cards) == 1]
        return [card for card in only if self._alarmed or not is_heavy(rules, card)]

    def _harm(self, card: Card) -> tuple[float, bool]:
        count = self._count
        mine = count.mine[card.suit]
        master = not count.higher(card) and count.lower(card) > 0
        loss = self._hold(mine) - self._hold([other for other in mine if other is not card])
        return loss, self._alarmed and master

    def _hold(self, cards: list[Card]) -> float:
        """How well one suit stops a moon: by its top card, if small ones outlast all above it."""
        if not cards:
            return 0
        count, top = self._count, cards[-1]
        theirs = [card for card in count.out[top.suit] if count.may_hold(self._shooters, card)]
        under = sum(card.rank < top.rank for card in theirs)
        guards_short = max(len(theirs) - under - len(cards[:-1]), 0)
        worth = HEART_STOPPER if top.suit == HEARTS else 1
        return worth * under / max(len(theirs), 1) * 0.3**guards_short
