"""Why a strength is refused."""

from collections.abc import Container

from coeurs.api.refusals import bad_field
from coeurs.bots.advice import FULL_STRENGTH, Level
from coeurs.engine.words import Text

_EXPERT_ONLY = Text(
    "A “strength” below 4 needs the level “expert”.",
    "Pour une force (« strength ») inférieure à 4, il faut le niveau « expert ».",
)


def check_strength(strength: int, levels: Container[Level]) -> None:
    """Raises RefusalError if it would apply to none of these levels."""
    if strength < FULL_STRENGTH and Level.EXPERT not in levels:
        raise bad_field("strength", _EXPERT_ONLY)
