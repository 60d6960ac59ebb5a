"""Seating a live round, so that people meet new faces and each has someone to be compared with."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from math import inf
from random import Random

from coeurs.api.tables.duplicate.standings import Entrant

Round = Sequence[Sequence[Entrant | None]]
"""For each table, who has each seat. None is a computer."""

# The search ends as soon as nobody meets anyone twice. These bound it where that cannot be.
_SWEEPS = 60
_SWAPS_TRIED = 32
# A first repeat loses a new face, which matters more than how often an old one comes back.
_MET_BEFORE = 100
# Likewise, nobody to be compared with matters more than a seat that one has had before.
_ALONE_BEFORE = 100
# Products in the field of four elements, since products modulo 4 repeat.
_TIMES_IN_FOUR = (0, 0, 0, 0), (0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2)


def seat_round(
    entrants: Sequence[Entrant], players: int, earlier: Sequence[Round[Entrant]] = ()
) -> list[tuple[Entrant | None, ...]]:
    """As few tables of `players` as hold everyone, whose numbers of people differ by 1 at most.

    The earlier rounds may lack latecomers, and hold people who have left. The same arguments give
    the same seating, and keeping `entrants` in the order of their joining gives the best.
    """
    if not entrants:
        return []
    luck = Random(len(earlier))
    past = _Past(entrants, earlier)
    tables = _with_fewer_repeats(_by_design(len(entrants), players, len(earlier)), past.met, luck)
    seats = _seats_to_fill([len(table) for table in tables], players, len(earlier))
    lone = _lone_seats(seats)
    seated = []
    for people, filled in zip(tables, seats, strict=True):
        luck.shuffle(people)
        costs = [
            [
                past.sat[who][seat] + past.alone[who] * _ALONE_BEFORE * (seat in lone)
                for who in people
            ]
            for seat in filled
        ]
        order = _cheapest_order(costs)
        taken = {seat: entrants[people[n]] for seat, n in zip(filled, order, strict=True)}
        seated.append(tuple(map(taken.get, range(players))))
    return seated


class _Past:
    """What the earlier rounds gave each person, who is known by their index among the entrants."""

    def __init__(self, entrants: Sequence[Entrant], earlier: Sequence[Round[Entrant]]) -> None:
        index = {entrant: n for n, entrant in enumerate(entrants)}
        self.met: list[dict[int, int]] = [{} for _ in entrants]
        """The cost of sitting again with each person that they have met."""
        self.sat: list[Counter[int]] = [Counter() for _ in entrants]
        self.alone = [0] * len(entrants)
        for tables in earlier:
            seated = [
                {seat: index[who] for seat, who in enumerate(table) if who in index}
                for table in tables
            ]
            lone = _lone_seats(seated)
            for table in seated:
                for seat, who in table.items():
                    self.sat[who][seat] += 1
                    self.alone[who] += seat in lone
                for who, other in permutations(table.values(), 2):
                    self.met[who][other] = self.met[who].get(other, _MET_BEFORE) + 1


def _lone_seats(tables: Iterable[Iterable[int]]) -> set[int]:
    """The seat numbers that a person has at one table only."""
    counts = Counter(seat for seats in tables for seat in seats)
    return {seat for seat, count in counts.items() if count == 1}


def _by_design(people: int, players: int, rounds_played: int) -> list[list[int]]:
    """People stand in rows, one for each table, and each row moves on at its own pace.

    With four tables, or a prime number, that gives as many rounds without a repeat as there are
    tables, where a search that sees one round at a time soon corners itself.
    """
    count = -(-people // players)
    tables: list[list[int]] = [[] for _ in range(count)]
    for who in range(people):
        row, column = divmod(who, count)
        if count == 4:
            tables[column ^ _TIMES_IN_FOUR[row % 4][rounds_played % 4]].append(who)
        else:
            tables[(column + row * rounds_played) % count].append(who)
    return sorted(tables, key=len, reverse=True)


def _with_fewer_repeats(
    tables: list[list[int]], met: list[dict[int, int]], luck: Random
) -> list[list[int]]:
    """The best seating found by swapping people between tables."""
    table_of = {who: table for table in tables for who in table}
    everyone = range(len(met))

    def cost(who: int, place_of: int) -> int:
        return sum([met[who].get(other, 0) for other in table_of[place_of] if other != place_of])

    def swap(who: int, other: int) -> None:
        here, there = table_of[who], table_of[other]
        here[here.index(who)], there[there.index(other)] = other, who
        table_of[who], table_of[other] = there, here

    best, lowest, last = tables, inf, inf
    for _ in range(_SWEEPS):
        total = sum(cost(who, who) for who in everyone)
        if total < lowest:
            best, lowest = [table.copy() for table in tables], total
        if not total or len(tables) == 1:
            break
        if total == last:  # A dead end, which only a swap for the worse can leave.
            swap(*map(luck.choice, luck.sample(tables, 2)))
        last = total
        for who in luck.sample(everyone, len(everyone)):
            if not (before := cost(who, who)):
                continue
            gains = {
                other: before + cost(other, other) - cost(who, other) - cost(other, who)
                for other in luck.sample(everyone, min(len(everyone), _SWAPS_TRIED))
                if table_of[other] is not table_of[who]
            }
            if gains and gains[other := max(gains, key=gains.__getitem__)] >= 0:
                swap(who, other)
    return best


def _seats_to_fill(sizes: list[int], players: int, rounds_played: int) -> list[list[int]]:
    """The same seat numbers at every table, which turn by one each round. `sizes` descends."""
    seats = [[(rounds_played + n) % players for n in range(size)] for size in sizes]
    if len(sizes) > 2 and sizes[0] > sizes[1]:
        # Otherwise the extra person at the one fuller table would be compared with nobody.
        seats[-1][-1] = seats[0][-1]
    return seats


def _cheapest_order(costs: list[list[int]]) -> tuple[int, ...]:
    """Who to put in each seat, given each seat's cost for each person."""
    orders = permutations(range(len(costs)))
    return min(orders, key=lambda order: sum(costs[n][who] for n, who in enumerate(order)))
