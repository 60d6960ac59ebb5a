"""Trying a choice again, checking one before it is made, and the level to try next."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from coeurs.api.models.fields import Model, Request, Strength, TypedCard
from coeurs.bots import Level
from coeurs.bots.advice import FULL_STRENGTH
from coeurs.engine.house_rules import MIN_PLAYERS
from coeurs.engine.passing import PASS_SIZE
from coeurs.engine.rules import Rules

MAX_TRICKS = Rules(players=MIN_PLAYERS).hand_size


class RetryRequest(Request):
    """The choice to make again."""

    trick: Annotated[StrictInt, Field(ge=1, le=MAX_TRICKS)] | None = None
    """The trick's number, as in a review's decision. By default, the pass."""


class CheckRequest(Request):
    """A choice that you have in mind."""

    cards: list[TypedCard] = Field(min_length=1, max_length=PASS_SIZE)
    """One card to play, or three to pass."""


class Check(Model):
    """What a review would say of a choice."""

    warning: str | None
    """What is wrong with it, in French or English by `Accept-Language`. Null unless a mistake."""
    version: int
    """The version of the game that the check is for."""


class Suggestion(Model):
    """Another level to try, if this game's result calls for one."""

    level: Level | None
    """That of the step above or below this game's, or null. Each strength of Expert is a step."""
    strength: Strength = FULL_STRENGTH
    """That of the step. Left out at 4."""
    after: Literal["wins", "losses"] | None
    """What the run was of. Null with no `level`."""
    games: int
    """How many heavy results in a row it takes."""
