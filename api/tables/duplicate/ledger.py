"""All that a tournament holds at one revision, with its standings worked out once."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import orjson

from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError
from coeurs.api.refusals import tournaments as why
from coeurs.api.tables.duplicate.standings import Played, result_of, standings
from coeurs.api.tables.duplicate.tournament import Tournament


class Entrant(NamedTuple):
    """`player_id` and `name` are None once they have erased themself."""

    number: int
    player_id: str | None
    name: str | None
    removed: bool


class Placing(NamedTuple):
    """Where an entrant sits in a round. In a challenge, their table has their own number."""

    entrant: int
    round: int
    table_number: int
    seat: int
    game_id: str


class Scored(NamedTuple):
    """A hand that a table has finished."""

    hand: int
    scores: Sequence[int]
    own_seats: Sequence[int]


class Line(NamedTuple):
    place: int
    name: str | None
    percent: float
    hands: int


Hands = Mapping[tuple[int, int], Sequence[Scored]]
"""By round and table, in order."""


class Ledger:
    """Every phone polls its tournament, so reading this takes no longer with more entrants."""

    def __init__(
        self,
        tournament: Tournament,
        entrants: Sequence[Entrant],
        placings: Sequence[Placing],
        hands: Hands,
        playing: Sequence[Placing],
    ) -> None:
        """`placings` are by round, and `playing` are those whose game is not over for them."""
        self.tournament, self.placings, self.hands = tournament, placings, hands
        self.entrants = {each.number: each for each in entrants if not each.removed}
        self._by_player = {each.player_id: each for each in entrants}
        self.joined = len(entrants)
        """Those removed too, so that removing people cannot make a tournament grow for ever."""
        self.latest = {each.entrant: each for each in placings}
        self.playing = {each.entrant: each for each in playing if each.entrant in self.entrants}
        self.tables_playing = {each.table_number for each in self.playing.values()}
        due = tournament.rounds_due * tournament.hands if tournament.closed else None
        self.lines = {
            number: Line(place, self.entrants[number].name, percent, played)
            for number, place, percent, played in standings(self.entrants, self._played(), due)
        }
        self.written_lines = orjson.Fragment(
            orjson.dumps([line._asdict() for line in self.lines.values()])
        )

    @property
    def size(self) -> int:
        """In rows, roughly."""
        return 1 + len(self.entrants) + len(self.placings) * (1 + self.tournament.hands)

    def entry_of(self, player: str) -> Entrant | None:
        own = self._by_player.get(player)
        return None if own is None or own.removed else own

    def entrant(self, player: str) -> Entrant:
        if own := self.entry_of(player):
            return own
        self.check_not_removed(player)
        raise RefusalError(Code.FORBIDDEN, why.NOT_ENTERED)

    def check_not_removed(self, player: str) -> None:
        if player in self._by_player and not self.entry_of(player):
            raise RefusalError(Code.FORBIDDEN, why.REMOVED)

    def check_open(self) -> None:
        if self.tournament.closed:
            raise RefusalError(Code.GAME_OVER, why.CLOSED)

    def round_of(self, entrant: Entrant) -> int:
        """That of their latest game, or 0."""
        return latest.round if (latest := self.latest.get(entrant.number)) else 0

    def placing(self, player: str, round_number: int) -> Placing | None:
        own = self.entry_of(player)
        wanted = own and own.number, round_number
        return next((each for each in self.placings if (each.entrant, each.round) == wanted), None)

    def scored(self, placing: Placing) -> Sequence[Scored]:
        return self.hands.get((placing.round, placing.table_number), ())

    def hands_over(self) -> Counter[int]:
        """How many hands have ended in each entrant's games, whoever played them."""
        return Counter(each.entrant for each in self.placings for _ in self.scored(each))

    def seating(self, round_number: int) -> dict[int, list[int | None]]:
        """For each table of a round, the entrant in each seat."""
        players = self.tournament.rules.players
        tables = defaultdict[int, list[int | None]](lambda: [None] * players)
        for each in self.placings:
            if each.round == round_number:
                tables[each.table_number][each.seat] = (
                    each.entrant if each.entrant in self.entrants else None
                )
        return dict(sorted(tables.items()))

    def _played(self) -> Iterator[Played[int]]:
        for each in self.placings:
            for hand, scores, own_seats in self.scored(each):
                if each.seat in own_seats:
                    result = result_of(scores, each.seat)
                    yield Played(each.entrant, each.round, hand, each.seat, result)
