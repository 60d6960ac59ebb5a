"""The arena's bouts and figures."""

import pytest

from coeurs import bots
from coeurs.bots import Level
from coeurs.bots.arena import figures
from coeurs.bots.arena.answers import question
from coeurs.bots.arena.bouts import Match, Tally, Timing, play_deal, play_game
from coeurs.engine import Rules, deal, new_game
from coeurs.engine.passing import Direction
from coeurs.engine.position import position

MATCH = Match((Level.HARD, Level.EASY), "été", 10)
EASY = MATCH._replace(sides=(Level.EASY, Level.EASY))


@pytest.fixture
def asked(monkeypatch):
    """Each position put to a computer, with its level."""
    calls, choose = [], bots.choose
    monkeypatch.setattr(bots, "choose", lambda *call: calls.append(call[:2]) or choose(*call))
    return calls


@pytest.mark.parametrize(("number", "direction"), list(enumerate([*Direction, "left"], 1)))
def test_each_side_plays_each_seat_of_a_deal_once_from_totals_of_zero(asked, number, direction):
    a, b = play_deal(MATCH, number)
    seen = [(known.seat, known.dealt, level) for known, level in asked if len(known.held) == 1]
    hands = enumerate(deal("été", number))
    assert sorted(seen) == sorted((*hand, level) for hand in hands for level in MATCH.sides)
    assert {seat for seat, _, level in seen[:4] if level is Level.HARD} == {0, 2}
    assert {(known.direction, known.totals) for known, _ in asked} == {(direction, (0, 0, 0, 0))}
    assert (a.hands, b.hands) == (4, 4)
    real = sum(len(known.legal) > 1 for known, level in asked if level is Level.HARD)
    assert sum(timing.real for timing in a.timings) == real < len(a.timings)


def test_points_and_moons_add_up(monkeypatch):
    def highest_or_lowest(known, level, _strength):
        cards = sorted(known.legal, key=lambda card: card.rank, reverse=level is Level.HARD)
        return tuple(cards[: 3 if known.must_pass else 1])

    monkeypatch.setattr(bots, "choose", highest_or_lowest)
    bouts = [play_deal(MATCH, number) for number in range(1, 101)]
    assert all(a.points + b.points == 52 + 52 * (a.moons + b.moons) for a, b in bouts)
    assert any(a.moons + b.moons for a, b in bouts)


def test_a_level_has_no_edge_over_itself():
    match = MATCH._replace(sides=(Level.EASY, Level.EASY))
    result = figures.of_deals(match, [play_deal(match, number) for number in range(1, 5)])
    assert (result["edge"], result["ci95"]) == (0, (0, 0))


@pytest.mark.parametrize(("number", "seat"), [(1, 0), (2, 1), (3, 2), (4, 3), (5, 0)])
def test_in_games_a_goes_round_the_table_and_knows_the_totals(asked, number, seat):
    a, b = play_game(MATCH, number)
    assert {known.seat for known, level in asked if level is Level.HARD} == {seat}
    assert (a.wins + b.wins, b.hands) == (1, 3 * a.hands)
    assert max(asked[-1][0].totals) >= 74


def test_the_edge_is_b_less_a_and_its_interval_is_paired_by_deal():
    points = [(10, 42), (22, 30), (26, 26), (14, 38)]
    result = figures.of_deals(MATCH, [(Tally(4, a), Tally(4, b)) for a, b in points])
    assert result["edge"] == 4
    assert result["ci95"] == pytest.approx((-1.810, 9.810), abs=0.001)


def test_one_deal_proves_nothing():
    assert figures.edge_interval([3]) == (-26, 26)


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (2, 4.303), (30, 2.042), (99_999, 1.960)])
def test_students_quantiles_are_those_of_the_tables(freedom, t):
    assert figures.student(freedom) == pytest.approx(t, abs=0.001)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_win_rates_have_wilsons_interval(wins, games, interval):
    assert figures.wilson(wins, games) == pytest.approx(interval, abs=0.0001)


def test_forced_cards_count_in_a_hands_time_but_are_not_decisions():
    timings = [Timing(True, seconds, None) for seconds in range(1, 201)]
    side = Tally(4, timings=[*timings, Timing(False, 900, None)])
    result = figures.of_deals(MATCH, [(side, side)])["a"]
    assert result["cpu_seconds"] == {"per_hand": 5250, "p99": 198, "slowest": 200}
    assert (result["decisions"], result["wall_seconds"]) == (200, None)


def test_a_bot_that_tells_only_part_of_its_cpu_time_is_given_none():
    side = Tally(4, timings=[Timing(True, 1, 2), Timing(True, None, 2)])
    result = figures.of_deals(MATCH, [(side, side)])["a"]
    assert (result["cpu_seconds"], result["wall_seconds"]["per_hand"]) == (None, 1)


@pytest.mark.parametrize("rules", [Rules(players=3), Rules(players=6), Rules(partners=True)])
def test_at_any_table_each_side_plays_each_seat_of_a_deal_once(asked, rules):
    a, b = play_deal(EASY._replace(sides=(Level.MEDIUM, Level.EASY), rules=rules), 2)
    seen = [(known.seat, known.dealt, level) for known, level in asked if len(known.held) == 1]
    hands = enumerate(deal("été", 2, rules))
    assert sorted(seen) == sorted((*hand, level) for hand in hands for level in ("easy", "medium"))
    assert a.hands == b.hands == rules.players


def test_with_partners_a_side_is_a_pair_and_a_fair_share_is_half(asked):
    match = EASY._replace(sides=(Level.MEDIUM, Level.EASY), rules=Rules(partners=True, target=1))
    a, b = bout = play_game(match, 2)
    assert {known.seat for known, level in asked if level is Level.MEDIUM} == {1, 3}
    assert sorted([a.wins, b.wins]) == [0, 1]
    assert figures.of_games(match, [bout])["fair_share"] == 0.5


def test_those_who_tie_share_the_win():
    match = EASY._replace(rules=Rules(players=6, hands=1))
    bouts = [play_game(match, number) for number in range(1, 13)]
    assert [a.wins + b.wins for a, b in bouts] == pytest.approx([1] * 12)
    assert any(0 < a.wins < 1 for a, _ in bouts)


def test_an_outside_bot_is_told_the_rules_and_the_hand_number_that_matter():
    def asked(**rules):
        return question(position(new_game("seed", Rules(**rules)).hand, 0))

    assert asked(players=5)["rules"]["players"] == 5
    assert "hand_number" not in asked(players=5)
    assert asked(hands=3)["hand_number"] == 1
