"""Hand and game records as plain JSON values: writing them, and checking them by replay."""

import reprlib
from collections.abc import Iterable, Iterator
from typing import Any

from coeurs.engine.board import Play
from coeurs.engine.cards import Card, Cards
from coeurs.engine.checks import check_type
from coeurs.engine.errors import BadRecordError, EngineError, IllegalMoveError, Objection
from coeurs.engine.game import Game
from coeurs.engine.hand import Hand, Move, Pass, advance, new_hand
from coeurs.engine.passing import Direction
from coeurs.engine.rules import STANDARD, Rules, Scores
from coeurs.engine.scoring import carried, winners
from coeurs.engine.words import in_words, named

FORMAT = 1

_RULE_BROKEN = {
    Objection.WRONG_PHASE: "a hand has {plays} plays",
    Objection.BAD_PASS: "a pass is three different cards",
    Objection.CARD_NOT_IN_HAND: "a seat gives or plays only cards that it holds",
    Objection.MUST_LEAD_TWO_OF_CLUBS: "the first lead is {opener}",
    Objection.MUST_FOLLOW_SUIT: "a seat must follow suit if it can",
    Objection.NO_POINTS_ON_FIRST_TRICK: "no {penalties} on the first trick",
    Objection.HEARTS_NOT_BROKEN: "a heart may not be led until hearts are broken",
}


def hand_record(hand: Hand) -> dict[str, Any]:
    """The record of a finished hand."""
    return {
        "pass_direction": hand.direction,
        "deal": [list(cards) for cards in hand.deal],
        "passes": [list(cards) for cards in hand.passes],
        "plays": [play.card for play in hand.board.plays],
        "scores": list(hand.scores),
    }


def game_record(game: Game) -> dict[str, Any]:
    """The record of a game's finished hands."""
    check_type("game", game, Game)
    return hands_record(game.finished, game.setup.rules)


def hands_record(hands: Iterable[Hand], rules: Rules) -> dict[str, Any]:
    return {"format": FORMAT, "rules": rules.written(), "hands": list(map(hand_record, hands))}


def replay_hand(
    record: object, rules: Rules = STANDARD, totals: Scores | None = None, number: int = 1
) -> Hand:
    """Play a hand record through. Raises BadRecordError, naming the card and the rule."""
    if (own := _field(record, "rules", {})) and _rules(own) != rules:
        raise BadRecordError("house rules belong in a game record, not in a hand")
    try:
        direction, dealt = (
            _direction(record),
            _by_seat(_field(record, "deal"), "deal", rules.players),
        )
        hand = new_hand(dealt, direction, rules, totals, number)
        hand = _replay_plays(_replay_passes(hand, record), _cards(_field(record, "plays"), "plays"))
    except EngineError as error:
        raise BadRecordError(str(error)) from error
    played = list(hand.scores)
    claimed = _field(record, "scores", played)
    if claimed != played or any(isinstance(score, bool) for score in claimed):
        raise BadRecordError(f"scores are {reprlib.repr(claimed)}, not {played} as played")
    return hand


def replay_game(record: object) -> Iterator[Hand]:
    """Play a game record through, hand by hand. Raises BadRecordError, naming the hand too."""
    if (given := _field(record, "format")) != FORMAT or given is True:
        raise BadRecordError(f"format must be {FORMAT}, not {reprlib.repr(given)}")
    rules, hands = _rules(_field(record, "rules", {})), _field(record, "hands")
    if not isinstance(hands, list):
        raise BadRecordError("hands must be a list")
    # A game may begin anywhere in the cycle, in which a direction may come more than once.
    totals, cycle = rules.no_points, rules.cycle
    places = list(range(len(cycle)))
    last: Hand | None = None
    for number, entry in enumerate(hands, 1):
        try:
            if winners(totals, rules, number - 1):
                raise BadRecordError("the game was already over")
            hand = replay_hand(entry, rules, totals, number)
            if hand.direction not in (due := dict.fromkeys(cycle[at] for at in places)):
                raise BadRecordError(f"pass_direction must be {' or '.join(due)}")
        except BadRecordError as error:
            raise BadRecordError(f"hand {number}: {error}") from error
        places = [(at + 1) % len(cycle) for at in places if cycle[at] is hand.direction]
        totals = carried(totals, hand.scores, rules)
        last = hand.following(last) if last else hand
        yield last


def _direction(record: object) -> Direction:
    given = _field(record, "pass_direction")
    direction = given.strip().lower() if isinstance(given, str) else ""
    if direction not in list(Direction):
        choices = ", ".join(Direction)
        raise BadRecordError(f"pass_direction must be one of {choices}, not {reprlib.repr(given)}")
    return Direction(direction)


def _replay_passes(hand: Hand, record: object) -> Hand:
    passes = _by_seat(
        _field(record, "passes", []) or [[]] * len(hand.deal), "passes", len(hand.deal)
    )
    if not hand.passing:
        if any(passes):
            raise BadRecordError("passes must be empty on a hand with no pass")
        return hand
    for seat, cards in enumerate(passes):
        hand = _step(hand, Pass(seat, cards), f"seat {seat} passes {' '.join(cards) or 'nothing'}")
    return hand


def _replay_plays(hand: Hand, cards: Cards) -> Hand:
    for count, card in enumerate(cards):
        seat, trick = hand.board.turn or 0, count // len(hand.deal) + 1
        hand = _step(hand, Play(seat, card), f"trick {trick}: seat {seat} plays {card}")
    if not hand.board.finished:
        raise BadRecordError(f"a hand has {len(hand.board.rules.deck)} plays, not {len(cards)}")
    return hand


def _step(hand: Hand, move: Move, story: str) -> Hand:
    try:
        return advance(hand, move)
    except IllegalMoveError as error:
        rules = hand.board.rules
        spades = "queen of spades" if rules.card_values != "black_maria" else "spade above the jack"
        broken = _RULE_BROKEN[error.objection].format(
            plays=len(rules.deck), opener=named(rules.opener).en, penalties=f"heart or {spades}"
        )
        raise BadRecordError(f"{story}: {broken} ({error.objection})") from error


def _field(record: object, name: str, default: object = None) -> Any:
    if not isinstance(record, dict):
        raise BadRecordError("a record must be a JSON object")
    if name not in record:
        # Unknown fields are skipped, but skipping "Scores" or "rule" would check the wrong thing.
        for key in record:
            if str(key).strip().lower() in (name, name.removesuffix("s")):
                raise BadRecordError(f"{reprlib.repr(key)} must be spelled {name}")
    value = default if record.get(name) is None else record[name]
    if value is None:
        raise BadRecordError(f"{name} is missing")
    return value


def _rules(values: object) -> Rules:
    try:
        return Rules.read(values)
    except EngineError as error:
        raise BadRecordError(str(error)) from error


def _cards(values: object, name: str) -> Cards:
    if not isinstance(values, list):
        raise BadRecordError(f"{name} must list cards")
    try:
        return tuple(Card(value) for value in values)
    except EngineError as error:
        raise BadRecordError(f"{name}: {error}") from error


def _by_seat(values: object, name: str, players: int) -> tuple[Cards, ...]:
    if not isinstance(values, list) or len(values) != players:
        raise BadRecordError(f"{name} must be {in_words(players).en} lists of cards")
    return tuple(_cards(cards, name) for cards in values)
