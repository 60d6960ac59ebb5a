"""Reading JSON values one after another, however the file was saved and laid out."""

import io
import json
import re
import reprlib
from collections.abc import Generator, Iterator
from enum import Enum, auto

MAX_VALUE_LENGTH = 32_000_000
"""In characters, for a line too. A file may hold any number of values."""

# Files joined end to end have byte-order marks in the middle.
_GAP = re.compile(r"[\s\ufeff]*")


class BadJsonError(ValueError):
    """The text is not JSON, or is ambiguous. The message begins with the line."""


class _Place(Enum):
    """Where the reader is, in or around a list of values."""

    OUTSIDE = auto()
    OPENED = auto()
    AFTER_ITEM = auto()
    AFTER_COMMA = auto()


_PUNCTUATION = {
    (_Place.OUTSIDE, "["): _Place.OPENED,
    (_Place.OPENED, "]"): _Place.OUTSIDE,
    (_Place.AFTER_ITEM, "]"): _Place.OUTSIDE,
    (_Place.AFTER_ITEM, ","): _Place.AFTER_COMMA,
}


def read_values(file: io.BufferedReader) -> Iterator[tuple[int, object]]:
    """Each value of the file, or each item of one that is a list, after its first line's number."""
    if len(file.peek(4)) < 4:
        # A pipe has given too little to tell the encoding by. A second buffer waits for more.
        file = io.BufferedReader(file)
    # A stray byte is harmless in a field that nobody reads, and is refused anywhere else.
    with io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), "replace") as text:
        line, place, unfinished = 1, _Place.OUTSIDE, ""
        # Whole lines. Doubling an unfinished value before each new try keeps the time linear.
        while more := text.read(len(unfinished)) + (last := text.readline(MAX_VALUE_LENGTH + 1)):
            if len(last) > MAX_VALUE_LENGTH:
                raise _too_long(line)
            line, place, unfinished = yield from _whole_values(unfinished + more, line, place)
            if len(unfinished) > MAX_VALUE_LENGTH:
                raise _too_long(line)
    if unfinished:
        raise BadJsonError(f"line {line}: the file ends in the middle of this record")
    if place is not _Place.OUTSIDE:
        raise BadJsonError(f"line {line}: the file ends before its list is closed")


def _whole_values(
    text: str, line: int, place: _Place
) -> Generator[tuple[int, object], None, tuple[int, _Place, str]]:
    """Yield the values that `text` completes, and return the rest after where it begins."""
    start = end = 0
    while True:
        previous, start = start, _after_gap(text, end)
        line += text.count("\n", previous, start)
        if further := _PUNCTUATION.get((place, text[start : start + 1])):
            place, end = further, start + 1
            continue
        try:
            if place is _Place.AFTER_ITEM:
                raise json.JSONDecodeError("Expecting ',' or ']'", text, start)
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # No token spans two lines, so a value that is merely unfinished fails at the very end.
            if error.pos == len(text):
                return line, place, text[start:]
            raise _broken(error, start, line) from error
        except RecursionError as error:
            raise BadJsonError(f"line {line}: lists or objects are nested too deeply") from error
        except BadJsonError as error:
            raise BadJsonError(f"line {line}: {error}") from error
        except ValueError as error:
            raise BadJsonError(f"line {line}: a number has too many digits") from error
        if end - start > MAX_VALUE_LENGTH:
            raise _too_long(line)
        place = place if place is _Place.OUTSIDE else _Place.AFTER_ITEM
        yield line, value


def _after_gap(text: str, at: int) -> int:
    return gap.end() if (gap := _GAP.match(text, at)) else at


def _too_long(line: int) -> BadJsonError:
    limit = f"a record or a line may not exceed {MAX_VALUE_LENGTH:,} characters"
    return BadJsonError(f"line {line}: {limit}; put one record on each line")


def _broken(error: json.JSONDecodeError, start: int, first_line: int) -> BadJsonError:
    line = first_line + error.doc.count("\n", start, error.pos)
    found = error.doc[error.pos : error.pos + 20].partition("\n")[0]
    cause = error.msg.removesuffix(" at").lower() if found else "the line ends too soon"
    near = f" at {found!r}" if found else ""
    record = f", in the record that starts on line {first_line}" if line > first_line else ""
    return BadJsonError(f"line {line}, column {error.colno}: not JSON: {cause}{near}{record}")


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in pairs:
        if (first := fields.setdefault(name, value)) is not value and first != value:
            raise BadJsonError(f"{reprlib.repr(name)} is given twice, with different values")
    return fields


def _number(text: str) -> float:
    """Some programs write every number with a point."""
    return int(number) if (number := float(text)).is_integer() else number


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_number)
