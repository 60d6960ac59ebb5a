"""The computers: a position in, a choice out.

A choice is a pure function of the position, whose hash seeds any chance. Expert's kernel is
loaded only when Expert is asked, so importing this package does not load numba.
"""

from importlib import import_module
from types import ModuleType

from coeurs.bots import easy, hard, medium
from coeurs.bots.advice import FULL_STRENGTH, STRENGTHS, Advice, Level, Why
from coeurs.bots.partnership import pass_to_partner, passes_to_partner, sparing_partner
from coeurs.engine.cards import Cards, in_order
from coeurs.engine.checks import check_type, whole, wrong
from coeurs.engine.errors import IllegalMoveError, Objection
from coeurs.engine.position import Position

__all__ = ["Level", "choose"]

_PLAYERS = {Level.EASY: easy, Level.MEDIUM: medium, Level.HARD: hard}


def advise(position: Position, level: Level, strength: int = FULL_STRENGTH) -> Advice:
    """What a computer of this level does in a position where it must choose, and why."""
    legal = position.legal
    if not legal:
        raise IllegalMoveError(Objection.NOT_YOUR_TURN)
    if len(legal) == 1:
        return Advice(legal, Why.FORCED)
    if strength < FULL_STRENGTH:
        pick = import_module("coeurs.bots.strengths").pick
        picked: Advice = pick(position, strength, advise(position, Level.HARD))
        return picked._replace(cards=in_order(picked.cards))
    if level is Level.EXPERT:
        # It needs no manners, since its search counts a partner's points as its own.
        searched: Advice = _expert().advise(position)
        return searched
    player, mannered = _PLAYERS[level], position.rules.partners
    if position.must_pass:
        to_partner = mannered and passes_to_partner(position)
        advice: Advice = pass_to_partner(position) if to_partner else player.choose_pass(position)
        return advice._replace(cards=in_order(advice.cards))
    if mannered:
        return sparing_partner(position, player.choose_play)
    played: Advice = player.choose_play(position, legal)
    return played


def choose(position: Position, level: Level | str, strength: int = FULL_STRENGTH) -> Cards:
    """One card to play, or three to pass. Only Expert has a lower strength. Raises EngineError."""
    check_type("position", position, Position)
    try:
        known = Level(level)
    except ValueError:
        raise wrong("level", f"one of {', '.join(Level)}", level) from None
    if whole("strength", strength) not in STRENGTHS:
        raise wrong("strength", f"from 1 to {FULL_STRENGTH}", strength)
    if strength < FULL_STRENGTH and known is not Level.EXPERT:
        raise wrong("level", f"expert for a strength below {FULL_STRENGTH}", known.value)
    if known is Level.EXPERT and strength == FULL_STRENGTH and len(position.legal) > 1:
        cards: Cards = _expert().choose(position)
        return cards
    return advise(position, known, strength).cards


def warm_up() -> None:
    """Compile or load Expert's kernel now, so that its first move does not wait."""
    _expert().warm_up()


def _expert() -> ModuleType:
    return import_module("coeurs.bots.expert")
