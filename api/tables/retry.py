"""Trying a choice again, in a practice game that repeats another up to that choice."""

from collections.abc import Iterator

from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError, bad_field
from coeurs.api.tables.secrecy import check_unsealed
from coeurs.api.tables.table import Claim, Entry, Retried, Seat, Settings, Table, new_table
from coeurs.engine.hand import Hand, Pass
from coeurs.engine.passing import Direction
from coeurs.engine.words import Text

_NO_PASS = Text("That hand had no pass.", "Cette main s’est jouée sans passer de cartes.")
_NO_SUCH_TRICK = Text(
    "A hand of this game has {count} tricks.", "Une main de cette partie compte {count} levées."
)


def again_from(
    table: Table, you: Seat, number: int, trick: int | None
) -> tuple[Table, list[Entry]]:
    """A new table, and the log that brings it to your card of that trick, or else to your pass.

    The earlier hands are repeated too, so the totals are the same. The later ones come from a seed
    of its own, since the first game may still be going on.
    """
    check_unsealed(table)
    seat, hand = table.seat_of(you.player or ""), table.finished_hand(number)
    if trick is None and hand.direction is Direction.NONE:
        raise RefusalError(Code.INVALID_REQUEST, _NO_PASS)
    first = table.settings
    if trick is not None and trick > first.rules.hand_size:
        raise bad_field("trick", _NO_SUCH_TRICK.filled(count=first.rules.hand_size))
    settings = Settings(
        first.level,
        strength=first.strength,
        rules=first.rules,
        deals=tuple(each.deal for each in table.game.finished[:number]),
        first_pass=first.first_pass,
        chosen_deals=True,
        practice=True,
        retried=Retried(number, table.game.scores[number - 1][seat]),
    )
    seats = tuple(
        you if at == seat else Seat(each.level or first.level)
        for at, each in enumerate(table.seats)
    )
    log = [*_whole_hands(table, number - 1), *_until_choice(hand, seat, trick)]
    return new_table(settings, seats), log


def _whole_hands(table: Table, count: int) -> Iterator[Entry]:
    """A claim stays one, so that no review takes the cards that played themselves for choices."""
    claims = dict(table.claims)
    for number, hand in enumerate(table.game.finished[:count], 1):
        plays, claimed_at = hand.board.plays, claims.get(number)
        yield from _passes(hand)
        yield from plays[:claimed_at]
        if claimed_at is not None:
            yield Claim(plays[claimed_at].seat)


def _until_choice(hand: Hand, seat: int, trick: int | None) -> list[Entry]:
    if trick is None:
        # Passes are chosen unseen, so those of the other seats stand.
        return [move for move in _passes(hand) if move.seat != seat]
    plays = hand.board.plays
    own = [count for count, play in enumerate(plays) if play.seat == seat]
    return [*_passes(hand), *plays[: own[trick - 1]]]


def _passes(hand: Hand) -> list[Pass]:
    return [Pass(giver, cards) for giver, cards in enumerate(hand.passes) if cards]
