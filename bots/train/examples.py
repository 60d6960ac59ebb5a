"""Hands played in the engine by the simpler levels, for the imitations to learn from."""

import numpy as np
from rich.progress import track

from coeurs.bots import Level, choose
from coeurs.bots.kernel.machine import Networks
from coeurs.bots.kernel.policy import opinion
from coeurs.bots.kernel.rules import MOST_SEATS, Hands, Ints
from coeurs.bots.kernel.styles import CARELESS, COUNTING, DUCKING, SHARP
from coeurs.bots.masks import blank_hand, cards_in, mask, own_hand
from coeurs.bots.train.dealers import all_games
from coeurs.engine.cards import DECK, Cards
from coeurs.engine.dealing import deal
from coeurs.engine.hand import advance, new_hand
from coeurs.engine.passing import PASS_SIZE
from coeurs.engine.position import Position, position

LEVELS = {COUNTING: Level.HARD, DUCKING: Level.MEDIUM, CARELESS: Level.EASY}
SHARES = {SHARP: 0.25, COUNTING: 0.4, DUCKING: 0.2, CARELESS: 0.15}
"""Sharp seats try for moons, and so show how the others meet them. Hard has the most to learn."""


def examples(networks: Networks, count: int, luck: np.random.Generator) -> tuple[Hands, Ints]:
    """The hands as dealt, with each seat's style, and their moves as masks."""
    games, seed = all_games(), f"examples-{luck.integers(2**32)}"
    hands, moves = [], np.zeros((count, MOST_SEATS + len(DECK)), np.int64)
    drawn = [[*games][n] for n in luck.choice(len(games), count, p=[*games.values()])]
    for number, (rules, way) in enumerate(track(drawn, "Playing")):
        hand = new_hand(deal(seed, number, rules), way, rules)
        styles = luck.choice([*SHARES], rules.players, p=[*SHARES.values()])
        hands.append(dealt := blank_hand(rules, way))
        dealt["held"][0, : rules.players] = [mask(cards) for cards in hand.deal]
        dealt["styles"][0, : rules.players], masks = styles, []
        while not hand.board.finished:
            known = position(hand, hand.waiting_for[0])
            level = LEVELS.get(styles[known.seat])
            cards = choose(known, level) if level else _sharply(networks, known)
            hand = advance(hand, known.move(cards))
            masks.append(mask(cards))
        moves[number, : len(masks)] = masks
    return np.concatenate(hands), moves


def _sharply(networks: Networks, known: Position) -> Cards:
    hand, chosen = own_hand(known), 0
    for _ in range(PASS_SIZE if known.must_pass else 1):
        worth = opinion(networks, hand)
        chosen |= 1 << int(worth.argmax())
        hand["held"][0, known.seat] &= ~chosen
        hand["passed"][0, known.seat] = chosen
    return cards_in(chosen)
