"""What clients send: request bodies, and messages on the live socket."""

from typing import Annotated, Literal

from pydantic import Field

from coeurs.api.models.fields import (
    Day,
    HouseRules,
    Language,
    Name,
    Request,
    Seed,
    TypedCard,
    Version,
)
from coeurs.bots import Level


class NewGame(Request):
    """A game against three computers."""

    level: Level = Level.MEDIUM
    """How the computers play."""
    name: Name | None = None
    """The name shown at your seat."""
    seed: Seed | None = None
    """Fixes the deals, and marks the game `chosen_deals`. By default, 128 random bits."""
    rules: HouseRules | None = None
    """The rules that differ from the standard game."""


class NewDailyGame(Request):
    """The daily game of a date."""

    date: Day | None = None
    """By default, today in UTC."""
    name: Name | None = None
    """The name shown at your seat, if the game is a new one."""


class MoveRequest(Request):
    version: Version | None = None
    """The version that you last saw. With it, a move that is sent twice acts once."""


class PassRequest(MoveRequest):
    """The cards to give away."""

    cards: list[TypedCard] = Field(examples=[["QS", "JH", "AD"]])
    """Three different cards of your hand."""


class PlayRequest(MoveRequest):
    """The card to play."""

    card: TypedCard


class Hello(Request):
    """The first message on a socket."""

    type: Literal["hello"]
    token: str
    """The player's token."""
    after: Version | None = None
    """The last version seen. Without it, the first update holds the view and no event."""
    language: Language | None = None
    """The language of refusals. By default, that of `Accept-Language`."""


class PassMessage(PassRequest):
    """A pass, over the socket."""

    type: Literal["pass"]


class PlayMessage(PlayRequest):
    """A play, over the socket."""

    type: Literal["play"]


class Ping(Request):
    """A heartbeat, answered by `pong`."""

    type: Literal["ping"]


Message = Annotated[PassMessage | PlayMessage | Ping, Field(discriminator="type")]
