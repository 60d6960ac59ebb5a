"""Hard counts cards, remembers who is out of a suit, and takes a point to stop a moon."""

from coeurs.bots import medium
from coeurs.bots.advice import Advice, Why, play
from coeurs.bots.counting import Count
from coeurs.engine.board import winning
from coeurs.engine.cards import HEARTS, PENALTY_CARDS, QUEEN_OF_SPADES, SPADES, Card, Cards
from coeurs.engine.position import Position
from coeurs.engine.rules import PASS_SIZE

MOON_ALARM = 16
"""A seat that has taken every point so far, and this many, is going for the moon."""
SAFE_ENOUGH = 0.25
"""Below this chance of a discard, a trick with no points is worth taking with a high card."""
GUARDS = 4
"""With this many small spades, the queen is safer kept than passed."""


def choose_pass(position: Position) -> Advice:
    held = list(position.held)
    for _ in range(PASS_SIZE):
        held.remove(max(held, key=lambda card: _pass_urge(position, held, card)))
    return Advice(tuple(card for card in position.held if card not in held), Why.PASS_DANGER)


def choose_play(position: Position, legal: Cards) -> Advice:
    count, trick = Count(position), position.board.trick
    if advice := _finish_moon(position, legal, count) or _stop_moon(position, legal, count):
        return advice
    if not trick:
        card = min(legal, key=lambda card: _lead_cost(position, count, card))
        draws = card.suit == SPADES and card.rank < QUEEN_OF_SPADES.rank and count.queen_out
        return play(card, Why.DRAW_QUEEN if draws else Why.SAFE_LEAD)
    if legal[0].suit == trick[0].card.suit:
        return _follow(position, legal, count)
    return play(max(legal, key=lambda card: _burden(position, count, card)), Why.SHED)


def _pass_urge(position: Position, held: list[Card], card: Card) -> float:
    """High cards with few small ones beside them go first, and short suits are emptied."""
    if medium.is_prize(position, card):
        return -1
    suit = [other for other in held if other.suit == card.suit]
    if card.suit == SPADES:
        guards = sum(other.rank < QUEEN_OF_SPADES.rank for other in suit)
        return 30 - card.rank if card.rank >= QUEEN_OF_SPADES.rank and guards < GUARDS else 0
    small = sum(other.rank <= 6 for other in suit)
    return card.rank - 1.5 * small - 0.5 * len(suit) + (card.suit == HEARTS)


def _lead_cost(position: Position, count: Count, card: Card) -> float:
    """The points that a lead may bring home, less what it does for the rest of the hand."""
    wins, suit = count.chance_of_winning(card), card.suit
    if card is QUEEN_OF_SPADES:
        return 13 * wins - 3 * (1 - wins)
    discard = count.chance_of_discard(suit)
    queen = count.queen_out * (0.9 if suit == SPADES and card.rank > 12 else discard / 2)
    cost = wins * (13 * queen + 2 * discard + 3 * (suit == HEARTS))
    if suit == SPADES and card.rank < QUEEN_OF_SPADES.rank:
        exposed = count.mine[SPADES][-1].rank >= QUEEN_OF_SPADES.rank
        at_large = count.queen_out or QUEEN_OF_SPADES in position.held
        cost += at_large * (2 if exposed else -1.5)
    return (
        cost + 0.15 * len(count.mine[suit]) - 0.03 * card.rank + 5 * medium.is_prize(position, card)
    )


def _follow(position: Position, legal: Cards, count: Count) -> Advice:
    """As Medium, but a trick that will cost nothing is used to unload a high card."""
    advice, board = medium.follow(position, legal), position.board
    if advice.why in (Why.DROP_QUEEN, Why.TAKE_JACK):
        return advice
    suit, top = legal[0].suit, winning(board.trick).card
    clean = PENALTY_CARDS.isdisjoint(card for _, card in board.trick)
    guarded = not board.tricks and not board.rules.points_on_first_trick
    risk = count.chance_of_discard(suit) * (1 if count.queen_out else 0.4)
    queen_may_follow = suit == SPADES and count.queen_out and bool(count.to_play)
    high = [
        card
        for card in legal
        if card is not QUEEN_OF_SPADES
        and not medium.is_prize(position, card)
        and not (queen_may_follow and card.rank > QUEEN_OF_SPADES.rank)
    ]
    if not high or high[-1].rank < top.rank:
        return advice
    if clean and (guarded or risk < SAFE_ENOUGH) and _has_exit(position, count, high[-1]):
        return play(high[-1], Why.FREE_TRICK)
    return advice


def _has_exit(position: Position, count: Count, spent: Card) -> bool:
    others = (card for card in position.held if card not in (spent, QUEEN_OF_SPADES))
    return len(position.held) > 9 or any(count.chance_of_winning(card) < 0.3 for card in others)


def _burden(position: Position, count: Count, card: Card) -> float:
    """How much trouble the card is likely to bring if it is kept."""
    if card is QUEEN_OF_SPADES:
        return 100
    if medium.is_prize(position, card):
        return -100
    mine, out = count.mine[card.suit], len(count.out[card.suit])
    if card.suit == SPADES and (count.queen_out or QUEEN_OF_SPADES in mine):
        if card.rank < QUEEN_OF_SPADES.rank:
            return 0
        if count.queen_out and len(mine) <= GUARDS:
            return 50
    exposure = (count.lower(card) + count.lower(mine[0])) / max(out, 1)
    return exposure * (1.3 if card.suit == HEARTS else 1) - 0.1 * len(mine) + card.rank / 100


def _finish_moon(position: Position, legal: Cards, count: Count) -> Advice | None:
    """With every point so far, go on while master cards can bring in the rest."""
    board = position.board
    if count.sole_taker != position.seat:
        return None
    if board.trick:
        top = winning(board.trick).card
        legal = tuple(card for card in legal if card.suit == top.suit and card.rank > top.rank)
    masters = [card for card in legal if not count.higher(card) or not count.to_play]
    losers = [card for card in position.held if count.higher(card)]
    on_table = [card for _, card in board.trick if card in PENALTY_CARDS]
    to_come = PENALTY_CARDS.intersection(position.held) or count.penalties_out or on_table
    if not masters or not to_come or not PENALTY_CARDS.isdisjoint(_unsafe(count, losers)):
        return None
    if _unsafe(count, losers) and not count.penalties_out <= _drawn(count):
        return None
    best = max(masters, key=lambda card: (card in PENALTY_CARDS, card.rank))
    return play(best, Why.FINISH_MOON)


def _unsafe(count: Count, losers: list[Card]) -> list[Card]:
    """The cards that stay beatable after our masters have drawn the suit."""
    return [card for card in losers if not _runs(count, card.suit)]


def _runs(count: Count, suit: str) -> bool:
    return sum(not count.higher(card) for card in count.mine[suit]) >= len(count.out[suit])


def _drawn(count: Count) -> set[Card]:
    """The cards in other hands that must fall under our masters."""
    return {card for suit, cards in count.out.items() if _runs(count, suit) for card in cards}


def _stop_moon(position: Position, legal: Cards, count: Count) -> Advice | None:
    """Take a trick with points from the seat that has them all, or keep the cards that can."""
    shooter, board = count.sole_taker, position.board
    if shooter is None or shooter == position.seat or not board.trick:
        return None
    taken = [card for t in board.tricks for _, card in t.plays if card in PENALTY_CARDS]
    if len(taken) + 12 * (QUEEN_OF_SPADES in taken) < MOON_ALARM and len(taken) < 8:
        return None
    top = winning(board.trick)
    if top.seat != shooter and shooter not in count.to_play:
        hearts = [card for card in legal if card.suit == HEARTS != top.card.suit]
        return play(hearts[-1], Why.STOP_MOON) if hearts and QUEEN_OF_SPADES not in legal else None
    if legal[0].suit != top.card.suit:
        spare = min(legal, key=lambda card: (card in PENALTY_CARDS, -count.higher(card)))
        return play(spare, Why.STOP_MOON) if QUEEN_OF_SPADES not in legal else None
    beaters = [card for card in legal if card.rank > top.card.rank]
    if beaters and not PENALTY_CARDS.isdisjoint(card for _, card in board.trick):
        return play(max(beaters, key=lambda c: (c is not QUEEN_OF_SPADES, c.rank)), Why.STOP_MOON)
    return None
