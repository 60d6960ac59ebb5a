"""A tournament's seating, standings and sheet, against plain counts."""

import csv
import io
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from coeurs.api.tables.duplicate.seating import seat_round
from coeurs.api.tables.duplicate.sheet import standings_csv
from coeurs.api.tables.duplicate.standings import Played, result_of, standings
from tests.api.recount import recount


def evening(people, players, rounds):
    played = []
    for _ in range(rounds):
        played.append(seat_round(range(people), players, played))
    return played


def people_at(table):
    return sorted(who for who in table if who is not None)


def meetings(rounds):
    tables = (table for tables in rounds for table in tables)
    return Counter(pair for table in tables for pair in combinations(people_at(table), 2))


def seat_counts(tables):
    return Counter(seat for table in tables for seat, who in enumerate(table) if who is not None)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_everyone_is_seated_once_evenly_and_with_someone_to_be_compared_with(players):
    for people in range(4 * players + 3):
        # Before the second round, one leaves and two arrive.
        first = seat_round(range(people), players)
        present = range(1, people + 2)
        second = seat_round(present, players, [first])
        assert second == seat_round(present, players, [first])
        for entrants, tables in (range(people), first), (present, second):
            assert sorted(who for table in tables for who in people_at(table)) == list(entrants)
            assert [len(table) for table in tables] == [players] * -(-len(entrants) // players)
            computers = [table.count(None) for table in tables]
            assert not tables or max(computers) - min(computers) <= 1
            if len(tables) > 1:
                unavoidable = len(entrants) % 2 if len(tables) == 2 else 0
                assert [*seat_counts(tables).values()].count(1) == unavoidable


@pytest.mark.parametrize(
    ("people", "players", "rounds"),
    [
        (16, 4, 5),
        (15, 4, 4),
        (20, 4, 5),
        (24, 4, 4),
        (30, 4, 6),
        (9, 3, 4),
        (25, 5, 6),
        (1000, 4, 6),
    ],
)
def test_nobody_meets_anyone_twice(people, players, rounds):
    assert set(meetings(evening(people, players, rounds)).values()) == {1}


@pytest.mark.parametrize("people", [6, 7, 8])
def test_where_some_must_meet_again_no_seating_has_more_new_faces(people):
    rounds = evening(people, 4, 4)
    for count in range(1, 4):
        best = max(
            len(meetings([*rounds[:count], [table, set(range(people)) - set(table)]]))
            for table in combinations(range(people), people // 2)
        )
        assert len(meetings(rounds[: count + 1])) == best


def test_latecomers_bring_no_repeat():
    rounds = []
    for people in 18, 21, 22, 27:
        rounds.append(seat_round(range(people), 4, rounds))
    assert set(meetings(rounds).values()) == {1}


def test_seats_vary_and_so_does_who_is_compared_with_nobody():
    tables = [table for tables in evening(30, 4, 2) for table in tables]
    had = {(who, seat) for table in tables for seat, who in enumerate(table) if who is not None}
    assert len(had) >= 58  # A table may gather people who all had the same seat.
    alone = {
        table[seat]
        for tables in evening(7, 4, 4)
        for seat, count in seat_counts(tables).items()
        for table in tables
        if count == 1
    }
    assert len(alone - {None}) == 4


def test_a_worked_example():
    scores = {
        "Ana": (0, 13, 13, 0),
        "Bo": (0, 26, 26, 26),
        "Cy": (0, 1, 5, 20),
        "Di": (26, 0, 0, 0),
    }
    played = [Played(name, 1, 1, 0, result_of(hand, 0)) for name, hand in scores.items()]
    played.append(Played("Di", 1, 2, 0, 4))
    assert [each.result for each in played] == [-26 / 3, -26, -26 / 3, 26, 4]
    entrants = [*scores, "Ed"]
    assert standings(entrants, played) == [
        ("Bo", 1, 100, 1),
        ("Ana", 2, 50, 1),
        ("Cy", 2, 50, 1),
        ("Di", 4, 25, 2),
        ("Ed", 5, 0, 0),
    ]
    closed = [(each.place, each.percent) for each in standings(entrants, played, due=2)]
    assert closed == [(1, 50), (2, 25), (2, 25), (2, 25), (5, 0)]


def test_standings_are_those_of_a_count_in_fractions_of_every_pair():
    luck = Random(0)
    for _ in range(300):
        players, rounds, hands = luck.randint(3, 6), luck.randint(1, 3), luck.randint(1, 3)
        people = range(luck.randint(0, 12))
        results = [
            (who, round_, hand, seat, [luck.choice((-10, 0, 0, 13)) for _ in range(players)])
            for who in people
            for round_ in range(rounds)
            for seat in [luck.randrange(2)]
            for hand in range(hands)
            if luck.random() < 0.8
        ]
        played = [Played(*where, result_of(scores, where[-1])) for *where, scores in results]
        entrants = [who for who in people if luck.random() < 0.9]  # The others were removed.
        due = luck.choice((None, rounds * hands))
        ranked = standings(entrants, played, due)
        expected = recount(entrants, [each for each in results if each[0] in entrants], due)
        assert {who: tuple(line) for who, *line in ranked} == expected
        assert ranked == sorted(ranked, key=lambda each: (each.place, each.entrant))


def test_a_sheet_has_the_separator_and_decimal_mark_of_its_language():
    lines = [(1, 'Zoé "Z", fils', 200 / 3, 8), (2, None, 0.0, 0)]
    assert standings_csv(lines, "en").decode() == (
        '\ufeffplace,name,percent,hands\r\n1,"Zoé ""Z"", fils",66.67,8\r\n2,,0.00,0\r\n'
    )
    assert standings_csv(lines, "fr").decode() == (
        '\ufeffplace;nom;pourcentage;mains\r\n1;"Zoé ""Z"", fils";66,67;8\r\n2;;0,00;0\r\n'
    )


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("fr", ";")])
def test_no_name_becomes_a_formula_whichever_separator_opens_the_sheet(language, separator):
    luck = Random(0)
    names = ["".join(luck.choices('=+-@\uff1d,;\t" aé', k=luck.randint(1, 5))) for _ in range(2000)]
    text = standings_csv([(1, name, 50, 4) for name in names], language).decode("utf-8-sig")
    for opened_with in ",;\t":
        rows = csv.reader(io.StringIO(text), delimiter=opened_with)
        signs = tuple("=+-@\uff1d")
        assert not [cell for row in rows for cell in row if cell.lstrip().startswith(signs)]
    _, *rows = csv.reader(io.StringIO(text), delimiter=separator)
    assert [row[1].replace("'", "") for row in rows] == names
    assert b"1,Anne-Marie," in standings_csv([(1, "Anne-Marie", 50, 4)], "en")
