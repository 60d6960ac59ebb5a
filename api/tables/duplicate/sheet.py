"""The standings as a CSV file, written as a spreadsheet in each language expects it."""

import csv
import io
import re
from collections.abc import Iterable

from coeurs.engine.words import Language, Text

_SEPARATOR = Text(",", ";")
_DECIMAL_MARK = Text(".", ",")
_HEADINGS = Text("place name percent hands", "place nom pourcentage mains")
# A cell can also begin inside a name, if the file is opened with another separator than its own.
# Some spreadsheets read the full-width signs as the plain ones.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=[,;\t\r\n]))(?=[\s"]*[-+=@\uff0d\uff0b\uff1d\uff20])')


def standings_csv(lines: Iterable[tuple[int, str | None, float, int]], language: Language) -> bytes:
    """Each line is a place, a name, a percent and a number of hands."""
    text = io.StringIO()
    sheet = csv.writer(text, delimiter=_SEPARATOR.said_in(language))
    sheet.writerow(_HEADINGS.said_in(language).split())
    for place, name, percent, hands in lines:
        figure = f"{percent:.2f}".replace(".", _DECIMAL_MARK.said_in(language))
        sheet.writerow((place, _BEFORE_A_FORMULA.sub("'", name or ""), figure, hands))
    # Without the byte order mark, Excel reads UTF-8 as the system's old code page.
    return text.getvalue().encode("utf-8-sig")
