"""The figures that explain a race: what each option leads to, and how far behind it is."""

import numpy as np

from coeurs.bots.advice import Option
from coeurs.bots.endings import Measure
from coeurs.bots.kernel.rules import Floats
from coeurs.bots.search import NEGLIGIBLE, Race

ABOUT_EQUAL = 0.15
"""An option this few points behind the best is called as good."""

_EVENTS: tuple[Measure, ...] = "queen", "moon", "their_moon", "defeat", "prize", "trick"
_MEASURES: tuple[Measure, ...] = (
    *_EVENTS,
    "win",
    "points",
    "hearts",
    "top_spades",
    "foe",
    "worth",
    "saved",
    "standing",
)


def ranked(race: Race) -> tuple[Option, ...]:
    """The options, best first."""
    options, trials, habits, leader = race.options, race.trials, race.habits, race.winner
    gaps = _gaps(race)
    equal, negligible = ABOUT_EQUAL * trials.scale, NEGLIGIBLE * trials.scale
    ahead = gaps["worth"] + gaps["lean"] + habits - habits[leader]
    # The race drops an option that leads by less than NEGLIGIBLE, so such a lead counts as a tie.
    gaps["lean"] -= ahead.clip(min=0)
    figures: dict[str, Floats] = {
        measure: trials.means(measure, leader)[leader] + gaps[measure]
        for measure in _MEASURES
        if measure in Option._fields
    }
    # The ranking leans on the policy where deals are few, so the figures that are shown do too.
    figures["points"] -= gaps["lean"]
    figures["win"] += gaps["lean"] * trials.point
    figures["win"] = figures["win"].clip(0, 1)
    for event in _EVENTS:
        # A gap from the winner would give some chance to what the option rules out.
        settled = trials.settled(event)
        figures[event] = np.where(np.isnan(settled), figures[event].clip(0, 1), settled)
    figures |= {
        "as_good": (np.minimum(ahead, gaps["worth"]) > -equal) | (ahead > -negligible),
        "behind": np.maximum(0 - ahead, 0),
        "standing": 0 - gaps["standing"],
        "habit": (habits[leader] - habits).astype(float),
    }
    order = sorted(range(len(options)), key=lambda i: (i != leader, -ahead[i]))
    return tuple(
        Option(options[i], **{name: figure[i].item() for name, figure in figures.items()})
        for i in order
    )


def _gaps(race: Race) -> dict[str, Floats]:
    """Each option's gaps from the winner, and the `lean` that the policy adds to points saved.

    An option is placed by its gap from the one that beat it. Its few deals may be just those
    on which a later leader did badly, so a direct gap from the winner would flatter it.
    """
    trials, beaten_by, from_leader = race.trials, race.beaten_by, {}
    for leader in set(beaten_by.values()):
        gaps = {measure: trials.gaps(measure, leader).means for measure in _MEASURES}
        lean = race.saved(leader).means - gaps["saved"]
        from_leader[leader] = np.array([*gaps.values(), lean])
    placed = np.zeros((len(_MEASURES) + 1, len(race.options)))
    for option, leader in reversed(beaten_by.items()):
        placed[:, option] = placed[:, leader] + from_leader[leader][:, option]
    return dict(zip((*_MEASURES, "lean"), placed, strict=True))
