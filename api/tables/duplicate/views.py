"""A tournament as its people are told it. Until it closes, that holds no card and no score."""

from typing import Any

from coeurs.api import clock
from coeurs.api.models import tournaments as wire
from coeurs.api.tables.duplicate.ledger import Entrant, Ledger
from coeurs.api.tables.duplicate.standings import result_of, shares
from coeurs.api.tables.duplicate.tournament import Tournament
from coeurs.bots.advice import FULL_STRENGTH
from coeurs.engine.dealing import commitment


def facts(tournament: Tournament, entrants: int, player: str) -> dict[str, Any]:
    strength = tournament.strength
    return {
        "id": tournament.id,
        "title": tournament.title,
        "format": tournament.format,
        "phase": "closed" if tournament.closed else "playing" if tournament.round else "open",
        "round": tournament.round,
        "rounds": tournament.rounds,
        "hands": tournament.hands,
        "level": tournament.level,
        **({} if strength == FULL_STRENGTH else {"strength": strength}),
        "rules": tournament.rules.written(),
        "house_rules": tournament.rules.unusual,
        "turn_seconds": tournament.turn_seconds,
        "entrants": entrants,
        "closes_at": clock.moment(tournament.closes_at),
        "commitment": commitment(tournament.seed),
        "organiser": player == tournament.organiser_id,
    }


def preview(ledger: Ledger, player: str) -> dict[str, Any]:
    entered = ledger.entry_of(player) is not None
    return {**facts(ledger.tournament, len(ledger.entrants), player), "entered": entered}


def own_part(ledger: Ledger, player: str) -> dict[str, Any]:
    """The tournament, with no line but the player's."""
    own = ledger.entry_of(player)
    told = facts(ledger.tournament, len(ledger.entrants), player)
    return {**told, "you": own and _own_entry(ledger, own)}


def tournament_view(ledger: Ledger, player: str) -> dict[str, Any]:
    tournament = ledger.tournament
    return {
        **own_part(ledger, player),
        "seed": tournament.seed if tournament.closed else None,
        "tables_playing": len(ledger.tables_playing) if tournament.live else 0,
        "standings": ledger.written_lines,
    }


def progress(ledger: Ledger) -> wire.TournamentProgress:
    now, over = ledger.tournament.round, ledger.hands_over()
    tables = ledger.seating(now) if ledger.tournament.live else {}
    return wire.TournamentProgress(
        round=now,
        tables=[
            wire.TableProgress(
                number=number,
                seats=seats,
                hands=len(ledger.hands.get((now, number), ())),
                over=number not in ledger.tables_playing,
            )
            for number, seats in tables.items()
        ],
        entrants=[
            wire.Entrant(id=number, name=each.name, hands=over[number])
            for number, each in ledger.entrants.items()
        ],
    )


def round_results(ledger: Ledger, player: str, number: int, seat: int) -> wire.RoundResults:
    """Only for a tournament that is closed."""
    held: list[list[tuple[Entrant, int, float, bool]]] = [
        [] for _ in range(ledger.tournament.hands)
    ]
    for each in ledger.placings:
        if (each.round, each.seat) == (number, seat) and (who := ledger.entrants.get(each.entrant)):
            for hand, scores, own in ledger.scored(each):
                held[hand - 1].append((who, scores[seat], result_of(scores, seat), seat in own))
    hands = []
    for hand, made in enumerate(held, 1):
        earned = shares(result for *_, result, own in made if own)
        results = [
            wire.HeldResult(
                name=who.name,
                you=who.player_id == player,
                score=score,
                result=result,
                percent=float(100 * earned[result]) if own else None,
            )
            for who, score, result, own in made
        ]
        results.sort(key=lambda each: (each.percent is None, each.result))
        cards, direction = ledger.tournament.dealt(number, hand)
        hands.append(
            wire.HandResults(
                hand_number=hand, pass_direction=direction, cards=list(cards[seat]), results=results
            )
        )
    placing = ledger.placing(player, number)
    game = placing.game_id if placing else None
    return wire.RoundResults(round=number, seat=seat, game=game, hands=hands)


def _own_entry(ledger: Ledger, own: Entrant) -> dict[str, Any]:
    tournament, reached = ledger.tournament, ledger.round_of(own)
    latest, playing = ledger.latest.get(own.number), ledger.playing.get(own.number)
    may_begin = not (tournament.live or tournament.closed) and reached < tournament.rounds
    return {
        **ledger.lines[own.number]._asdict(),
        "entrant": own.number,
        "round": reached,
        "table": latest.table_number if latest and tournament.live else None,
        "game": playing and playing.game_id,
        "can_play": bool(playing) or may_begin,
    }
