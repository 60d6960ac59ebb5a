"""Duplicate scoring: each result is compared with those of the others who held the same cards."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from math import lcm
from typing import Generic, NamedTuple, TypeVar

Entrant = TypeVar("Entrant", bound=Hashable)


class Played(NamedTuple, Generic[Entrant]):
    """A hand that a person played themselves, to its end."""

    entrant: Entrant
    round: int
    hand: int
    seat: int
    result: float


class Standing(NamedTuple, Generic[Entrant]):
    entrant: Entrant
    place: int
    percent: float
    hands: int


def result_of(scores: Sequence[int], seat: int) -> float:
    """A seat's score less the mean of the other seats'.

    It is one division of whole numbers, so results that are equal are the same float.
    """
    return (scores[seat] * len(scores) - sum(scores)) / (len(scores) - 1)


def shares(results: Iterable[float]) -> dict[float, Fraction]:
    """What each of the results made with the same cards earns, from 0 to 1."""
    counts = Counter(results)
    compared = counts.total() - 1
    if not compared:
        return dict.fromkeys(counts, Fraction(1, 2))
    earned, worse = {}, 0
    for result in sorted(counts, reverse=True):
        earned[result] = Fraction(2 * worse + counts[result] - 1, 2 * compared)
        worse += counts[result]
    return earned


def standings(
    entrants: Iterable[Entrant], played: Iterable[Played[Entrant]], due: int | None = None
) -> list[Standing[Entrant]]:
    """Best first, and equals in the order of `entrants`. Anyone else's results are left out.

    `due` is the number of hands in a closed tournament, where each one not played counts 0.
    Until then a percent is over the hands played, and is 0 before the first.
    """
    hands = dict.fromkeys(entrants, 0)
    by_cards: dict[tuple[int, int, int], list[Played[Entrant]]] = defaultdict(list)
    for each in played:
        if each.entrant in hands:
            hands[each.entrant] += 1
            by_cards[each.round, each.hand, each.seat].append(each)

    # Floats would part two equal sums, and fractions are slow to add: so count in a unit that
    # makes every share, and every mean of shares, a whole number.
    counted = {entrant: due or count or 1 for entrant, count in hands.items()}
    whole = 2 * lcm(*(len(same) - 1 or 1 for same in by_cards.values())) * lcm(*counted.values())
    sums = dict.fromkeys(hands, 0)
    for same in by_cards.values():
        earned = shares(each.result for each in same)
        units = {result: whole // s.denominator * s.numerator for result, s in earned.items()}
        for each in same:
            sums[each.entrant] += units[each.result]
    means = {entrant: total // counted[entrant] for entrant, total in sums.items()}

    places: dict[int, int] = {}
    ranked = []
    for rank, entrant in enumerate(sorted(means, key=means.__getitem__, reverse=True), 1):
        mean = means[entrant]
        place = places.setdefault(mean, rank)
        ranked.append(Standing(entrant, place, 100 * mean / whole, hands[entrant]))
    return ranked
