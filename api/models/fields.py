"""The kinds of value that requests and answers are made of, with their limits."""

import re
import unicodedata
from dataclasses import fields
from datetime import date
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictInt,
    StringConstraints,
    TypeAdapter,
    WithJsonSchema,
    create_model,
)
from pydantic_core import PydanticCustomError

from coeurs.bots.advice import FULL_STRENGTH
from coeurs.engine.cards import Card
from coeurs.engine.house_rules import MAX_PLAYERS, MIN_PLAYERS, OPTIONS, RuleFields
from coeurs.engine.pbn_files import MAX_DEALS, MAX_FILE
from coeurs.engine.rules import Rules, is_written

MAX_NAME = 40
MAX_TITLE = 80
MAX_PASSWORD = 200
MAX_SEED = 200
MAX_DEAL = 200
MAX_ADDRESS = 200
MAX_COVER_AFTER = 3600

Language = Literal["en", "fr"]
SeatKind = Literal["human", "easy", "medium", "hard", "expert"]
Wish = Literal["seat", "next"]
Reaction = Literal["well_played", "ouch", "wow", "sorry", "thanks", "good_game"]

# Unicode counts these as letters or symbols, but they draw nothing: Hangul fillers and blanks.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
# These reorder the text that follows a name, wherever it is shown.
_BIDI_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def _one_line(text: str) -> str:
    for character in text:
        if (
            unicodedata.category(character) in {"Cc", "Zl", "Zp"}
            or unicodedata.bidirectional(character) in _BIDI_CONTROLS
        ):
            raise ValueError("Text should be one line, with no control character")
    return text


def _visible(name: str) -> str:
    if name and not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS for c in name):
        raise PydanticCustomError("invisible", "A name should have a character that can be seen")
    return name


def _calendar_day(value: object) -> object:
    """Left to itself, pydantic would also take a number of seconds for a date."""
    if type(value) is date or (isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value)):
        return value
    raise ValueError("A date should be written YYYY-MM-DD")


TypedCard = Annotated[
    str,
    AfterValidator(Card),
    Field(description="A card as people type it: `QS`, `qs`, `10d`, `♠Q`, `D♠`.", examples=["QS"]),
]
CardCode = Annotated[str, Field(pattern="^[2-9TJQKA][CDHS]$", examples=["QS"])]
ONE_A_SEAT = Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)
SeatNumber = Annotated[int, Field(ge=0, le=MAX_PLAYERS - 1)]
AskedSeat = Annotated[StrictInt, Field(ge=0, le=MAX_PLAYERS - 1)]
BySeat = Annotated[list[int], ONE_A_SEAT]
Version = Annotated[StrictInt, Field(ge=0)]
Strength = Annotated[
    StrictInt, Field(ge=1, le=FULL_STRENGTH, exclude_if=lambda value: value == FULL_STRENGTH)
]
Day = Annotated[date, BeforeValidator(_calendar_day)]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=MAX_NAME),
    AfterValidator(_one_line),
    AfterValidator(_visible),
]
Title = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TITLE),
    AfterValidator(_one_line),
    AfterValidator(_visible),
]
Seed = Annotated[
    str, StringConstraints(min_length=1, max_length=MAX_SEED), AfterValidator(_one_line)
]
PbnDeal = Annotated[
    str,
    Field(
        max_length=MAX_DEAL,
        examples=["N:AKJT3.T3.73.QT52 98.QJ754.AQT95.6 Q42.A9.K862.9874 765.K862.J4.AKJ3"],
    ),
]
_DealList = Annotated[list[PbnDeal], Field(max_length=MAX_DEALS)]
_PbnFile = Annotated[str, Field(max_length=MAX_FILE)]
_AS_LIST, _AS_FILE = TypeAdapter[list[str]](_DealList), TypeAdapter[str](_PbnFile)


def _list_or_file(value: object) -> object:
    """Pydantic would report a fault against both forms, under their types' names."""
    return (_AS_FILE if isinstance(value, str) else _AS_LIST).validate_python(value)


Deals = Annotated[
    _DealList | _PbnFile,
    BeforeValidator(_list_or_file),
    # One schema of two types, since the description keeps `anyOf` for what may be null.
    WithJsonSchema(_AS_LIST.json_schema() | _AS_FILE.json_schema() | {"type": ["array", "string"]}),
]


class Model(BaseModel):
    """Something that the server sends. Later releases may add fields."""

    model_config = ConfigDict(use_attribute_docstrings=True)


class Request(Model):
    """Something that a client sends. A misspelt field is refused rather than ignored."""

    model_config = ConfigDict(extra="forbid")


class Play(Model):
    """A card played by a seat."""

    seat: SeatNumber
    """Who played."""
    card: CardCode
    """The card."""


def _rule(name: str, standard: object) -> Any:
    option = OPTIONS[name]
    limits = ("min_length", "max_length") if option.choices else ("ge", "le")
    bounds: dict[str, Any] = dict(zip(limits, option.bounds or (), strict=False))
    return Field(
        standard,
        description=option.description,
        strict=None if option.choices else True,
        exclude_if=lambda value: not is_written(name, value),
        **bounds,
    )


# A type checker cannot see fields that are made at run time, so it reads the engine's.
if TYPE_CHECKING:
    _RuleFields = RuleFields
else:
    _RuleFields = create_model(
        "RuleFields", **{f.name: (f.type, _rule(f.name, f.default)) for f in fields(RuleFields)}
    )


class HouseRules(_RuleFields, Request):  # type: ignore[misc]  # Only the engine's are frozen.
    """The rules of a game. The defaults are the standard game."""


def in_force(rules: HouseRules | None) -> Rules:
    """Raises BadRulesError if two of them do not go together."""
    return Rules(**rules.model_dump()) if rules else Rules()


def _coherent(rules: HouseRules) -> HouseRules:
    in_force(rules)
    return rules


AskedRules = Annotated[HouseRules, AfterValidator(_coherent)]
