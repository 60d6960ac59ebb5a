"""An outside bot for the arena: it passes its highest cards, and ducks whatever it can.

Usage: python bot.py [9000]
Then:  coeurs arena http://127.0.0.1:9000/ medium --deals 100
"""

import sys

import uvicorn
from fastapi import FastAPI

from coeurs.api.models.advice import AdviceRequest
from coeurs.engine import Card, Position

app = FastAPI()


def choose(position: Position) -> list[Card]:
    """Three cards to pass, or one to play."""
    cards = sorted(position.legal, key=lambda card: card.rank)
    if position.must_pass:
        return cards[-3:]
    if not position.trick:
        return cards[:1]
    led = position.trick[0].card.suit
    top = max(play.card.rank for play in position.trick if play.card.suit == led)
    losers = [card for card in cards if card.suit != led or card.rank < top]
    return losers[-1:] or cards[:1]


@app.post("/")
async def answer(body: AdviceRequest) -> dict[str, list[str]]:
    return {"cards": [*choose(body.position())]}


if __name__ == "__main__":
    uvicorn.run(app, port=int(sys.argv[1]) if sys.argv[1:] else 9000, access_log=False)
