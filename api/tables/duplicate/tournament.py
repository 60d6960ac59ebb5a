"""A tournament as a frozen value, and the tables that follow from its seed."""

import hmac
import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from hashlib import sha256
from typing import NamedTuple

from coeurs.api import clock
from coeurs.api.models.fields import in_force
from coeurs.api.models.tournaments import MAX_DAYS, MAX_TOTAL_HANDS, Format, NewTournament
from coeurs.api.refusals import bad_field
from coeurs.api.refusals import tournaments as why
from coeurs.api.refusals.strengths import check_strength
from coeurs.api.tables import lobby
from coeurs.api.tables.table import Fixture, Seat, Settings, Table, new_table, with_quick_replies
from coeurs.bots import Level
from coeurs.engine.dealing import Deal, deal
from coeurs.engine.passing import Direction
from coeurs.engine.rules import Rules, pass_direction

_USUAL_LIFE = {"challenge": timedelta(days=7), "live": timedelta(hours=24)}


class Tournament(NamedTuple):
    id: str
    title: str
    format: Format
    organiser_id: str | None
    """None once they have erased themself."""
    seed: str
    level: Level
    strength: int
    rules: Rules
    rounds: int
    turn_seconds: int | None
    created_at: int
    closes_at: int
    closed: bool = False
    round: int = 0
    """The latest that anyone has begun."""
    revision: int = 0
    """It grows with every commit that changes what the tournament shows."""

    @property
    def live(self) -> bool:
        return self.format == "live"

    @property
    def hands(self) -> int:
        return self.rules.hands or 0

    @property
    def rounds_due(self) -> int:
        """How many rounds count, once it is closed."""
        return self.round if self.live else self.rounds

    @property
    def invite(self) -> str:
        """128 bits that tell nothing of the seed, and are the same on each device."""
        return hmac.new(self.seed.encode(), b"invite", sha256).hexdigest()[:32]

    def admits(self, invite: str) -> bool:
        return hmac.compare_digest(invite.encode(errors="replace"), self.invite.encode())

    def seed_of(self, round_number: int) -> str:
        return f"{self.seed}/{round_number}"

    def dealt(self, round_number: int, hand: int) -> tuple[Deal, Direction]:
        first_pass = Settings(self.level, rules=self.rules).first_pass or Direction.LEFT
        cards = deal(self.seed_of(round_number), hand, self.rules)
        return cards, pass_direction(self.rules, hand, first_pass)

    def table(self, round_number: int, number: int, people: Sequence[Seat | None]) -> Table:
        """A game that has just been dealt. Computers have the seats that `people` leaves."""
        settings = Settings(
            self.level,
            self.seed_of(round_number),
            self.rules,
            strength=self.strength,
            cover_after=self.turn_seconds,
            turn_seconds=self.turn_seconds,
            plays_on=self.live,
            tournament=Fixture(self.id, round_number, number),
        )
        seats = tuple(each or Seat(self.level) for each in people)
        first = next(seat for seat, each in enumerate(people) if each)
        return with_quick_replies(lobby.opened(settings, seats, first))

    def table_for_expert(self, round_number: int, hand: int, seat: int) -> Table:
        """A game whose first hand is that one, with Expert in that seat among the computers."""
        cards, direction = self.dealt(round_number, hand)
        settings = Settings(self.level, self.seed, self.rules, (cards,), direction)
        levels = (Level.EXPERT if each == seat else self.level for each in self.rules.seats)
        return with_quick_replies(new_table(settings, tuple(map(Seat, levels))))


def read_request(body: NewTournament) -> Tournament:
    """It has no organiser yet. Raises RefusalError."""
    rules, now = in_force(body.rules), clock.now()
    if rules.hands not in (None, body.hands):
        raise bad_field("rules.hands", why.HANDS_TWICE)
    if rules.exact_reset:
        raise bad_field("rules.exact_reset", why.NO_EXACT_RESET)
    if body.hands * body.rounds > MAX_TOTAL_HANDS:
        raise bad_field("rounds", why.TOO_MANY_HANDS.filled(most=MAX_TOTAL_HANDS))
    check_strength(body.strength, {body.level})
    closes_at = body.closes_at or now + _USUAL_LIFE[body.format]
    if not now < closes_at <= now + timedelta(days=MAX_DAYS):
        raise bad_field("closes_at", why.BAD_CLOSING.filled(days=MAX_DAYS))
    return Tournament(
        id=secrets.token_hex(10),
        title=body.title,
        format=body.format,
        organiser_id=None,
        seed=secrets.token_hex(16),
        level=body.level,
        strength=body.strength,
        rules=replace(rules, hands=body.hands),
        rounds=body.rounds,
        turn_seconds=body.turn_seconds if body.format == "live" else None,
        created_at=clock.stamp(now),
        closes_at=clock.stamp(closes_at),
    )
