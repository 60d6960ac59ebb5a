"""From a request for a game to its settings and its seats."""

from collections.abc import Sequence
from dataclasses import replace

from coeurs.api.models.fields import in_force
from coeurs.api.models.requests import NewGame
from coeurs.api.refusals import bad_field
from coeurs.api.refusals.deals import read_deals
from coeurs.api.refusals.strengths import check_strength
from coeurs.api.tables.public import made_public
from coeurs.api.tables.rated import check_rateable
from coeurs.api.tables.table import EMPTY, Seat, Settings
from coeurs.bots import Level
from coeurs.engine.words import Text

_NOBODY = Text(
    "At least one seat must be “human”: yours.",
    "Il faut au moins une place « human » : la vôtre.",
)
_PRACTICE_ALONE = Text(
    "A practice game is for one person.", "Une partie d’entraînement se joue à une seule personne."
)
_SEAT_COUNT = Text(
    "These rules are for {players} players, so “seats” must have {players} entries.",
    "Ces règles sont pour {players} joueurs : « seats » doit avoir {players} éléments.",
)
_NOT_IN_CYCLE = Text(
    "“first_pass” must be one of this game’s passes: {passes}.",
    "« first_pass » doit être l’une des passes de cette partie : {passes}.",
)


def read_request(body: NewGame) -> tuple[Settings, list[Seat]]:
    """People's seats are left empty. Raises RefusalError."""
    rules = in_force(body.rules)
    others = "human" if body.public else body.level.value
    kinds: Sequence[str] = body.seats or ["human", *[others] * (rules.players - 1)]
    if len(kinds) != rules.players:
        raise bad_field("seats", _SEAT_COUNT.filled(players=rules.players))
    if rules.passing and body.first_pass not in (None, *rules.cycle):
        passes = ", ".join(dict.fromkeys(rules.cycle))
        raise bad_field("first_pass", _NOT_IN_CYCLE.filled(passes=passes))
    seats = [EMPTY if kind == "human" else Seat(Level(kind)) for kind in kinds]
    people = seats.count(EMPTY)
    if not people or (people > 1 and body.practice):
        raise bad_field("seats", _PRACTICE_ALONE if people else _NOBODY)
    levels = {seat.level for seat in seats if seat.level}
    seats_decide = len(levels) == 1 and (people == 1 or "level" not in body.model_fields_set)
    level = levels.pop() if seats_decide else body.level
    check_strength(body.strength, {level, *levels})
    settings = Settings(
        level,
        strength=body.strength,
        rules=rules,
        deals=() if body.deals is None else read_deals(body.deals, rules),
        first_pass=body.first_pass,
        chosen_deals=bool(body.seed or body.deals),
        practice=body.practice,
        rated=body.rated,
        cover_after=body.cover_after if people > 1 else None,
        turn_seconds=body.turn_seconds if people > 1 else None,
        wait_for_absent=body.wait_for_absent,
    )
    if settings.rated:
        check_rateable(settings)
    if body.public:
        settings = made_public(settings, body.fill_after)
    return replace(settings, seed=body.seed) if body.seed else settings, seats
