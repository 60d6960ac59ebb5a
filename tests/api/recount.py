"""A tournament's standings counted the slow, plain way, with none of the server's code."""

from fractions import Fraction


def recount(entrants, hands, due=None):
    """Each entrant's place, percent and number of hands.

    `hands` has an entrant, a round, a hand, a seat and every seat's score, for each hand that a
    person played themselves. `due` is the number of hands in a closed tournament.
    """
    results = {}
    for who, round_, hand, seat, scores in hands:
        others = Fraction(sum(scores) - scores[seat], len(scores) - 1)
        results.setdefault((round_, hand, seat), {})[who] = scores[seat] - others
    earned = {who: [] for who in entrants}
    for same_cards in results.values():
        for who, own in same_cards.items():
            rivals = [result for other, result in same_cards.items() if other != who]
            points = sum(own < result for result in rivals) + Fraction(rivals.count(own), 2)
            earned[who].append(points / len(rivals) if rivals else Fraction(1, 2))
    percents = {
        who: 100 * sum(shares) / (due or len(shares)) if shares else 0
        for who, shares in earned.items()
    }
    return {
        who: (1 + sum(other > own for other in percents.values()), float(own), len(earned[who]))
        for who, own in percents.items()
    }
