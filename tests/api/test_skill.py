"""The arithmetic of ratings, on simulated players whose true skill is known."""

from math import log
from random import Random
from statistics import fmean

import pytest

from coeurs.api.tables.levels import LADDER
from coeurs.api.tables.skill import SCALE, Skill, nearest_computer, of_computer

EQUAL = Skill(Skill().mu, 0.0)


def after_games(true_skill, games, luck):
    """Under this luck, each duel is won exactly as often as the ratings say."""
    skill = Skill()
    for _ in range(games):
        other = of_computer(nearest_computer(skill))
        form = [mu - SCALE * log(-log(luck.random())) for mu in (true_skill, *[other.mu] * 3)]
        own, *places = (1 + sum(each > mine for each in form) for mine in form)
        skill = skill.after(own, [(other, place) for place in places])
    return skill


@pytest.mark.parametrize("true_skill", [1000, 1500])
def test_fifty_games_find_a_skill_and_the_interval_is_honest(true_skill):
    luck = Random(1)
    found = [after_games(true_skill, 50, luck) for _ in range(100)]
    assert abs(fmean(each.mu for each in found) - true_skill) < 20
    assert sum(abs(each.mu - true_skill) <= each.margin for each in found) >= 90
    assert fmean(each.margin for each in found) < 100


def test_a_tie_is_half_a_win_even_with_a_computer():
    def after(own, other):
        return Skill().after(own, [(EQUAL, other), (EQUAL, 3), (EQUAL, 4)]).mu

    assert after(1, 2) > after(1, 1) == pytest.approx((after(1, 2) + after(2, 1)) / 2)


def test_each_computer_is_suggested_at_its_own_rating():
    for rung in LADDER:
        assert of_computer(nearest_computer(of_computer(rung))) == of_computer(rung)
