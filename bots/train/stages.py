"""The stages of Expert's training. Each gives its weights for so many hands and a seed."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from rich.progress import track

from coeurs.bots.kernel import features, styles
from coeurs.bots.kernel.imitation import imitate
from coeurs.bots.kernel.learning import Table, descend, study
from coeurs.bots.kernel.machine import WIDTH, Network, Networks
from coeurs.bots.kernel.policy import UNIT
from coeurs.bots.kernel.tells import TELLS, learn_tells
from coeurs.bots.train.dealers import Dealer, Games, standard_games, variant_games
from coeurs.bots.train.examples import examples
from coeurs.bots.weights import Stage, load, networks_of, paired

WORKERS = 2
IN_COMPANY = 0.4
"""The share of hands that a policy learns from at a table of mixed styles."""
READINGS = 5
"""How many times the imitations go through their examples."""
WARM_UP = 200
"""The steps over which a course's rate rises from nothing."""
TELLS_RATE, TELLS_BATCH = 0.03, 512


class Course(NamedTuple):
    rate: float
    largest: int
    """The largest weight, so that a sum of all the rows that are on fits 16 bits."""
    batch: int
    """Hands for each worker between two steps."""
    temperature: tuple[float, float] = 1.0, 0.6
    """At the start and at the end, in points: how far self-play strays from its best card."""
    passes: float = 0.15
    """The share of passed cards that are studied."""


FROM_NOTHING = Course(0.007, 1000, 128, (2.0, 0.6))
FOR_IMITATIONS = Course(0.01, 900, 32)
FOR_COMPANY = Course(0.003, 930, 256, (0.5, 0.3), 0.4)
FOR_VARIANTS = Course(0.004, 780, 128, (1.0, 0.5))

Jobs = Callable[[float], list[Callable[[Table], None]]]
"""Given how far the course has gone, one job for each worker, which adds to a slope."""


def first(hands: int, seed: int) -> Network:
    """From nothing, by self-play."""
    luck, exact = np.random.default_rng(seed), np.zeros((styles.ROWS, WIDTH), np.float32)
    # Other rows start at zero, so those that no position turns on cost nothing in the file.
    exact[features.STAGE[0] : features.TAKEN[0]] = luck.normal(0, 0.1, WIDTH)
    exact[features.OUTPUT[0] : features.ROWS] = luck.normal(0, 0.2, WIDTH)
    dealer = Dealer(standard_games(), luck, clueless=True)
    return _by_play(paired(), exact, dealer, FROM_NOTHING, hands, luck)


def imitations(hands: int, seed: int) -> Network:
    """They begin with the first policy's hidden layer."""
    luck, networks = np.random.default_rng(seed), paired(load(Stage.FIRST.path))
    dealt, moves = examples(networks, hands, luck)

    def jobs(_: float) -> list[Callable[[Table], None]]:
        batches = luck.integers(hands, size=(WORKERS, FOR_IMITATIONS.batch))
        return [partial(imitate, networks, dealt[batch], moves[batch]) for batch in batches]

    return _follow(FOR_IMITATIONS, READINGS * hands, jobs, _exact(Stage.FIRST), networks[1])


def policy(hands: int, seed: int) -> Network:
    """The first policy goes on, and learns to suit its company."""
    return _going_on(Stage.FIRST, standard_games(), FOR_COMPANY, hands, seed)


def variants(hands: int, seed: int) -> Network:
    return _going_on(Stage.POLICY, variant_games(), FOR_VARIANTS, hands, seed)


def tells(hands: int, seed: int) -> NDArray[np.float16]:
    """So many hands of the standard game, and as many of the variants."""
    luck, table = np.random.default_rng(seed), np.zeros((TELLS, styles.STYLES), np.float32)
    rates = np.linspace(TELLS_RATE, 0, max(hands // TELLS_BATCH, 1), endpoint=False)
    for stage, games in (Stage.POLICY, standard_games()), (Stage.VARIANTS, variant_games()):
        dealer = Dealer(games, luck)
        for rate in track(rates, "Training"):
            dealt, own_seed = dealer.deal(TELLS_BATCH), int(luck.integers(2**32))
            learn_tells(networks_of(stage), dealt, rate, own_seed, table)
    return table.astype(np.float16)


TRAINERS: dict[Stage, Callable[[int, int], NDArray[Any]]] = {
    Stage.FIRST: first,
    Stage.IMITATIONS: imitations,
    Stage.POLICY: policy,
    Stage.VARIANTS: variants,
    Stage.TELLS: tells,
}


def _exact(stage: Stage) -> Table:
    return load(stage.path).astype(np.float32) / np.float32(UNIT)


def _going_on(start: Stage, games: Games, course: Course, hands: int, seed: int) -> Network:
    luck, networks = np.random.default_rng(seed), paired(0, load(Stage.IMITATIONS.path))
    return _by_play(networks, _exact(start), Dealer(games, luck, IN_COMPANY), course, hands, luck)


def _by_play(
    networks: Networks,
    exact: Table,
    dealer: Dealer,
    course: Course,
    hands: int,
    luck: np.random.Generator,
) -> Network:
    def jobs(done: float) -> list[Callable[[Table], None]]:
        temperature = float(np.interp(done, (0, 1), course.temperature))
        seeds = luck.integers(2**32, size=WORKERS)
        deals = [dealer.deal(course.batch) for _ in seeds]
        return [
            partial(study, networks, dealt, temperature, course.passes, seed)
            for dealt, seed in zip(deals, seeds, strict=True)
        ]

    return _follow(course, hands, jobs, exact, networks[0])


def _follow(course: Course, hands: int, jobs: Jobs, exact: Table, network: Network) -> Network:
    """Each worker has its own seed and its own slope, so their timing changes nothing."""
    mean, square = np.zeros((2, *exact.shape), np.float32)
    slopes = np.zeros((WORKERS, *exact.shape), np.float32)
    steps = max(hands // (WORKERS * course.batch), 1)
    with ThreadPoolExecutor(WORKERS) as pool:
        for step in track(range(steps), "Training"):
            done = step / steps
            rate = course.rate * min(step / WARM_UP, 1) * (1 - done)
            descend(exact, slopes, mean, square, rate, course.largest, network)
            for job in [pool.submit(*work) for work in zip(jobs(done), slopes, strict=True)]:
                job.result()
    return network
