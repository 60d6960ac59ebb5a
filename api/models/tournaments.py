"""Tournaments, in which everyone holds the same cards. The routes, under `/api/v1`:

POST   /tournaments                        NewTournament -> 201 Organised
GET    /me/tournaments                     -> TournamentList
GET    /tournaments/{id}                   -> Tournament
POST   /tournaments/{id}/invite            LinkRequest -> Invitation
POST   /tournaments/{id}/preview           Invited -> TournamentPreview
POST   /tournaments/{id}/join              Entering -> Entered
POST   /tournaments/{id}/rounds            NextRound -> Tournament
POST   /tournaments/{id}/games             -> Seated
POST   /tournaments/{id}/close             -> Tournament
GET    /tournaments/{id}/progress          -> TournamentProgress
PATCH  /tournaments/{id}/entrants/{entrant}    EntrantName -> Entrant
DELETE /tournaments/{id}/entrants/{entrant}    -> 204
GET    /tournaments/{id}/standings.csv     ?language= -> text/csv
GET    /tournaments/{id}/rounds/{round}    ?seat= -> RoundResults, once closed
GET    /tournaments/{id}/rounds/{round}/hands/{n}/expert    ?seat= -> ExpertResult, once closed
GET    /tournaments/{id}/records           -> a GameRecord a line, once closed
"""

import datetime
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field, StrictInt, StringConstraints

from coeurs.api.models.answers import Player
from coeurs.api.models.fields import (
    AskedRules,
    BySeat,
    CardCode,
    HouseRules,
    Model,
    Name,
    Request,
    SeatNumber,
    Strength,
    Title,
)
from coeurs.api.models.tables import Invited
from coeurs.bots import Level
from coeurs.bots.advice import FULL_STRENGTH
from coeurs.engine.passing import Direction

MAX_ENTRANTS = 1_000
MAX_ROUNDS = 20
MAX_HANDS = 20
"""In a round."""
MAX_TOTAL_HANDS = 100
MAX_TURN_SECONDS = 600
MAX_DAYS = 90
MAX_OPEN = 50
"""The tournaments that one player may have organised and not closed."""
MAX_LISTED = 100

Format = Literal["challenge", "live"]
Phase = Literal["open", "playing", "closed"]


class NewTournament(Request):
    """A tournament. Whoever makes it is its organiser, and has no seat until they join."""

    title: Title
    """Shown to whoever has the link."""
    format: Format
    """In a `challenge` each plays alone against computers. `live` seats people together."""
    hands: Annotated[StrictInt, Field(ge=1, le=MAX_HANDS)] = 4
    """In each round."""
    rounds: Annotated[StrictInt, Field(ge=1, le=MAX_ROUNDS)] = 1
    """Each is one game. All of them together may have 100 hands."""
    level: Level = Level.MEDIUM
    """That of the computers, stand-ins included."""
    strength: Strength = FULL_STRENGTH
    """That of every Expert: 1 to 3 are steps up from Hard, and 4 is Expert in full."""
    rules: AskedRules | None = None
    """The rules that differ from the standard game. Their `hands` is the tournament's."""
    turn_seconds: Annotated[StrictInt, Field(ge=1, le=MAX_TURN_SECONDS)] = 45
    """Live: how long a table waits for someone, before a computer covers their seat."""
    closes_at: AwareDatetime | None = None
    """When it closes by itself, within 90 days. By default in 7 days, or in 24 hours if live."""


class Entering(Invited):
    """A request to play in a tournament."""

    name: Name | None = None
    """Becomes your name, and is shown in the standings. Needed unless you have one."""


class NextRound(Request):
    """The round to start."""

    round: Annotated[StrictInt, Field(ge=1, le=MAX_ROUNDS)] | None = None
    """By default, the next. With it, a call that is sent twice starts one round, however late."""


class EntrantName(Request):
    """An entrant's new name, in this tournament only."""

    name: Annotated[Name, StringConstraints(min_length=1)]
    """If another entrant has it, it gets a number."""


class Standing(Model):
    """One entrant's line."""

    name: str | None
    """No two are alike. Null for someone who has erased themself."""
    place: int
    """From 1. Equals share one."""
    percent: float
    """From 0 to 100: how many of those who held the same cards they beat, on average."""
    hands: int
    """How many hands they have played themselves, to the end."""


class OwnEntry(Standing):
    """Your line, and what you have to play."""

    entrant: int
    """Your number in this tournament."""
    round: int
    """That of your latest game, or 0 before your first."""
    table: int | None
    """Live: your table in that round, from 1."""
    game: str | None
    """The `id` of your game under way, if you have one."""
    can_play: bool
    """Whether `POST /tournaments/{id}/games` would give you a game."""


class TournamentFacts(Model):
    """What anyone with the link may know of a tournament."""

    id: str
    """The tournament's id, which is no secret."""
    title: str
    """As the organiser gave it."""
    format: Format
    """`challenge` or `live`."""
    phase: Phase
    """`open` until the first game begins. People can still join while it is `playing`."""
    round: int
    """The latest round that anyone has begun, or 0."""
    rounds: int
    """How many there are."""
    hands: int
    """In each round."""
    level: Level
    strength: Strength = FULL_STRENGTH
    """That of every Expert. Left out at 4, which is Expert in full."""
    rules: HouseRules
    house_rules: list[str]
    """The names of the `rules` that differ from the standard game's."""
    turn_seconds: int | None
    """Live: how long a table waits for someone. Null in a challenge."""
    entrants: int
    """How many people have joined, less those removed."""
    closes_at: datetime.datetime
    """When it closes by itself, or else when it closed."""
    commitment: str
    """The SHA-256 of the seed, in hex."""
    organiser: bool
    """Whether you are its organiser."""


class TournamentPreview(TournamentFacts):
    """A tournament, and your part in it."""

    entered: bool
    """Whether you are an entrant."""


class Tournament(TournamentFacts):
    """A tournament as its organiser and its entrants see it."""

    seed: str | None
    """Null until it is closed. The games of round 2 have this seed followed by `/2`."""
    tables_playing: int
    """Live: the tables of this round that have not finished. The next round waits for them."""
    you: OwnEntry | None
    """Null for an organiser who has not joined."""
    standings: list[Standing]
    """Best first."""


class Entered(Player):
    """A player, and the tournament that they have joined."""

    tournament: Tournament


class Organised(Entered):
    """A player, and the tournament that they have made."""

    invite: str
    """For others to post to `/tournaments/{id}/join`, and for the organiser if they play."""


class TournamentList(Model):
    """The tournaments that you organise or have joined."""

    tournaments: list[TournamentPreview]
    """At most 100: those that are not closed, and then the others, each latest first."""


class Entrant(Model):
    """Someone who has joined."""

    id: int
    """Their number, from 1 in the order they came, to rename or remove them by."""
    name: str | None
    """As in the standings."""
    hands: int
    """How many hands are over in their games, whoever played them."""


class TableProgress(Model):
    """How far a table is. It tells nothing of the cards or the scores."""

    number: int
    """From 1."""
    seats: list[int | None]
    """The `id` of the entrant in each seat, or null for a computer."""
    hands: int
    """How many hands it has finished."""
    over: bool
    """Whether nobody is still playing there."""


class TournamentProgress(Model):
    """Who has joined, and how far they are."""

    round: int
    """The latest round that anyone has begun, or 0."""
    tables: list[TableProgress]
    """Those of that round. Empty in a challenge."""
    entrants: list[Entrant]
    """In the order they came, less those removed."""


class HeldResult(Model):
    """What one person did with a seat's cards."""

    name: str | None
    """As in the standings."""
    you: bool
    """Whether this is you."""
    score: int
    """What the hand added to their total."""
    result: float
    """That score less the mean of the other seats'. Lower is better."""
    percent: float | None
    """What the hand is worth to them, from 0 to 100. Null if a computer made a move for them."""


class HandResults(Model):
    """One hand, as everyone played it from one seat."""

    hand_number: int
    """From 1."""
    pass_direction: Direction
    cards: list[CardCode]
    """What that seat was dealt."""
    results: list[HeldResult]
    """Best first, and then those in which a computer made a move."""


class RoundResults(Model):
    """What everyone did with one seat's cards in a round."""

    round: int
    """From 1."""
    seat: SeatNumber
    """By default yours in that round, or else 0."""
    game: str | None
    """The `id` of your own game of that round, for its review."""
    hands: list[HandResults]
    """Each hand of the round, in order."""


class ExpertResult(Model):
    """What Expert in full did with a seat's cards, against the tournament's computers."""

    score: int
    """What it scored."""
    result: float
    """That score less the mean of the other seats'. Lower is better."""
    scores: BySeat
    """What each seat scored."""
