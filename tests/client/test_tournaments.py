import json
from datetime import UTC, datetime, timedelta

import pytest

from coeurs.client import RefusedError, UnreachableError
from coeurs.engine import commitment
from tests.client.meddler import LOSE


def play_out(client, game):
    while game.phase != "over":
        if game.phase == "passing":
            game = client.pass_cards(game, game.legal[:3]).game
        else:
            game = client.play(game, game.legal[0]).game
    return game


def test_a_challenge_from_its_link_to_its_results(connect, server):
    organiser, zoe, pest = (connect(server.url, language="fr") for _ in range(3))
    tomorrow = datetime.now(UTC).replace(microsecond=0) + timedelta(days=1)
    made = organiser.new_tournament(
        "Jeudi", "challenge", hands=1, level="easy", rules={"players": 3}, closes_at=tomorrow
    )
    assert (made.closes_at, made.rules.players, made.you) == (tomorrow, 3, None)
    link = organiser.tournament_link(made.id)
    assert (zoe.preview_tournament(link).title, zoe.token) == ("Jeudi", None)
    assert zoe.join_tournament(link, name="Zoe").you.can_play
    organiser.remove_entrant(made.id, pest.join_tournament(link, name="Pest").you.entrant)
    (entrant,) = organiser.tournament_progress(made.id).entrants
    assert organiser.rename_entrant(made.id, entrant.id, "Zoé").name == "Zoé"
    game = play_out(zoe, zoe.tournament_game(made.id))
    assert [each.id for each in zoe.tournaments()] == [made.id]
    with pytest.raises(RefusedError):
        zoe.tournament_records(made.id)

    assert commitment(organiser.close_tournament(made.id).seed) == made.commitment
    assert zoe.tournament(made.id).you.hands == 1
    assert zoe.standings_csv(made.id).decode().endswith("1;Zoé;50,00;1\r\n")
    assert zoe.standings_csv(made.id, "en").decode().endswith("1,Zoé,50.00,1\r\n")
    assert zoe.round_results(made.id, 1).hands[0].results[0].score == game.totals[0]
    assert zoe.round_results(made.id, 1, seat=2).hands[0].results == []
    assert len(zoe.expert_result(made.id, 1, 1).scores) == 3
    (record,) = map(json.loads, zoe.tournament_records(made.id).splitlines())
    assert record["hands"][0]["scores"] == game.totals


def test_a_lost_answer_makes_nothing_twice(client, meddler):
    client.me()
    meddler.plan = [LOSE]
    with pytest.raises(UnreachableError):
        client.new_tournament("Jeudi", "live", rounds=2, turn_seconds=600)
    (made,) = client.tournaments()
    link = client.tournament_link(made.id)
    meddler.plan = [LOSE, None] * 3
    assert client.join_tournament(link, name="Zoé").entrants == 1
    assert client.start_round(made.id, 1).round == 1
    assert client.close_tournament(made.id).phase == "closed"


def test_bad_arguments_are_refused_before_anything_is_sent(client, meddler):
    with pytest.raises(ValueError, match="invite link"):
        client.join_tournament(f"{meddler.url}/#join=table.invite")
    with pytest.raises(TypeError, match="closes_at"):
        client.new_tournament("Jeudi", "live", closes_at="tomorrow")
    with pytest.raises(TypeError, match="tournament_id"):
        client.tournament(None)
    assert meddler.seen == []
