"""Reasons that outweigh the trick itself: moons, suns and the prize."""

from coeurs.bots.reasons.reason import Reason, percent
from coeurs.bots.reasons.scene import MORE_OFTEN, Contrast
from coeurs.bots.themes import MOON_IN_HAND, Cause
from coeurs.bots.worth import is_prize
from coeurs.engine.cards import HEARTS, JACK_OF_DIAMONDS
from coeurs.engine.words import Text

MOON_IN_SIGHT = 0.25


def _moon_gain(s: Contrast) -> int:
    return percent(s.best.moon) - percent(s.rival.moon)


def _risk_saved(s: Contrast) -> int:
    return percent(s.rival.their_moon) - percent(s.best.their_moon)


def _points_in_trick(s: Contrast) -> bool:
    return not s.rules.penalty_cards.isdisjoint((*s.on_table, s.card))


_LESS_MOON = Text(
    "your chance of shooting the moon falls from about {moon}% to {rivals_moon}%",
    "vos chances de décrocher la lune tombent d’environ {moon} % à {rivals_moon} %",
)
_MORE_RISK = Text(
    "the risk that {opponent} shoots the moon rises from about {risk}% to {rivals_risk}%",
    "le risque qu’{opponent} décroche la lune passe d’environ {risk} % à {rivals_risk} %",
)
MOON_IS_YOURS = Text(
    "The moon is all but yours: play {card} and take every point",
    "La lune vous tend les bras : jouez {card} et prenez tous les points",
)
_TRY_FOR_MOON = Text(
    "you keep a chance of shooting the moon, about {moon}% against {rivals_moon}% otherwise",
    "vous gardez une chance de décrocher la lune, environ {moon} % contre {rivals_moon} % sinon",
)

AIMING = Reason(
    tuple(Cause),
    lambda s: s.best.moon >= MOON_IN_SIGHT and (s.position.must_pass or Cause.MOON in s.causes),
    Text(
        "aim for the moon, which you should shoot about {moon}% of the time",
        "visez la lune, que vous avez environ {moon} % de chances de décrocher",
    ),
    None,
    plain=True,
)

STAKES = (
    Reason(
        (Cause.SUN,),
        lambda s: s.position.seat in s.sun_hopefuls,
        Text(
            "{you_have} taken every trick so far, and a moon with all of them counts double",
            "{you_have} pris toutes les levées jusqu’ici, et les prendre toutes double la lune",
        ),
        Text(
            "you are less likely to take every trick, which doubles a moon",
            "vous avez moins de chances de prendre toutes les levées, ce qui double la lune",
        ),
    ),
    Reason(
        (Cause.SUN,),
        lambda s: s.position.seat not in s.sun_hopefuls,
        Text(
            "{sweeper} has taken every trick so far, and a moon with all of them counts double",
            "{sweeper} a pris toutes les levées jusqu’ici, et les prendre toutes double la lune",
        ),
        Text(
            "{sweeper} is more likely to take every trick, which doubles a moon",
            "{sweeper} a plus de chances de prendre toutes les levées, ce qui double la lune",
        ),
    ),
    Reason(
        (Cause.MOON,),
        lambda s: s.best.moon > MOON_IN_HAND and _moon_gain(s) and not s.position.must_pass,
        MOON_IS_YOURS,
        _LESS_MOON,
    ),
    AIMING,
    Reason(
        (Cause.MOON,), lambda s: _moon_gain(s) >= percent(MORE_OFTEN), _TRY_FOR_MOON, _LESS_MOON
    ),
    Reason(
        (Cause.THEIR_MOON,),
        lambda s: s.holds_queen_back and _risk_saved(s),
        Text(
            "giving her away would raise the risk of a moon from about {risk}% to {rivals_risk}%",
            "la donner ferait passer le risque de lune d’environ {risk} % à {rivals_risk} %",
        ),
        _MORE_RISK,
    ),
    Reason(
        (Cause.THEIR_MOON,),
        lambda s: s.threatened and _risk_saved(s) > 1,
        Text(
            "{shooter} has taken every point so far: with {card} the risk of a moon is about "
            "{risk}%, against {rivals_risk}% with {rival}",
            "{shooter} a pris tous les points jusqu’ici : avec {card}, le risque de lune est "
            "d’environ {risk} %, contre {rivals_risk} % avec {rival}",
        ),
        Text(
            "the risk of a moon rises from about {risk}% to {rivals_risk}%, as {shooter} has "
            "taken every point so far",
            "le risque de lune passe d’environ {risk} % à {rivals_risk} %, car {shooter} a pris "
            "tous les points jusqu’ici",
        ),
    ),
    Reason(
        (Cause.PRIZE,),
        lambda s: s.prizes and s.takes,
        Text(
            "a trick with {prize} takes {bonus} off your score",
            "la levée de {prize} vous enlève {bonus}",
        ),
        Text(
            "you pass up a chance at {prize}, which takes {bonus} off your score",
            "vous laissez passer une chance de prendre {prize}, qui vous enlève {bonus}",
        ),
    ),
    Reason(
        (Cause.PRIZE,),
        lambda s: is_prize(s.rules, s.kept),
        Text(
            "you keep {kept}, for a better chance of winning it yourself",
            "vous gardez {kept}, pour avoir plus de chances de le prendre vous-même",
        ),
        Text(
            "you let go of {kept} too soon to collect its bonus",
            "vous lâchez {kept} trop tôt pour profiter de son bonus",
        ),
    ),
    Reason(
        (Cause.PRIZE,),
        lambda s: s.kept.suit == JACK_OF_DIAMONDS.suit and s.kept.rank > JACK_OF_DIAMONDS.rank,
        Text(
            "you keep {kept}, which can help you to win the jack of diamonds",
            "vous gardez {kept}, qui peut vous aider à prendre le valet de carreau",
        ),
        Text(
            "you give up {kept}, which can help you to win the jack of diamonds",
            "vous lâchez {kept}, qui peut vous aider à prendre le valet de carreau",
        ),
    ),
    Reason(
        (Cause.HABIT,),
        lambda s: s.threatened and len(s.position.held) == 2 and not s.count.lower(s.card),
        Text(
            "you keep {kept}, your only hope of winning the last trick and stopping the moon",
            "vous gardez {kept}, votre seul espoir de gagner la dernière levée et d’empêcher "
            "la lune",
        ),
        None,
    ),
)

SMALL_STAKES = (
    Reason(
        (Cause.THEIR_MOON,),
        lambda s: s.takes and _points_in_trick(s) and _risk_saved(s),
        Text(
            "once you take a point, {no_opponent} can shoot the moon",
            "dès que vous prenez un point, plus {no_opponent} ne peut décrocher la lune",
        ),
        _MORE_RISK,
    ),
    Reason(
        (Cause.THEIR_MOON,),
        lambda s: s.kept.suit == HEARTS and s.height(s.kept) > 0.5 and _risk_saved(s),
        Text(
            "you keep {kept}, which can win a heart if someone tries for the moon",
            "vous gardez {kept}, qui peut prendre un cœur si quelqu’un tente la lune",
        ),
        Text(
            "you give up {kept}, which can win a heart if someone tries for the moon",
            "vous lâchez {kept}, qui peut prendre un cœur si quelqu’un tente la lune",
        ),
    ),
    Reason(
        (Cause.THEIR_MOON,),
        lambda s: s.height(s.kept) > max(0.5, s.height(s.card)) and _risk_saved(s),
        Text(
            "you keep {kept}, which can win a trick if someone tries for the moon",
            "vous gardez {kept}, qui peut prendre une levée si quelqu’un tente la lune",
        ),
        _MORE_RISK,
    ),
    Reason(
        (Cause.THEIR_MOON,),
        _risk_saved,
        Text(
            "the risk that {opponent} shoots the moon falls from about {rivals_risk}% to {risk}%",
            "le risque qu’{opponent} décroche la lune tombe d’environ {rivals_risk} % à {risk} %",
        ),
        _MORE_RISK,
    ),
    Reason((Cause.MOON,), _moon_gain, _TRY_FOR_MOON, _LESS_MOON),
)
"""Told only where nothing on the table or in the hand accounts for the gap."""
