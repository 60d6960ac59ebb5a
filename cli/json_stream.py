"""Reading JSON values one after another, however the file was saved and laid out."""

import io
import json
import re
import reprlib
from collections.abc import Generator, Iterator

MAX_VALUE_LENGTH = 32_000_000
"""In characters. A file may hold any number of values."""

# Files joined end to end have byte-order marks in the middle.
_GAP = re.compile(r"[\s\ufeff]*")


class BadJsonError(ValueError):
    """The text is not JSON, or is ambiguous. The message begins with the line."""


def read_values(file: io.BufferedReader) -> Iterator[tuple[int, object]]:
    """Each value of the file, after the number of the line on which it starts."""
    # A stray byte is harmless in a field that nobody reads, and is refused anywhere else.
    with io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), "replace") as text:
        line, unfinished = 1, ""
        while more := _read_lines(text, len(unfinished)):
            line, unfinished = yield from _whole_values(unfinished + more, line)
            if len(unfinished) > MAX_VALUE_LENGTH:
                raise _too_long(line)
    if unfinished:
        raise BadJsonError(f"line {line}: the file ends in the middle of this record")


def _read_lines(text: io.TextIOWrapper, at_least: int) -> str:
    """Whole lines. Doubling an unfinished value before each new try keeps the time linear."""
    return text.read(at_least) + text.readline(MAX_VALUE_LENGTH + 1)


def _whole_values(text: str, line: int) -> Generator[tuple[int, object], None, tuple[int, str]]:
    """Yield the values that `text` completes, and return the rest with its line."""
    start = end = 0
    while True:
        previous, start = start, _after_gap(text, end)
        line += text.count("\n", previous, start)
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # No token spans two lines, so a value that is merely unfinished fails at the very end.
            if error.pos == len(text) or len(text) - start > MAX_VALUE_LENGTH:
                return line, text[start:]
            raise _broken(error, start, line) from error
        except RecursionError as error:
            raise BadJsonError(f"line {line}: lists or objects are nested too deeply") from error
        except BadJsonError as error:
            raise BadJsonError(f"line {line}: {error}") from error
        except ValueError as error:
            raise BadJsonError(f"line {line}: a number has too many digits") from error
        if end - start > MAX_VALUE_LENGTH:
            raise _too_long(line)
        yield line, value


def _after_gap(text: str, at: int) -> int:
    return gap.end() if (gap := _GAP.match(text, at)) else at


def _too_long(line: int) -> BadJsonError:
    return BadJsonError(
        f"line {line}: a record may not exceed {MAX_VALUE_LENGTH:,} characters; put one on a line"
    )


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
        if fields.setdefault(name, value) != value:
            raise BadJsonError(f"{reprlib.repr(name)} is given twice, with different values")
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_object)
