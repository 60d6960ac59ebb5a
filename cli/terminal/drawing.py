"""The table, the hand and the scores as Rich draws them. No text here is ever read as markup."""

from math import ceil

from rich import box
from rich.align import Align
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from coeurs.api.models.fields import in_force
from coeurs.cli.terminal import company, friend_words, words
from coeurs.cli.terminal.scene import View, laid_out, name_of, own_seat
from coeurs.client import GameView
from coeurs.engine import rule_book
from coeurs.engine.words import Language

CARD_WIDTH = 5
NAME_WIDTH = 24
SCORE_ROWS = 12
"""Only the latest hands are listed, so that the scores fit a small screen."""

_SCORE_COLUMNS = {5: (0, 13), 6: (0, 11)}
"""The margin and the width with which that many names fit in 80 columns."""
_SUITS = {"C": "bold", "S": "bold", "D": "bold red", "H": "bold red"}


def title(game: View, language: Language) -> Rule:
    facts = (words.TITLE_OF if game.rules.hands else words.TITLE).filled(
        hand=game.hand_number,
        direction=words.DIRECTIONS[game.pass_direction],
        target=game.rules.target,
        hands=game.rules.hands or 0,
    )
    parts = [words.LOBBY if game.phase == "waiting" else facts]
    parts += [words.HEARTS_BROKEN] * game.hearts_broken
    parts += [friend_words.WATCHERS.filled(count=game.watchers)] * bool(game.watchers)
    return Rule(Text(" · ".join(["Cœurs", *(p.said_in(language) for p in parts)])), style="green")


def table(game: View, language: Language, width: int) -> RenderableType:
    """The player is at the bottom, and each card of the trick lies before its seat."""
    near, *others = _from_the_bottom(game)
    each_side = len(others) // 2
    on_left, on_right = others[:each_side][::-1], others[-each_side:]
    far = others[each_side:-each_side]
    played = {seat: Text("\n\n") for seat in range(len(game.seats))} | {
        play.seat: _card(play.card, language) for play in game.trick
    }
    above, below = played[far[0]] if far else Text(), played[near]
    side = max(1, min(NAME_WIDTH, (width - 3 * CARD_WIDTH - 4) // 2))
    grid = Table.grid(padding=(0, 1))
    grid.add_column(width=side, justify="right", vertical="middle")
    for _ in range(3):
        grid.add_column(width=CARD_WIDTH, vertical="middle")
    grid.add_column(width=side, vertical="middle")
    middles = [above, below] if each_side > 1 else [Group(above, below)]
    for left, middle, right in zip(on_left, middles, on_right, strict=True):
        first, last = (Text("\n").join(_seat(game, seat, language)) for seat in (left, right))
        grid.add_row(first, played[left], middle, played[right], last)
    *top, bottom = (Text("  ").join(_seat(game, seat, language)) for seat in (*far, near))
    return Group(*map(Align.center, top), Align.center(grid), Align.center(bottom))


def hand(game: GameView, language: Language, width: int) -> RenderableType:
    """A legal card is raised and has a double border, so that it shows without colour too."""
    cards = [
        Padding(_card(card, language, legal=True), (0, 0, 1, 0))
        if card in game.legal
        else Padding(_card(card, language, dim=bool(game.legal)), (1, 0, 0, 0))
        for card in laid_out(game.hand)
    ]
    needed = ceil(len(cards) / max(1, width // CARD_WIDTH))
    if not needed:
        return Text("\n\n\n")
    rows, per_row = [], ceil(len(cards) / needed)
    for start in range(0, len(cards), per_row):
        row = Table.grid()
        row.add_row(*cards[start : start + per_row])
        rows.append(Align.center(row))
    return Group(*rows)


def scores(game: View, language: Language) -> RenderableType:
    seats, rules = _from_the_bottom(game), in_force(game.rules)
    margin, widest = _SCORE_COLUMNS.get(rules.players, (1, 14))
    sheet = Table(box=box.SIMPLE_HEAD, padding=(0, margin))
    sheet.add_column(Text(words.HAND.said_in(language)), justify="right")
    for seat in seats:
        name = Text(name_of(game, seat).said_in(language))
        sheet.add_column(name, justify="right", max_width=widest, no_wrap=True)
    for number, row in list(enumerate(game.scores, 1))[-SCORE_ROWS:]:
        sheet.add_row(str(number), *(str(row[seat]) for seat in seats))
    lowest, totals = min(game.totals), [game.totals[seat] for seat in seats]
    cells = [Text(str(total), "green" if total == lowest else "") for total in totals]
    sheet.add_row(words.TOTAL.said_in(language), *cells, style="bold")
    # Without it, a total that is not the sum of its column would look wrong.
    if rules.exact_reset and (why := rule_book.sentence(rules, "exact_reset")):
        return Group(Align.center(sheet), Align.center(sentence(why.said_in(language), "dim")))
    return Align.center(sheet)


def sentence(text: str, style: str = "") -> Text:
    """With its red cards in red."""
    said = Text(words.harmless(text), style)
    said.highlight_regex(r"\w*[♦♥]", "red")
    return said


def _card(card: str, language: Language, legal: bool = False, dim: bool = False) -> Panel:
    return Panel(
        Text(words.faces([card], language), _SUITS[card[1]], justify="right"),
        box.DOUBLE if legal else box.ROUNDED,
        style="dim" if dim else "",
        border_style="bold yellow" if legal else "",
        width=CARD_WIDTH,
        padding=0,
    )


def _seat(game: View, seat: int, language: Language) -> list[Text]:
    """Its name with what it is, then its points."""
    if seat in game.open_seats:
        return [Text(company.open_seat(game, seat).said_in(language), "dim")]
    status = words.level(game.seats[seat].kind, game.strength)
    if seat in game.covered or seat in game.resigned:
        status = words.COVERED
    elif not status and seat != own_seat(game) and seat not in game.connected:
        status = words.AWAY
    elif game.phase == "waiting" and seat == game.host:
        status = friend_words.HOST
    aside = Text(f" ({status.said_in(language)})" if status else "", "dim")
    name = Text(name_of(game, seat).said_in(language))
    name.truncate(NAME_WIDTH - len(aside), overflow="ellipsis")
    name.stylize("bold yellow" if seat in game.waiting_for else "bold")
    rules, own = in_force(game.rules), own_seat(game)
    if own is not None and seat != own and seat in rules.side(own):
        aside.append(f" · {words.PARTNER.said_in(language)}", "not dim green")
    tally = words.TALLY.filled(
        points=rules.pooled(tuple(game.points))[seat], total=game.totals[seat]
    )
    return [name + aside] + [Text(tally.said_in(language))] * (game.phase != "waiting")


def _from_the_bottom(game: View) -> list[int]:
    seats, own = list(range(len(game.seats))), own_seat(game) or 0
    return seats[own:] + seats[:own]
