"""A whole game: pass the highest cards, and play the lowest.

Usage: python game.py [http://127.0.0.1:8000]
"""

import sys

from coeurs.client import Client
from coeurs.engine import Card

with Client(*sys.argv[1:2]) as client:
    game = client.new_game("hard")
    while game.phase != "over":
        cards = sorted(game.legal, key=lambda card: Card(card).rank)
        if game.phase == "passing":
            game = client.pass_cards(game, cards[-3:]).game
        else:
            game = client.play(game, cards[0]).game
    print(f"Seat {game.winner} wins: {game.totals}")
