"""Hard counts cards, remembers the pass and the voids, watches for moons and minds the totals."""

from coeurs.bots import medium
from coeurs.bots.advice import Advice, Why, play
from coeurs.bots.defence import Defence, moons_are_common
from coeurs.bots.last_hand import may_lose_the_game
from coeurs.bots.memory import Memory
from coeurs.bots.shooting import finish_moon
from coeurs.bots.worth import enough_guards, in_hearts, is_heavy, is_prize
from coeurs.engine.board import winning
from coeurs.engine.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Card, Cards
from coeurs.engine.passing import PASS_SIZE
from coeurs.engine.position import Position

SAFE_ENOUGH = 0.25
"""Below this chance of a discard, a trick with no points is worth taking with a high card."""
EARLY = 0.7
"""With more than this share of the hand left, there is always a way to give up the lead."""


def choose_pass(position: Position) -> Advice:
    held = list(position.held)
    for _ in range(PASS_SIZE):
        held.remove(max(held, key=lambda card: _pass_urge(position, held, card)))
    return Advice(tuple(card for card in position.held if card not in held), Why.PASS_DANGER)


def choose_play(position: Position, legal: Cards) -> Advice:
    count = Memory(position)
    if advice := finish_moon(position, legal, count):
        return advice
    advice = _defend(position, legal, count)
    if may_lose_the_game(position, count, advice.cards[0]) and (
        safe := tuple(card for card in legal if not may_lose_the_game(position, count, card))
    ):
        return _defend(position, safe, count)._replace(why=Why.PROLONG_GAME)
    return advice


def _defend(position: Position, legal: Cards, count: Memory) -> Advice:
    """Stop a moon now, or else play for few points with the cards that are not needed to."""
    defence = Defence(position, count)
    if card := defence.stop(legal):
        return play(card, Why.STOP_MOON)
    advice, spare = _avoid_points(position, legal, count), defence.spare(legal)
    if advice.cards[0] in spare:
        return advice
    return _avoid_points(position, spare, count)._replace(why=Why.KEEP_STOPPER)


def _avoid_points(position: Position, legal: Cards, count: Memory) -> Advice:
    trick = position.trick
    if not trick:
        card = min(legal, key=lambda card: _lead_cost(position, count, card))
        draws = card.suit == SPADES and card.rank < QUEEN_OF_SPADES.rank and count.queen_out
        return play(card, Why.DRAW_QUEEN if draws else Why.SAFE_LEAD)
    if legal[0].suit == trick[0].card.suit:
        return _follow(position, legal, count)
    return play(max(legal, key=lambda card: _burden(position, count, card)), Why.SHED)


def _pass_urge(position: Position, held: list[Card], card: Card) -> float:
    """High cards with few small ones beside them go first, and short suits are emptied."""
    if (value := in_hearts(position.rules, card)) < 0:
        return -1
    suit = [other for other in held if other.suit == card.suit]
    if card.suit == SPADES:
        guards = sum(other.rank < QUEEN_OF_SPADES.rank for other in suit)
        exposed = card.rank >= QUEEN_OF_SPADES.rank and guards < enough_guards(position.rules)
        return 30 - card.rank if exposed else 0
    if card.suit == HEARTS and card is suit[-1] and _guards_against_a_moon(position, card):
        return 0
    small = sum(other.rank <= 6 for other in suit)
    return card.rank - 1.5 * small - 0.5 * len(suit) + value


def _guards_against_a_moon(position: Position, heart: Card) -> bool:
    """A top heart with two under it is safe enough to keep, and might give its receiver a moon."""
    guarded = sum(card.suit == HEARTS for card in position.held) > 2
    return heart.rank >= 12 and guarded and moons_are_common(position.rules)


def _lead_cost(position: Position, count: Memory, card: Card) -> float:
    """The points that a lead may bring home, less what it does for the rest of the hand."""
    wins, suit, rules = count.chance_of_winning(card), card.suit, position.board.rules
    if is_heavy(rules, card):
        return in_hearts(rules, card) * wins - 3 * (1 - wins)
    discard = count.chance_of_discard(suit)
    heavy = (
        0.9 * count.heavy_out if suit == SPADES and card.rank > 12 else count.heavy_to_expect(suit)
    )
    cost = wins * (heavy + 2 * discard + 3 * (suit == HEARTS))
    if suit == SPADES and card.rank < QUEEN_OF_SPADES.rank:
        exposed = count.mine[SPADES][-1].rank >= QUEEN_OF_SPADES.rank
        at_large = _heavy_spade_left(position, count)
        cost += at_large * (2 if exposed else -1.5)
    return cost + 0.15 * len(count.mine[suit]) - 0.03 * card.rank + 5 * is_prize(rules, card)


def _follow(position: Position, legal: Cards, count: Memory) -> Advice:
    """As Medium, but a trick that will cost nothing is used to unload a high card."""
    advice, board, rules = medium.follow(position, legal), position.board, position.board.rules
    if advice.why in (Why.DROP_QUEEN, Why.TAKE_PRIZE):
        return advice
    suit, top = legal[0].suit, winning(board.trick).card
    clean = rules.penalty_cards.isdisjoint(card for _, card in board.trick)
    guarded = not board.tricks and not rules.points_on_first_trick
    risk = count.chance_of_discard(suit) * (1 if count.heavy_to_fall(suit) else 0.4)
    queen_may_follow = suit == SPADES and count.may_fall(QUEEN_OF_SPADES, suit)
    high = [
        card
        for card in legal
        if not (is_heavy(rules, card) or is_prize(rules, card))
        and not (queen_may_follow and card.rank > QUEEN_OF_SPADES.rank)
    ]
    if not high or high[-1].rank < top.rank:
        return advice
    if clean and (guarded or risk < SAFE_ENOUGH) and _has_exit(position, count, high[-1]):
        return play(high[-1], Why.FREE_TRICK)
    return advice


def _has_exit(position: Position, count: Memory, spent: Card) -> bool:
    others = (c for c in position.held if c is not spent and not is_heavy(position.board.rules, c))
    early = len(position.held) > EARLY * position.rules.hand_size
    return early or any(count.chance_of_winning(card) < 0.3 for card in others)


def _heavy_spade_left(position: Position, count: Memory) -> bool:
    return any(is_heavy(position.rules, card) for card in count.out[SPADES] + count.mine[SPADES])


def _burden(position: Position, count: Memory, card: Card) -> float:
    """How much trouble the card is likely to bring if it is kept."""
    rules = position.rules
    if is_heavy(rules, card) or is_prize(rules, card):
        return 100 * rules.value(card)
    mine, out = count.mine[card.suit], len(count.out[card.suit])
    if card.suit == SPADES and _heavy_spade_left(position, count):
        if card.rank < QUEEN_OF_SPADES.rank:
            return 0
        if count.queen_out and len(mine) <= enough_guards(rules):
            return 50
    exposure = (count.lower(card) + count.lower(mine[0])) / max(out, 1)
    weight = 1.3 * in_hearts(rules, card) if card.suit == HEARTS else 1
    return exposure * weight - 0.1 * len(mine) + card.rank / 100
