"""The log: warnings and errors on standard error, with no secret in them.

Nothing logs a secret on purpose. But an exception's message may quote whatever it was handling,
so every line is searched for what has the form of one.
"""

import logging
import re

_SECRET = re.compile(
    r"""
    (?<![\w-]) [A-Za-z0-9_-]{43} (?![\w-])      # A token.
    | \b [0-9a-f]{32} \b                        # An invite, or a game's seed.
    | \b (?:[0-9A-Z]{4}-?){5} [0-9A-Z]{4} \b    # A transfer or recovery code.
    | (?<=input_value=) .* (?=,\ input_type=)   # What pydantic quotes, cut short in the middle.
    | (?<=://) [^/\s]+ (?=@)                    # The database's user and password.
    """,
    re.VERBOSE | re.ASCII,
)


class _Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub("[hidden]", super().format(record))


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
