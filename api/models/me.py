"""A player's own records, and the ways to carry them to another device."""

import datetime
from typing import Annotated

from pydantic import Field, StrictBool, StringConstraints

from coeurs.api.models.answers import Player
from coeurs.api.models.fields import BySeat, HouseRules, Model, Name, Request, SeatNumber, Strength
from coeurs.api.models.ratings import Rating
from coeurs.bots import Level
from coeurs.bots.advice import FULL_STRENGTH

ENOUGH_GAMES = 20
"""With fewer, luck alone moves a one-in-four win rate by about 20 points either way."""


class GameSummary(Model):
    """One of your games, as of its last finished hand."""

    id: str
    """The game's `id`."""
    level: Level
    strength: Strength = FULL_STRENGTH
    """That of every Expert at the table. Left out at 4, which is Expert in full."""
    rules: HouseRules
    house_rules: list[str] = Field(default=[])
    """The names of the `rules` that differ from the standard game's."""
    variant: bool = False
    """Whether it is listed only with `variants=true`. If it counts, it counts in `variants`."""
    daily: datetime.date | None
    """The date of a daily game."""
    tournament: str | None = None
    """The `id` of its tournament, if it has one."""
    practice: bool
    """Whether it allows undo."""
    rated: bool = False
    """Whether it changes your rating."""
    chosen_deals: bool
    """Whether its creator supplied the seed or deals."""
    counted: bool
    """Whether it goes into your statistics once it is finished."""
    seat: SeatNumber
    """Your seat."""
    waiting: bool
    """Whether it is still in its lobby."""
    shared: bool
    """Whether it is for more than one person, and so counts in no level's statistics."""
    covered: bool
    """Whether a computer has moved for you. It then does not count."""
    finished: bool
    """Whether it is over."""
    resigned: bool = False
    """Whether you resigned it, which finishes it for you as a loss."""
    removable: bool = False
    """Whether `DELETE /games/{id}` would remove it."""
    won: bool
    """Whether you won it, with a partner or in a tie too. False until it is over."""
    hands: int
    """How many hands are finished."""
    totals: BySeat
    """The totals after the finished hands. Each partner has the pair's."""
    created_at: datetime.datetime
    """When it was made."""
    updated_at: datetime.datetime
    """When the last hand ended, or else the game began."""
    moved_at: datetime.datetime | None = None
    """When anything last happened in it. Lists are in this order."""


class GamePage(Model):
    """Some of your games, latest first."""

    games: list[GameSummary]
    """At most `limit` of them."""
    next: str | None
    """The `cursor` of the next page, if there is one."""
    unreadable: list[str] = Field(default_factory=list)
    """The `id` of each game left out of this page, being damaged or from a later release."""


class Stats(Model):
    """Your finished games of one kind, less those that do not count."""

    played: int
    """How many games."""
    won: int
    """Outside the variants, a fair share is one game in four."""
    hands: int
    """How many hands they had."""
    points_per_hand: float | None
    """Your mean score (with a partner, the pair's), or null before the first finished hand."""
    moons: int
    """Moons that you shot, alone or with a partner."""
    queens: int
    """Hands in which you took the queen of spades, moons included."""
    too_early: bool
    """True below 20 games, when the win rate is mostly luck."""


class StrengthStats(Stats):
    """Your finished games against Expert at one of its lower strengths."""

    strength: int
    """From 1 to 3."""


class VariantStats(Stats):
    """Your finished games of one kind of variant, against one level or with friends."""

    players: int
    """How many seats they had."""
    partners: bool
    """Whether opposite seats were partners."""
    card_values: str
    """As in their rules."""
    fixed_hands: bool
    """Whether they ended after a number of `hands`, and not at a target."""
    level: Level | None
    """Null for games with other people."""
    strength: Strength = FULL_STRENGTH
    """That of the Experts in solo games. Left out at 4, which is Expert in full."""
    fair_share: float
    """The part of them that an equal player wins: 1 in `players`, or 0.5 for a pair.

    With `fixed_hands` a tie is a win for each, so equal players win slightly more.
    """


class Me(Model):
    """Your name, games and statistics."""

    name: str | None
    """Null if you gave none."""
    has_recovery_code: bool
    """Whether you have asked for a recovery code."""
    rating: Rating | None = None
    """Null until you have finished a rated game."""
    listed: bool = False
    """Whether your name may appear on the boards."""
    boards: bool = True
    """Whether this server has boards."""
    games: list[GameSummary]
    """Finished games, latest first."""
    next: str | None
    """The `cursor` for more finished games, if there are more."""
    unfinished: list[GameSummary]
    """Games to resume, latest first."""
    next_unfinished: str | None
    """The `cursor` for more unfinished games, if there are more."""
    stats: dict[Level, Stats]
    """Solo games that are no variant, at all four levels. `expert` is Expert in full."""
    strengths: list[StrengthStats] = Field(default=[])
    """The same for each lower strength of Expert at which you have finished one, weakest first."""
    with_friends: Stats
    """Games with other people that are no variant."""
    variants: list[VariantStats] = Field(default=[])
    """Each kind of variant of which you have finished a game that counts, most played first.

    A variant has `moon: "best"`, or any rule other than `target`, `passing`, `queen_breaks_hearts`,
    `points_on_first_trick`, `jack_of_diamonds` and `moon` away from its standard value.
    """
    unreadable: list[str] = Field(default_factory=list)
    """The `id` of each game left out of these lists, being damaged or from a later release."""


class Renaming(Request):
    """Your name, and whether it is listed. A field that is left out stays as it is."""

    name: Name | None = None
    """Shown at once at tables for friends, and in the solo games that you begin from now on. Null
    or empty for none.
    """
    listed: StrictBool = False
    """Whether your name may appear on the leaderboard and the daily boards."""


class Transfer(Model):
    """A way to bring you to one other device. A new one cancels the last."""

    code: str
    """To post to `/tokens`. It works once."""
    link: str
    """The page's address, then `#transfer=` and the code."""
    qr: str
    """The link's QR code, as an SVG document."""
    expires_at: datetime.datetime
    """When the code stops working."""
    expires_in: int
    """In seconds, for a device whose clock is wrong."""


class Recovery(Model):
    """A code to keep. It is shown once, and works until you ask for another."""

    code: str
    """To post to `/tokens`."""


class Redemption(Request):
    """A transfer code or a recovery code."""

    code: Annotated[str, StringConstraints(max_length=100)]
    """Case, spaces and dashes are free."""


class Redeemed(Player):
    """A new token for the code's player. Their other tokens keep working."""

    name: str | None
    """The player's name, or null."""
