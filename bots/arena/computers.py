"""Our own computers as sides: a level, or Expert at a strength, as in `expert:2`."""

from coeurs.bots.advice import FULL_STRENGTH, STRENGTHS, Level

COMPUTERS: dict[str, tuple[Level, int]] = {
    **{level: (level, FULL_STRENGTH) for level in Level},
    **{f"{Level.EXPERT}:{strength}": (Level.EXPERT, strength) for strength in STRENGTHS},
}
