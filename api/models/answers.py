"""What the server answers."""

import datetime
from typing import Annotated, Literal

from pydantic import Field, WithJsonSchema

from coeurs.api.models.events import Event
from coeurs.api.models.fields import (
    BySeat,
    CardCode,
    HouseRules,
    Model,
    PbnDeal,
    Play,
    SeatNumber,
    Strength,
    Wish,
)
from coeurs.api.models.requests import NewGame
from coeurs.bots import Level
from coeurs.bots.advice import FULL_STRENGTH
from coeurs.engine.passing import Direction

# Generated clients stumble on a union of a constant and an enumeration.
_ONE_LIST = WithJsonSchema({"type": "string", "enum": ["human", *Level]})


class Seat(Model):
    """Who sits in a seat."""

    name: str | None
    """Null for a computer, an open seat, or a person who gave none."""
    kind: Annotated[Literal["human"] | Level, _ONE_LIST]
    """`human`, or the computer's level."""


class Trick(Model):
    """A finished trick."""

    plays: list[Play]
    """A card from each seat, the lead first."""
    winner: SeatNumber
    """The seat that took it."""
    points: int
    """What its cards are worth."""


class Waiting(Model):
    """A watcher who would like to play."""

    id: str
    """To post to `admit` or `decline` as `watcher`."""
    name: str | None
    """As it should be shown, or null."""
    wish: Wish
    """A computer's `seat` in this game, or a place in the `next`."""


class InTournament(Model):
    """A game's place in a tournament."""

    id: str
    """The tournament's `id`."""
    round: int
    """From 1."""
    table: int
    """From 1. In a challenge, the entrant's own number."""
    closed: bool
    """Whether the tournament is closed. Until then the game has no seed, review or retry."""
    stopped: bool
    """Whether its closing ended this game early."""


class TableView(Model):
    """What everyone at a table can see. A list by seat has `rules.players` entries."""

    id: str
    """The game's id, which is no secret."""
    version: int
    """That of the last event."""
    level: Level
    strength: Strength = FULL_STRENGTH
    """That of every Expert at the table. Left out at 4, which is Expert in full."""
    seats: list[Seat]
    """Who sits where."""
    labels: list[str | None] = Field(default=[])
    """Each seat's name as it should be shown: the second of two equal names gets a number."""
    host: SeatNumber | None
    """Whoever came first among the people who are there. Null in a solo game."""
    watchers: int = 0
    """How many people are watching."""
    waiting: list[Waiting] = Field(default=[])
    """Those of them who would like to play, in the order they came."""
    held_seats: list[SeatNumber] = Field(default=[])
    """The open seats that are kept, for `cover_after`, for the people of the last game."""
    open_seats: list[SeatNumber]
    """The seats that still wait for a person."""
    connected: list[SeatNumber]
    """At a table for friends, the seats with a socket open. It changes with no new version."""
    cover_after: int | None
    """The seconds away or idle after which a seat may be covered. Null in a solo game."""
    coverable: list[SeatNumber]
    """The seats that others may now have covered. It changes with no new version."""
    coverable_at: list[int | None] = Field(default=[])
    """When each seat that is away or waited for becomes `coverable`, in milliseconds since 1970."""
    public: bool = False
    """Whether anyone may sit here with no invite."""
    starts_at: int | None = None
    """In a public lobby, when computers take the open seats, in milliseconds since 1970."""
    turn_seconds: int | None = None
    """The turn clock: the server covers whoever keeps the others waiting this long. Or null."""
    turn_ends_at: list[int | None] = Field(default=[])
    """When the time of each seat whose clock is running ends, in milliseconds since 1970."""
    covered: list[SeatNumber]
    """The seats that a computer plays until their person takes them back."""
    resigned: list[SeatNumber] = Field(default=[])
    """The seats whose person has resigned."""
    rematch: str | None
    """The id of the next game, once someone has asked for it."""
    chosen_deals: bool
    """Whether the creator supplied the seed or deals, and so may know the cards."""
    practice: bool
    """Whether the game allows undo, and so counts in no statistic."""
    rated: bool = False
    """Whether it changes the ratings of the people who play it."""
    daily: datetime.date | None
    """The date of a daily game."""
    tournament: InTournament | None = None
    """Left out unless this is a tournament's game."""
    rules: HouseRules
    house_rules: list[str] = Field(default=[])
    """The names of the `rules` that differ from the standard game's."""
    phase: Literal["waiting", "passing", "playing", "over"]
    """No card is shown while the table is `waiting` for people."""
    hand_number: int
    """The hand in play, from 1."""
    pass_direction: Direction
    turn: SeatNumber | None
    """The seat to play. Null while passing, and once the game is over."""
    waiting_for: list[SeatNumber]
    """The seats that may move now."""
    trick: list[Play]
    """The trick in progress."""
    tricks: list[Trick]
    """This hand's finished tricks."""
    hearts_broken: bool
    """Whether hearts may be led freely."""
    scoring_cards: list[CardCode]
    """The cards of the deck that are worth points under these rules."""
    nothing_at_stake: bool = False
    """Whether the tricks left in this hand can change no score."""
    hand_size: int = 13
    """How many cards each seat is dealt."""
    taken_out: list[CardCode] = Field(default=[])
    """The cards left out of the deck, so that the hands are equal."""
    points: BySeat
    """Taken so far in this hand, each seat in its own tricks."""
    scores: list[BySeat]
    """The scores of each finished hand. Each partner has the pair's, here and in `totals`."""
    totals: BySeat
    """The sum of the finished hands, unless `exact_reset` has halved one."""
    running_totals: list[BySeat] = Field(default=[])
    """The totals after each finished hand."""
    winner: SeatNumber | None
    """Null until the game is over."""
    winners: list[SeatNumber] = Field(default=[])
    """Every winning seat, of which `winner` is the first: partners, or equals after fixed hands."""
    commitment: str
    """The SHA-256 of the seed, in hex."""
    seed: str | None
    """Null until the game is over, and its tournament closed if it has one."""


class Retried(Model):
    """The hand that a practice game tries again."""

    hand_number: int
    """The same as in the game that it comes from."""
    score: int
    """What it added to your total there."""


class GameView(TableView):
    """What one seat may know of a game. A list by seat has `rules.players` entries."""

    can_undo: bool
    """Whether this is a practice game, and you have a move of this hand to take back."""
    can_claim: bool = False
    """Whether it is your lead and every trick left is certainly yours, so you may `claim`."""
    hints: bool
    """Whether this game gives hints: none that is daily, rated, shared or a tournament's does."""
    seat: SeatNumber
    """Your seat. Seats run clockwise from South: with four, South, West, North, East."""
    pass_to: SeatNumber | None
    """The seat that gets your pass."""
    pass_from: SeatNumber | None
    """The seat whose pass you get."""
    hand: list[CardCode]
    """The cards that you hold."""
    legal: list[CardCode]
    """The cards to choose from: the whole hand for a pass, and none unless you must act."""
    passed: list[CardCode]
    """The cards that you gave in this hand."""
    received: list[CardCode]
    """The cards that you got. Empty until everyone has chosen."""
    missed_after: int | None = None
    """If a computer has moved for you since your own last move, the version at which you left."""
    retried: Retried | None = None
    """Null unless this game was made by `retry`."""


class WatcherView(TableView):
    """What a watcher may know of a game: no card that has not been played."""

    wish: Wish | None
    """What you are waiting for, if you would like to play."""
    declined: bool
    """Whether the host has refused you a seat in this game."""


class Player(Model):
    """An anonymous player."""

    token: str
    """Send it as `Authorization: Bearer <token>`. It serves all of the player's games."""


class Seated(Player):
    """A player, and their view of the game that they sat down to."""

    game: GameView


class Watching(Player):
    """A player, and their view of the game that they are watching."""

    game: WatcherView


class Created(Seated):
    """A player, and their view of the game that they made."""

    invite: str | None = None
    """Left out unless other people have seats. They post it to `/games/{id}/join`."""


class Update(Model):
    """What happened, oldest first, and the view after it."""

    events: list[Event]
    game: GameView


class WatcherUpdate(Model):
    """What happened, oldest first, and a watcher's view after it."""

    events: list[Event]
    game: WatcherView


class Scoreboard(Model):
    """The scores of the finished hands."""

    hands: list[BySeat]
    """Each hand's scores, in seat order."""
    totals: BySeat
    """Their sum for each seat, unless `exact_reset` has halved it."""
    winner: SeatNumber | None
    """Null until the game is over."""
    winners: list[SeatNumber] = Field(default=[])
    """Every winning seat, of which `winner` is the first: partners, or equals after fixed hands."""


class HandRecord(Model):
    """A finished hand, with every card face up."""

    pass_direction: Direction
    deal: list[list[CardCode]]
    """Each seat's cards as dealt."""
    passes: list[list[CardCode]]
    """What each seat gave away: nothing on a hand with no pass."""
    plays: list[CardCode]
    """Every card, in the order played."""
    scores: BySeat
    """What each seat scored."""


class GameRecord(Model):
    """A game's finished hands, as `coeurs replay` reads them."""

    format: Literal[1]
    """The version of this layout."""
    rules: HouseRules
    hands: list[HandRecord]
    """In the order played."""
    tournament: InTournament | None = None
    """Left out unless this is a tournament's game, like `own_seats`."""
    own_seats: list[list[SeatNumber]] | None = None
    """For each hand, the seats in which a person made every move. Only those count."""


class GameDeals(Model):
    """The deals of a game's finished hands."""

    pbn: str
    """The text of a PBN file. As `deals`, with as many `players`, it plays them again."""


class HandDeal(Model):
    """A finished hand, as it was dealt."""

    pbn: PbnDeal
    """The hands in PBN, clockwise from the seat named. South is seat 0."""
    pass_direction: Direction
    replay: NewGame
    """Post it to `/games` for a practice game that begins with your cards of this hand."""


class Daily(Model):
    """All that is needed to deal a daily game."""

    date: datetime.date
    """The day of the game."""
    level: Level
    seed: str
    """The same for everyone on that day."""
    dealing: str
    """How to deal from the seed, in words."""
    ranked_from: datetime.date | None = None
    """The earliest date that has not ended everywhere: a game of it begun now is `ranked`."""


class Health(Model):
    """The server can reach its database."""

    status: Literal["ok"]
    """Anything less is refused with `busy`."""
