"""A match is made of bouts that share nothing: duplicate deals, or whole games."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from coeurs import bots
from coeurs.bots import Level
from coeurs.bots.arena import functions, outside
from coeurs.bots.arena.computers import COMPUTERS
from coeurs.engine.dealing import deal
from coeurs.engine.game import apply, new_game
from coeurs.engine.hand import Hand, Move, advance, new_hand
from coeurs.engine.position import position
from coeurs.engine.records import hand_record, hands_record
from coeurs.engine.rules import STANDARD, Rules, pass_direction
from coeurs.engine.scoring import moon

A, B = 0, 1

Seating = tuple[int, ...]
"""The side, A or B, in each seat."""


class Match(NamedTuple):
    """Each side names a computer, a function or a URL, which has `patience` seconds to answer."""

    sides: tuple[str, str]
    seed: str
    patience: float
    rules: Rules = STANDARD
    recorded: bool = False

    def warm_up(self) -> None:
        """Compile before any clock runs."""
        if any(side.startswith(Level.EXPERT) for side in self.sides):
            bots.warm_up()


class Timing(NamedTuple):
    """The seconds that one choice took. It is `real` if there was more than one legal card."""

    real: bool
    cpu: float | None
    wall: float | None


@dataclass
class Tally:
    """What one side did in a bout. A hand counts once for each seat that the side held.

    Those who tie for a game share its win, so that each game is worth one.
    """

    hands: int = 0
    points: int = 0
    moons: int = 0
    wins: float = 0
    timings: list[Timing] = field(default_factory=list)
    records: list[dict[str, Any]] = field(default_factory=list)
    """In a recorded match, those of the hands in which the side held seat 0."""


Bout = tuple[Tally, Tally]


def play_deal(match: Match, number: int) -> Bout:
    """Deal `number` (from 1) of the seed, twice, with the sides swapped."""
    return asyncio.run(_Referee(match).duplicate(number))


def play_game(match: Match, number: int) -> Bout:
    """Game `number` (from 1): A, alone or as a pair, against B. A moves one seat each game."""
    return asyncio.run(_Referee(match).game(number))


class _Referee:
    def __init__(self, match: Match) -> None:
        self._match, self._bout = match, (Tally(), Tally())
        self._client = outside.connect()

    async def duplicate(self, number: int) -> Bout:
        rules = self._match.rules
        cards = deal(self._match.seed, number, rules)
        dealt = new_hand(cards, pass_direction(rules, number), rules)
        async with self._client:
            for sides in (A, B), (B, A):
                hand, seating = dealt, tuple(sides[seat % 2] for seat in rules.seats)
                while not hand.board.finished:
                    hand = advance(hand, await self._move(hand, seating))
                self._score([hand], seating)
        return self._bout

    async def game(self, number: int) -> Bout:
        rules = self._match.rules
        seating = tuple(A if seat in rules.side(number - 1) else B for seat in rules.seats)
        game = new_game(f"{self._match.seed}:{number}", rules)
        async with self._client:
            while game.winner is None:
                game = apply(game, await self._move(game.hand, seating))
        self._score(game.finished, seating)
        for seat in game.winners:
            self._bout[seating[seat]].wins += 1 / len(game.winners)
        return self._bout

    async def _move(self, hand: Hand, seating: Seating) -> Move:
        seat = hand.waiting_for[0]
        known, side = position(hand, seat), self._match.sides[seating[seat]]
        real = len(known.legal) > 1
        if side in COMPUTERS:
            start = time.thread_time()
            cards = bots.choose(known, *COMPUTERS[side])
            timing = Timing(real, time.thread_time() - start, None)
        elif functions.is_function(side):
            cards, seconds = functions.call(side, known)
            timing = Timing(real, seconds, None)
        else:
            start = time.perf_counter()
            cards, cpu = await outside.ask(self._client, side, known, self._match.patience)
            timing = Timing(real, cpu, time.perf_counter() - start)
        self._bout[seating[seat]].timings.append(timing)
        return known.move(cards)

    def _score(self, hands: Sequence[Hand], seating: Seating) -> None:
        for hand in hands:
            for seat, points in enumerate(hand.scores):
                tally = self._bout[seating[seat]]
                tally.hands += 1
                tally.points += points
                tally.moons += seat == moon(hand.board)
        if self._match.recorded:
            # A hand record on its own is read under the standard rules.
            rules, seats = self._match.rules, {"sides": ["AB"[side] for side in seating]}
            records = [hands_record(hands, rules)] if rules.unusual else map(hand_record, hands)
            self._bout[seating[0]].records += (record | seats for record in records)
