"""Whether a scripted player reaches their level's rating in 50 rated games, on a real server.

Run it with `python -m bench.rating medium hard`. The player chooses as that computer does, and
always takes the opponents that the server suggests. It exits with 1 if the level's fixed rating is
outside the player's interval, which honest intervals allow one time in twenty at most.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from coeurs.api.models.ratings import Rating
from coeurs.api.tables.computer_ratings import COMPUTER_RATINGS
from coeurs.bots import choose
from coeurs.bots.arena.computers import COMPUTERS
from coeurs.client import Client, GameView
from coeurs.engine import Card, Play
from coeurs.engine.cards import Cards, in_order
from coeurs.engine.knowledge import told
from coeurs.engine.position import Position
from tests.servers import Server


def position_in(game: GameView) -> Position:
    def cards(codes: list[str]) -> Cards:
        return tuple(map(Card, codes))

    plays = [*(play for trick in game.tricks for play in trick.plays), *game.trick]
    own = [play.card for play in plays if play.seat == game.seat]
    return told(
        seat=game.seat,
        direction=game.pass_direction,
        dealt=in_order(cards([*{*game.hand, *own, *game.passed} - {*game.received}])),
        passed=cards(game.passed),
        received=cards(game.received),
        plays=[Play(play.seat, Card(play.card)) for play in plays],
        totals=tuple(game.totals),
        hand_number=game.hand_number,
    )


def rating_after(client: Client, name: str, games: int) -> Rating:
    for _ in range(games):
        against = client.opponents().suggested
        game = client.new_game(against.level, strength=against.strength, rated=True)
        while game.phase != "over":
            cards = choose(position_in(game), *COMPUTERS[name])
            game = (
                client.pass_cards(game, cards) if cards[1:] else client.play(game, cards[0])
            ).game
        rating = client.rating_change(game.id).rating
        if rating.games % 10 == 0:
            print(
                f"{name}, after {rating.games} games: {rating.value} ± {rating.margin}", flush=True
            )
    return rating


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="+", choices=COMPUTER_RATINGS)
    parser.add_argument("--games", type=int, default=50)
    options, missed = parser.parse_args(), False
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        for name in options.levels:
            with Client(server.url) as client:
                rating, fixed = rating_after(client, name, options.games), COMPUTER_RATINGS[name][0]
            inside = abs(rating.value - fixed) <= rating.margin
            print(f"{name}'s own {fixed} is {'inside' if inside else 'outside'} the interval")
            missed |= not inside
    sys.exit(missed)


if __name__ == "__main__":
    main()
