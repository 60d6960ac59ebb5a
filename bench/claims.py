"""Checks what a reason says, from its English words alone.

Nothing here comes from the code that words reasons. A sentence is cut into known phrases, each
with a test against the true deal, what the seat can deduce, or the figures of the options. Words
that no phrase accounts for are a fault too, so a new reason needs its check.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

from bench.deduction import Facts
from coeurs.bots.advice import Option
from coeurs.engine.cards import DECK, Card
from coeurs.engine.words import SUIT_NAMES, named, seat_names

QS, JD = Card("QS"), Card("JD")
_SUITS = {name.en: suit for suit, name in SUIT_NAMES.items()}
_SEAT = r"(?:North|South)(?:-West|-East)?|West|East"
_SLOTS = {
    "<cards>": r"(?:\w\w, \w\w and \w\w|[2-9TJQKA][CDHS])",
    "<card>": r"([2-9TJQKA][CDHS])",
    "<suit>": f"({'|'.join(_SUITS)})",
    "<seat>": f"({_SEAT})",
    "<opponent>": "(?:someone else|an opponent)",
    "<n>": r"(\d+(?:\.\d)?)",
    "<points>": r"(\d+(?:\.\d)?) points?",
    "<other>": r"([2-9TJQKA][CDHS]|another pass)",
}
_GLUE = re.compile(r"(?:\W|\b(?:and|so|but|as|or)\b)*")


def _more(figure: str, than: float = 0) -> Callable[..., bool]:
    """The best option has more of it than the rival that is named, or else than some rival."""
    return lambda f, *rival: any(
        getattr(f.best, figure) - getattr(o, figure) > than for o in f.rivals(*rival)
    )


def _less(figure: str) -> Callable[..., bool]:
    return lambda f, *rival: any(
        getattr(f.best, figure) < getattr(o, figure) for o in f.rivals(*rival)
    )


def _fewer_hearts(f: Facts, *rival: Card) -> bool:
    """The figure is in points, which count hearts only while each is worth one."""
    return f.rules.card_values != "spot" and _less("hearts")(f, *rival)


def _close(f: Facts, *options: Option) -> bool:
    return all(option.behind < 0.2 * f.rules.moon_value / 26 for option in options)


def _near_the_target(facts: Facts) -> bool:
    rules = facts.rules
    return max(facts.known.totals) + rules.moon_value * (1 + rules.sun) >= rules.target


def _theirs(f: Facts, seats: set[int]) -> bool:
    return f.one_side(seats) and not seats & f.ours


def _loses(f: Facts, card: Card) -> bool:
    return card.suit != f.top.suit or card.rank < f.top.rank


def _puts_in(f: Facts, card: Card, points: int) -> bool:
    return (
        card in f.legal
        and _loses(f, card)
        and f.rules.value(f.card) < f.rules.value(card) == points
    )


def _gives_away(f: Facts, card: Card, points: int) -> bool:
    gone = card is f.card and _loses(f, card) and not f.partner_may_take
    return gone and f.rules.value(card) == points


def _takes_own_lead(f: Facts, card: Card, points: int) -> bool:
    return not f.trick and f.rivals(card)[0].trick > 0.5 and f.rules.value(card) == points


def _sun_in_play(f: Facts) -> bool:
    return f.rules.sun and f.one_side(f.trick_takers)


def _about(chance: float, said: float) -> bool:
    return abs(100 * chance - said) <= 0.5


def _chances(figure: str, sign: int) -> Callable[..., bool]:
    return lambda f, ours, theirs, *rival: (
        sign * (ours - theirs) > 0
        and _about(getattr(f.best, figure), ours)
        and any(_about(getattr(o, figure), theirs) for o in f.rivals(*rival))
    )


def _opinion(*_: object) -> bool:
    return True


def _beats_most(f: Facts, card: Card, suit: str) -> bool:
    return card.suit == suit and card in f.held and f.height(card) > 0.5


def _dead(f: Facts, suit: str, card: Card) -> bool:
    return card.suit == suit and not f.out(suit) and not f.trick


def _throws_queen(f: Facts, seat: int, suit: str, card: Card) -> bool:
    void = (seat, suit) in f.voids and all(c.suit != suit for c in f.hand.held[seat])
    foe = seat in f.to_play and seat != f.partner
    return void and card.suit == suit and foe and f.may_play(seat, QS, suit)


def _catches_queen(f: Facts, card: Card) -> bool:
    winning = not f.trick or card.rank > f.top.rank
    return card in ("KS", "AS") and winning and f.queen_may_fall("S")


def _worth(f: Facts, points: float) -> bool:
    return f.rules.points(f.table) == points


def _ducks(f: Facts, top: Card, card: Card | None = None) -> bool:
    card = card or f.card
    return top == f.top and card.suit == top.suit and card.rank < top.rank


def _goes_over(f: Facts, top: Card, card: Card) -> bool:
    return top == f.top and card.suit == top.suit and card.rank > top.rank


def _lower(f: Facts, kept: Card) -> bool:
    return kept in f.left and kept.suit == f.card.suit and kept.rank < f.card.rank


def _should_follow(f: Facts, count: int, suit: str) -> bool:
    shown = any((seat, suit) in f.voids for seat in f.to_play)
    return f.card.suit == suit and len(f.out(suit)) == count > 2 * len(f.to_play) and not shown


def _empties(f: Facts, suit: str) -> bool:
    return bool(f.of(f.held, suit) and not f.of(f.left, suit) and f.out(suit) and f.left)


def _shortens(f: Facts, suit: str) -> bool:
    return bool(f.of(f.cards, suit)) and len(f.out(suit)) > len(f.of(f.left, suit))


def _protects(f: Facts, high: Card) -> bool:
    at_risk = QS not in f.gone or f.rules.value(high) > 0
    return high in f.left and high in ("QS", "KS", "AS") and at_risk


def _hand_ends_game(f: Facts, seat: int, points: int) -> bool:
    behind = min(f.standing) < f.standing[f.seat] and seat not in f.ours
    return f.rules.hands is None and f.standing[seat] == points and behind and _less("defeat")(f)


def _main_rival(f: Facts, seat: int) -> bool:
    rest = [f.standing[other] for other in f.rules.seats if other not in (seat, f.seat)]
    return seat not in f.ours and f.standing[seat] < min(rest) and _more("foe")(f)


def _all_alike(f: Facts) -> bool:
    low, *_, high = f.legal
    between = [c for c in (*f.out(low.suit), *f.table) if low.order < c.order < high.order]
    return low.suit == high.suit and not between and len(set(map(f.rules.value, f.legal))) == 1


def _bonus(f: Facts, card: Card, points: int) -> bool:
    return card in (*f.table, f.card) and f.rules.value(card) == -points


def _keeps_high(f: Facts, card: Card) -> bool:
    return card in f.left and f.height(card) > 0.5 and (not f.takers or f.one_side(f.takers))


def _small_spades(cards: Sequence[Card]) -> int:
    return sum(card.suit == "S" and card.rank < QS.rank for card in cards)


def _few_small_spades(f: Facts) -> bool:
    """No more than an even share of the suit."""
    return _small_spades(f.held) <= 13 / f.rules.players


# `f.card` is the advised card, and `f.chosen` the mistaken one. A longer phrase comes before any
# that it contains.
# fmt: off
PHRASES: dict[str, Callable[..., Any]] = {
    # Moons
    "The moon is all but yours: play <card> and take every point":
        lambda f, c: f.takers <= f.ours and f.best.moon > 0.95,
    "aim for the moon, which you should shoot about <n>% of the time":
        lambda f, n: f.takers <= f.ours and _about(f.best.moon, n),
    "you keep a chance of shooting the moon, about <n>% against <n>% otherwise":
        _chances("moon", 1),
    "a better chance of the moon .about <n>% against <n>%. is worth the risk": _chances("moon", 1),
    "your chance of shooting the moon falls from about <n>% to <n>%": _chances("moon", 1),
    "you keep <card>, your only hope of winning the last trick and stopping the moon":
        lambda f, c: f.left == [c] and all(out.rank > f.card.rank for out in f.out(f.card.suit)),
    "<seat> has taken every point so far":
        lambda f, seat: f.takers == {seat} != {f.seat} and not f.rules.partners,
    "[Tt]he other side has taken every point so far"
    "(?:: play \\w\\w(?: to try to|, and keep what may) stop the moon)?":
        lambda f: f.rules.partners and _theirs(f, f.takers),
    "Your side has taken every point so far: go on for the moon with <card>":
        lambda f, c: f.rules.partners and f.takers and f.takers <= f.ours,
    "(?:you have|your side has) taken every trick so far, and a moon with all of them counts double"
    "|you are less likely to take every trick, which doubles a moon":
        lambda f: _sun_in_play(f) and f.trick_takers <= f.ours,
    "<seat> (?:has taken every trick so far, and a moon with all of them counts double"
    "|is more likely to take every trick, which doubles a moon)":
        lambda f, seat: _sun_in_play(f) and f.trick_takers == {seat} != {f.seat},
    "the other side (?:has taken every trick so far, and a moon with all of them counts double"
    "|is more likely to take every trick, which doubles a moon)":
        lambda f: _sun_in_play(f) and _theirs(f, f.trick_takers),
    "One player has taken every point so far: play <card> to try to stop the moon":
        lambda f, c: _theirs(f, f.takers) and not f.rules.partners,
    "One player has taken every point so far: play <card>, and keep what may stop the moon":
        lambda f, c: _theirs(f, f.takers) and not f.rules.partners,
    "Play <card>: another card could end the game, and you would lose it":
        lambda f, c: not f.rules.hands and _near_the_target(f),
    "You have taken every point so far: go on for the moon with <card>":
        lambda f, c: f.takers == {f.seat},
    "with \\w\\w the risk of a moon is about <n>%, against <n>% with <card>":
        _chances("their_moon", -1),
    "giving her away would raise the risk of a moon from about <n>% to <n>%":
        lambda f, a, b: _chances("their_moon", -1)(f, a, b, QS),
    "the risk (?:of a moon|that <opponent> shoots the moon) rises from about <n>% to <n>%":
        _chances("their_moon", -1),
    "the risk that <opponent> shoots the moon falls from about <n>% to <n>%":
        lambda f, a, b: _chances("their_moon", -1)(f, b, a),
    "accept the risk of a moon, about <n>% against <n>% with <card>": _chances("their_moon", 1),
    "accept the risk of a moon, about <n>%, which <card> would stop for certain":
        lambda f, n, c: _about(f.best.their_moon, n) and f.sure_to_take(c)
        and any(card in f.rules.penalty_cards for card in (*f.table, c)),
    "guarding against it would bring you QS more often": _less("queen"),
    "guarding against it would cost you more in hearts than the risk does": _less("hearts"),
    "once you take a point, (?:no one else|no opponent) can shoot the moon":
        lambda f: any(card in f.rules.penalty_cards for card in (*f.table, f.card)),
    "you (?:keep|give up) <card>, which can win a (?:heart|trick) if someone tries for the moon":
        _keeps_high,
    # The totals
    "<seat> already has <points> and you are behind, so (?:<cards>|another pass) is more likely to "
    "let the game end before you can catch up": _hand_ends_game,
    "you are more likely to let the game end while you are behind, as <seat> already has <points>":
        _hand_ends_game,
    "you are (?:less|more) likely to lose the game when this hand ends": _less("defeat"),
    "(?:more|fewer) points go to <seat>, your main rival for the game": _main_rival,
    "what matters most is to take QS less often": _less("queen"),
    "what matters most is to lower the risk of a moon|<opponent> shoots the moon more often":
        _less("their_moon"),
    "you win the game (?:more|less) often": _more("win"),
    "given the scores and who takes the points|(?:which matters )?with these scores":
        lambda f: any(o.standing > f.best.standing or o.habit for o in f.rivals()),
    "on principle, whatever the figures say for <card>":
        lambda f, c: any(o.habit > 0 for o in f.rivals(c)),
    "although <other> costs fewer points on average": _more("points"),
    "you have <points>, and a total of exactly <n> after this hand is halved":
        lambda f, n, target: f.rules.exact_reset and f.standing[f.seat] == n <= target
        and f.rules.target == target,
    # Partners
    "your partner is winning this trick, and <card> would put <points> in it":
        lambda f, c, n: f.partner_winning and _puts_in(f, c, n),
    "you put <points> in a trick that your partner is winning":
        lambda f, n: f.partner_winning and _puts_in(f, f.chosen, n),
    "your partner may yet take this trick, and <card> would put <points> in it":
        lambda f, c, n: f.partner in f.to_play and f.partner_may_take and _puts_in(f, c, n),
    "you put <points> in a trick that your partner may yet take":
        lambda f, n: f.partner in f.to_play and f.partner_may_take and _puts_in(f, f.chosen, n),
    "although your partner is winning this trick": lambda f: f.partner_winning,
    "this trick goes to your side whatever you play|your side takes the trick all the same":
        lambda f: f.partner_winning and not f.to_play,
    "your partner may take this trick": lambda f: f.partner_may_take,
    "put as few points in it as you can|which puts as few points in this trick as you can":
        lambda f: f.rules.value(f.card) <= max(min(map(f.rules.value, f.legal)), 0),
    "your partner’s points are yours too, so just shorten a suit":
        lambda f: f.rules.partners and f.known.direction == "across",
    # Cards with a worth of their own
    "<card> is worth <points>, which someone else will take": _gives_away,
    "you miss the chance to give away <card>, which is worth <points>": _gives_away,
    "<card> is worth <points>, which you would risk taking yourself":
        lambda f, c, n: c in f.legal and _goes_over(f, f.top, c) and f.rules.value(c) == n,
    "may take the <points> of your own card": lambda f, n: f.rules.value(f.chosen) == n,
    "if you led <card>, you would probably take its <points> yourself": _takes_own_lead,
    "you will probably take its <points> yourself": lambda f, n: _takes_own_lead(f, f.chosen, n),
    "(?:if you kept|you keep) <card>, (?:you|and) could be forced to take its <points> yourself":
        lambda f, c, n: c in f.cards and f.rules.value(c) == n,
    "you take fewer points from spades above the queen than with <other>": _less("top_spades"),
    "you (?:should take fewer|end up with more|take more) points from spades above the queen":
        lambda f: f.rules.card_values == "black_maria" and not {"KS", "AS"} <= f.gone
        and _less("top_spades")(f),
    "you take fewer points in hearts over the rest of the hand than with <other>": _less("hearts"),
    "you (?:should take fewer|end up with more|take more) points in hearts"
    "(?: over the rest of the hand)?": _less("hearts"),
    # The prize
    "a trick with <card> takes <points> off your score": _bonus,
    "you pass up a chance at <card>, which takes <points> off your score": _bonus,
    "you (?:keep <card>, for a better chance of winning it yourself)":
        lambda f, c: f.rules.value(c) < 0 and c in f.left and _more("prize")(f),
    "you let go of <card> too soon to collect its bonus":
        lambda f, c: f.rules.value(c) < 0 and _more("prize")(f),
    "you (?:keep|give up) <card>, which can help you to win JD":
        lambda f, c: c in ("QD", "KD", "AD") and f.rules.value(JD) < 0 and JD not in f.gone,
    "you win JD more often than with <other>|you win JD less often": _more("prize"),
    # The queen
    "she goes under <card>, so someone else takes her <points>":
        lambda f, top, n: _ducks(f, top) and _gives_away(f, QS, n),
    "she goes under <card>, which an opponent has played":
        lambda f, top: f.card is QS and _ducks(f, top) and not f.partner_winning,
    "<seat> has played <card>: drop QS under it":
        lambda f, seat, top: (seat, top) in f.trick and f.card is QS and _ducks(f, top),
    "you miss the chance to drop QS under <card>":
        lambda f, top: f.card is QS and _ducks(f, top) and not f.partner_winning,
    "QS is in this trick": lambda f: QS in f.table,
    "QS may yet fall in this trick, and <card> could catch her": _catches_queen,
    "you could catch QS, who may yet fall in this trick": lambda f: _catches_queen(f, f.chosen),
    "<seat> has no <suit> left, and may throw QS on <card>": _throws_queen,
    "you may take the trick, and <seat> has no <suit> left and may throw QS on it":
        lambda f, seat, suit: _throws_queen(f, seat, suit, f.chosen) and _less("trick")(f),
    "QS cannot fall in this trick, whereas later it could catch her":
        lambda f: f.card in ("KS", "AS") and QS in f.out("S") and not f.queen_may_fall("S")
        and not any(QS in f.hand.held[seat] for seat in f.to_play),
    "with QS you would be winning the trick, and her <points>":
        lambda f, n: QS in f.legal and _goes_over(f, f.top, QS) and f.rules.value(QS) == n,
    "(?:if you led QS, you would|you will) probably take her <points> yourself":
        lambda f, n: _takes_own_lead(f, QS, n),
    "may take her <points> yourself": lambda f, n: f.chosen is QS and f.rules.value(QS) == n,
    "(?:you keep QS, when )?a higher spade is still out and may have to take her"
    "(?:, which is your best way to be rid of her)?":
        lambda f: f.card is QS and f.may_beat(set(f.to_play) - f.ours, QS),
    "it cannot take QS, and helps to flush her out|you miss a safe chance to flush out QS":
        lambda f: _small_spades([f.card]) and not f.trick and QS in f.out("S")
        and not any(QS in f.hand.held[seat] for seat in f.ours),
    "to flush out QS, which another player holds":
        lambda f: _small_spades([f.card]) and not f.trick and QS in f.out("S"),
    "(?:this is your|you miss the) chance to give away (?:QS and )?her <points>":
        lambda f, n: f.card is QS and f.top.suit != "S" and f.rules.value(QS) == n
        and not f.partner_winning,
    "keep QS for now, since <n> small spades protect her":
        lambda f, n: QS in f.legal and QS in f.left and _small_spades(f.left) == n,
    "keep QS for now": lambda f: QS in f.legal and QS in f.left,
    "(?:if you kept|you keep) <card>, (?:it|which) could catch QS":
        lambda f, c: c in ("KS", "AS") and c in f.cards and QS in f.out("S"),
    "you have too few small spades to protect the queen":
        lambda f: QS in f.cards and _few_small_spades(f),
    "with so few small spades, a high one could catch QS":
        lambda f: {"KS", "AS"} & set(f.cards) and QS in f.out("S") and _few_small_spades(f),
    "(?:if you kept QS, you|you keep QS, and) could be forced to take her yourself":
        lambda f: QS in f.cards,
    "you (?:can keep|give up) QS, (?:since|although) <n> small spades protect her":
        lambda f, n: QS in f.left and _small_spades(f.left) == n,
    "you keep <card> to protect <card> when spades are led":
        lambda f, low, high: low in f.left and _small_spades([low]) and _protects(f, high),
    "you give up a small spade that protects <card>":
        lambda f, high: _small_spades(f.rivals()[0].cards) and _protects(f, high),
    "you run less risk of taking QS|you end up with QS more often":
        lambda f: QS not in f.gone and _less("queen")(f),
    "you end up with QS less often than with <other>": _less("queen"),
    # The trick
    "[Tt]his trick is already worth <points>": _worth,
    "better to risk <points> now and keep <card> to duck later":
        lambda f, n, c: _worth(f, n) and _lower(f, c),
    "although you could stay under <card>": lambda f, top: _ducks(f, top, f.legal[0]),
    "you spend a lower card than you need to stay under <card>":
        lambda f, top: _ducks(f, top) and _lower(f, f.chosen),
    "(?:you (?:still )?stay|it stays|stay) under <card>"
    "(?:, so the trick goes to someone else| and leave the trick and the lead to someone else)?":
        _ducks,
    "you go over <card>(?: although| and may be left with the trick and the lead)?":
        lambda f, top: _goes_over(f, top, f.chosen),
    "you play last and the trick has no points, so take it with the higher card":
        lambda f: not f.to_play and f.sure_to_take(f.card)
        and not any(map(f.rules.value, (*f.table, f.card))),
    "points may not be thrown on the first trick, so use it to get rid of a higher card":
        lambda f: not f.gone and not f.rules.points_on_first_trick and f.card is not f.legal[0],
    "[Tt]his trick is yours whatever you play": lambda f: all(map(f.sure_to_take, f.legal)),
    "This trick costs nothing so far": lambda f: f.rules.penalty_cards.isdisjoint(f.table),
    "you take the trick all the same": lambda f: f.sure_to_take(f.chosen),
    "you duck now": lambda f: _ducks(f, f.top, f.chosen),
    "someone is more likely to go over it than over <card>"
    "|you lose the trick and the lead more often than with <card>":
        lambda f, c: _less("trick")(f, c) and not f.sure_to_take(f.card),
    "you take th(?:e|is) trick more often(?:, and must then lead again)?": _less("trick"),
    "with <n> <suit> still out the others should follow suit, so "
    "play high": _should_follow,
    "you spend a high one while <n> <suit> are still out and the others should follow suit":
        _should_follow,
    "no one else has any <suit>, so <card> would take whatever they throw on it": _dead,
    "you take whatever the others throw, since no one else has any <suit>":
        lambda f, suit: _dead(f, suit, f.chosen),
    "all the <suit> in other hands are higher, so someone else takes the trick and the lead":
        lambda f, suit: f.card.suit == suit and f.out(suit) and not f.height(f.card),
    "better to risk a trick with it now than later": _more("trick"),
    "the lower the card, the less it risks taking the trick":
        lambda f: f.card is f.of(f.held, f.card.suit)[0] and not f.sure_to_take(f.card),
    "your lowest card in that suit": lambda f: f.card is f.of(f.held, f.card.suit)[0],
    "hold back <card>, which scores": lambda f, c: c in f.left and f.rules.value(c),
    "[Yy]ou have no <suit>": lambda f, suit: f.top.suit == suit and not f.of(f.held, suit),
    # The hand that is left
    "with no <suit> left, you can discard a bad card when they are led": _empties,
    "you miss the chance to empty your <suit> and discard on them": _empties,
    "you shorten your <suit> to discard on them sooner": _shortens,
    "you take longer to empty your <suit> and discard on them": _shortens,
    "<card> beats most <suit> still out, and with no low one to play instead it could win you a "
    "costly trick":
        lambda f, c, suit: _beats_most(f, c, suit)
        and all(f.height(other) > 1 / 3 for other in f.of(f.left, suit)),
    "you keep <card>, which beats most <suit> still out(?: and could win you a costly trick)?":
        _beats_most,
    "you get rid of a card that beats most <suit> still out":
        lambda f, suit: any(_beats_most(f, c, suit) for c in f.cards),
    "<card> beats more of what is left in its suit than <card> does":
        lambda f, a, b: f.height(a) > f.height(b),
    "you keep <card>, which beats more of what is left in its suit":
        lambda f, a: any(f.height(a) > f.height(b) for b in f.rivals()[0].cards),
    "you (?:keep|give up) <card>, which is low enough to lose a later trick":
        lambda f, c: c in f.left and f.out(c.suit) and f.height(c) < 0.5,
    "you can afford to keep <card>, as you have lower <suit> to play first"
    "|you part with <card>, which your lower <suit> protect, and keep \\w\\w":
        lambda f, c, suit: c in f.left and f.of(f.left, suit)[0].rank < c.rank,
    "you keep <card> for later, when the others may be out of <suit>":
        lambda f, c, suit: c is f.card and c.suit == suit,
    "you miss a cheap chance to get rid of <card>":
        lambda f, c: c is f.card and _lower(f, f.chosen),
    "(?:you )?are left with <card>, which may win a costlier trick later":
        lambda f, c: c is f.card and f.height(c) > 0,
    "(?:you )?are left with <card>(?:, which is higher)?":
        lambda f, c: c is f.card and _lower(f, f.chosen),
    "(?:you get rid of the higher card and )?keep <card>(?:, which is lower| for later| to duck "
    "later)?": _lower,
    "this heart goes to someone else, and cannot come back to you"
    "|you keep a heart that you could give away":
        lambda f: f.card.suit == "H" != f.top.suit and not f.partner_may_take,
    "you take fewer hearts over the rest of the hand than with <other>": _fewer_hearts,
    "you should take fewer hearts|you end up with more hearts"
    "|you take more hearts over the rest of the hand": _fewer_hearts,
    # Nothing to choose
    "no card still in play ranks between your choices, so they come to the same": _all_alike,
    "Your choices are about equal here|though the other passes weighed are about as good":
        lambda f: _close(f, *f.rivals()),
    "the two choices are about equal here": lambda f: _close(f, f.rivals(QS)[0]),
    "<card> would do about as well": lambda f, c: _close(f, f.rivals(c)[0]),
    "Every scoring card has been taken, so nothing is at stake":
        lambda f: set(f.rules.scoring_cards) <= f.gone and not _sun_in_play(f),
    "No one can beat any of your cards, so the rest of the tricks are yours":
        lambda f: not f.trick and all(c.rank > o.rank for c in f.held for o in f.out(c.suit)),
    "<card> is the only card that you may play": lambda f, c: f.legal == (c,),
    # Figures alone
    "it should cost you about <points> less than <other>|you should take about <points> more":
        lambda f, n, *c: any(abs(o.points - f.best.points - n) < 0.06 for o in f.rivals(*c)),
    "over many possible deals, it comes out best|you do less well over many possible deals":
        lambda f: any(o.behind >= 0 for o in f.rivals()),
    # Simple levels
    "three of your highest cards":
        lambda f: sum(c.rank > min(p.rank for p in f.cards) for c in f.left) <= 2,
    "which look the most dangerous to keep|Try \\w\\w, on a whim"
    "|Given the cards still out, \\w\\w looks the safest lead": _opinion,
    # Frames
    "(?:use it to )?get rid of <card>|<card> will do": lambda f, c: c is f.card,
    "Lead <card>": lambda f, c: c is f.card and not f.trick,
    "Throw away <card>": lambda f, c: c is f.card and c.suit != f.top.suit,
    "(?:Play|Pass|better to play|better to pass) <cards>|With (?:that pass|<cards>)": _opinion,
}
# fmt: on


def _compiled(phrase: str) -> re.Pattern[str]:
    for slot, pattern in _SLOTS.items():
        phrase = phrase.replace(slot, pattern)
    return re.compile(phrase)


_CHECKS = [(_compiled(phrase), check) for phrase, check in PHRASES.items()]
_CODES = {named(card).en: card for card in DECK}
_NAMES = re.compile("|".join(_CODES), re.IGNORECASE)


def _value(facts: Facts, word: str) -> object:
    if re.fullmatch(_SEAT, word):
        return [name.en for name in seat_names(facts.rules.players)].index(word)
    return _SUITS.get(word) or (Card(word) if word in DECK else float(word))


def faults(facts: Facts, sentence: str) -> list[str]:
    """The phrases of an English reason that are false, and any words that could not be checked."""
    rest = _NAMES.sub(lambda name: _CODES[name[0].lower()], sentence)
    rest = rest.replace("this card", facts.chosen or facts.card)
    found = [] if all(card in rest for card in facts.cards) else ["the choice is not named"]
    for pattern, check in _CHECKS:
        while match := pattern.search(rest):
            said = [_value(facts, w) for w in match.groups() if w and w != "another pass"]
            if not check(facts, *said):
                found.append(f"false: {match[0]}")
            rest = f"{rest[: match.start()]}|{rest[match.end() :]}"
    return found if _GLUE.fullmatch(rest) else [*found, f"unchecked: {rest}"]
