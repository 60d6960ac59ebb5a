"""Hints, the review of a hand, and the chances of winning."""

from typing import Annotated, Literal

from pydantic import Field

from coeurs.api.models.advice import Option
from coeurs.api.models.answers import Trick
from coeurs.api.models.fields import BySeat, CardCode, Model, SeatNumber
from coeurs.engine.rules import Direction


class RatedOption(Option):
    """A choice that Expert weighed."""

    as_good: bool
    """Whether it is about as good as Expert's own, which always is."""


class Hint(Model):
    """What Expert would do in your place, on what you know."""

    cards: list[CardCode]
    """One card to play, or three to pass."""
    reason: str
    """A sentence in French or English, by `Accept-Language`."""
    options: list[RatedOption]
    """Best first. Empty when only one card may be played."""
    version: int
    """The version of the game that the hint is for."""


class Decision(Model):
    """A choice that you made, beside Expert's on the same knowledge."""

    kind: Literal["pass", "play"]
    """Whether it was the pass or a card."""
    trick: int | None
    """The trick's number, from 1 to 13. Null for the pass."""
    plays_before: int
    """How many cards of the hand had been played. 0 for the pass."""
    legal: list[CardCode]
    """The cards that you chose from."""
    chosen: list[CardCode]
    """Your card, or the three of your pass."""
    best: list[CardCode]
    """Expert's choice."""
    reason: str
    """Why `best`, as a hint would have put it."""
    options: list[RatedOption]
    """Best first. Of all the passes only the likeliest are weighed, so yours may be missing."""
    cost: float
    """The expected points that your choice gave away, measured on fresh imagined deals.

    It is 0 within sampling noise, and for points given up to improve the chance of winning.
    """
    win_cost: float
    """The chance of winning the game that it gave away, from 0 to 1."""


class Review(Model):
    """A finished hand face up, and your choices in it. Lists of four are in seat order."""

    hand_number: int
    """The hand's number, from 1."""
    seat: SeatNumber
    """Your seat."""
    decisions: list[Decision]
    """In the order made. A forced card is no decision."""
    key_decisions: list[int]
    """The indexes in `decisions` of up to three that mattered, the costliest first."""
    expected: float
    """The points that your thirteen cards could expect at a table of good players."""
    given_away: float
    """The sum of the decisions' costs."""
    chance: float
    """What is left to chance: above 0 is bad luck."""
    score: int
    """Your score for the hand: `expected + given_away + chance`."""
    pass_direction: Direction
    deal: list[list[CardCode]]
    """The four hands as dealt."""
    passes: list[list[CardCode]]
    """What each seat gave away."""
    received: list[list[CardCode]]
    """What each seat got."""
    hands: list[list[CardCode]]
    """The four hands after the pass."""
    tricks: list[Trick]
    """The thirteen tricks, in order."""
    scores: BySeat
    """What the hand added to each total."""
    moon: SeatNumber | None
    """The seat that shot the moon."""
    totals: BySeat
    """The totals after this hand."""


class Chances(Model):
    """Each seat's chance of winning the game, from the totals alone."""

    chances: list[Annotated[list[float], Field(min_length=4, max_length=4)]]
    """Entry 0 is the start, and entry `n` follows hand `n`. Each is four chances from 0 to 1."""
