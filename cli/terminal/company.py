"""What is said of the people at a table: who decides, who is late, who waits and who has won."""

from collections.abc import Iterable
from datetime import datetime

from coeurs.api.models import events
from coeurs.api.models.answers import Waiting
from coeurs.api.models.tables import Preview, Tally
from coeurs.cli.terminal import friend_words, words
from coeurs.cli.terminal.scene import View, called, name_of, own_seat
from coeurs.client import GameView, Update, WatcherUpdate, WatcherView
from coeurs.engine.words import Language, Text


def prompt(game: View) -> Text | None:
    """What someone who has no move to make can do, or is waiting for."""
    if isinstance(game, WatcherView):
        return friend_words.WATCHING[game.wish]
    if game.phase == "waiting":
        return friend_words.WAIT_AS_HOST if game.host == game.seat else friend_words.WAIT_AS_GUEST
    if game.seat in game.resigned:
        return friend_words.YOU_RESIGNED
    if game.seat in game.covered:
        return friend_words.ASK_RECLAIM
    if late := coverable(game):
        return friend_words.MAY_COVER.filled(names=_names(game, late))
    if not game.waiting_for:
        return None
    waiting = friend_words.WAIT_FOR.filled(names=_names(game, game.waiting_for))
    return words.joined([waiting, _next_cover(game)])


def coverable(game: GameView) -> list[int]:
    return [seat for seat in game.coverable if seat != game.seat]


def asking(game: View) -> Waiting | None:
    """The first watcher who asks for a computer's seat."""
    under_way = game.phase in ("passing", "playing")
    return next((each for each in game.waiting if each.wish == "seat" and under_way), None)


def request(game: View) -> Text | None:
    """What the host has to answer."""
    if game.host == own_seat(game) and (watcher := asking(game)):
        return friend_words.ASKS_FOR_SEAT.filled(name=called(watcher.name, friend_words.SOMEONE))
    return None


def news(before: View, update: Update | WatcherUpdate) -> list[Text]:
    """What to say of the changes that no event tells."""
    game, said = update.game, []
    swapped = any(isinstance(event, events.Swapped) for event in update.events)
    if game.host not in (None, before.host) and game.phase != "over" and not swapped:
        sentence = friend_words.YOU_HOST if game.host == own_seat(game) else friend_words.NEW_HOST
        said.append(sentence.filled(name=name_of(game, game.host or 0)))
    if isinstance(before, WatcherView):
        if isinstance(game, GameView):
            said.append(friend_words.ADMITTED)
        elif game.declined and not before.declined:
            said.append(friend_words.DECLINED)
    return said


def missed(update: Update, language: Language) -> list[Text]:
    """What a computer did in the player's seat: the hands that ended, and this hand's cards."""
    hands, passed, played = 0, list[str](), list[str]()
    for event in update.events:
        match event:
            case events.HandEnded():
                hands, passed, played = hands + 1, [], []
            case events.Passed(seat=update.game.seat, cards=list(cards)):
                passed = cards
            case events.Played(seat=update.game.seat):
                played.append(event.card)
    moves = (friend_words.PASSED_FOR_YOU, passed), (friend_words.PLAYED_FOR_YOU, played)
    return [friend_words.HANDS_MISSED.filled(count=hands)] * bool(hands) + [
        sentence.filled(cards=words.faces(cards, language)) for sentence, cards in moves if cards
    ]


def open_seat(game: View | Preview, seat: int) -> Text:
    return friend_words.HELD_SEAT if seat in game.held_seats else friend_words.FREE_SEAT


def sitter(game: View | Preview, seat: int) -> Text:
    """Who or what is in a seat."""
    if seat in game.open_seats:
        return open_seat(game, seat)
    name, level = name_of(game, seat), words.level(game.seats[seat].kind, game.strength)
    what = friend_words.HOST if seat == game.host else level
    return Text("{name} ({what})", "{name} ({what})").filled(name=name, what=what) if what else name


def reaction(game: View, seat: int, said: str) -> Text:
    return friend_words.SAYS.filled(name=name_of(game, seat), phrase=friend_words.REACTIONS[said])


def evening(tally: Tally) -> Text:
    wins = (
        words.joined(
            [
                words.YOU if line.you else called(line.name, friend_words.SOMEONE),
                Text(str(line.won), str(line.won)),
            ]
        )
        for line in tally.people
    )
    return friend_words.TALLY.filled(games=tally.games, wins=words.joined(wins, ", "))


def still_here(game: View) -> Text | None:
    others = [seat for seat in game.connected if seat != own_seat(game)]
    return friend_words.STILL_HERE.filled(names=_names(game, others)) if others else None


def _next_cover(game: GameView) -> Text | None:
    """A time of day stays true on a screen that is not redrawn each second."""
    times = [(at, seat) for seat, at in enumerate(game.coverable_at) if at and seat != game.seat]
    if not times:
        return None
    at, seat = min(times)
    time = f"{datetime.fromtimestamp(at / 1000).astimezone():%H:%M:%S}"
    return friend_words.COVER_AT.filled(name=name_of(game, seat), time=time)


def _names(game: View, seats: Iterable[int]) -> Text:
    return words.joined((name_of(game, seat) for seat in seats), ", ")
