"""The rules that the computers follow when they do not search, in words."""

from coeurs.bots.advice import Why
from coeurs.bots.reasons.scene import Scene
from coeurs.engine.words import Text

RULES_OF_THUMB = {
    Why.FORCED: Text(
        "{card} is the only card that you may play.",
        "{card} est la seule carte que vous puissiez jouer.",
    ),
    Why.PASS_HIGH: Text(
        "Pass {card}, three of your highest cards.",
        "Passez {card}, trois de vos plus hautes cartes.",
    ),
    Why.PASS_DANGER: Text(
        "Pass {card}, which look the most dangerous to keep.",
        "Passez {card}, les cartes qui semblent les plus dangereuses à garder.",
    ),
    Why.PASS_TO_PARTNER: Text(
        "Pass {card}: your partner’s points are yours too, so just shorten a suit.",
        "Passez {card} : les points de votre partenaire sont aussi les vôtres, alors "
        "raccourcissez plutôt une couleur.",
    ),
    Why.SPARE_PARTNER: Text(
        "Play {card}: your partner may take this trick, so put as few points in it as you can.",
        "Jouez {card} : votre partenaire risque de prendre la levée, alors mettez-y le moins de "
        "points possible.",
    ),
    Why.SMALL_CARD: Text(
        "Play {card}: the lower the card, the less it risks taking the trick.",
        "Jouez {card} : plus la carte est basse, moins elle risque de prendre la levée.",
    ),
    Why.GUESS: Text("Try {card}, on a whim.", "Tentez {card}, au petit bonheur."),
    Why.HUNCH: Text(
        "Try {card}, on a hunch: there may be better.",
        "Tentez {card}, à l’instinct : il y a peut-être mieux.",
    ),
    Why.SAFE_LEAD: Text(
        "Given the cards still out, {card} looks the safest lead.",
        "Vu les cartes encore en jeu, {card} semble l’entame la plus sûre.",
    ),
    Why.DRAW_QUEEN: Text(
        "Lead {card} to flush out the queen of spades, which another player holds.",
        "Entamez {card} pour faire sortir la dame de pique, qu’un adversaire détient.",
    ),
    Why.DUCK: Text(
        "Play {card}: it stays under {top}, so the trick goes to someone else.",
        "Jouez {card} : en restant sous {top}, vous laissez la levée à un autre.",
    ),
    Why.DROP_QUEEN: Text(
        "{taker} has played {top}: drop the queen of spades under it.",
        "{taker} a joué {top} : glissez la dame de pique dessous.",
    ),
    Why.SHED: Text(
        "You have no {led}, so get rid of {card}.",
        "Vous n’avez pas de {led} : débarrassez-vous de {card}.",
    ),
    Why.FREE_TRICK: Text(
        "This trick costs nothing so far, so use it to get rid of {card}.",
        "Cette levée ne coûte rien pour l’instant : profitez-en pour vous défaire de {card}.",
    ),
    Why.MUST_TAKE: Text(
        "This trick is yours whatever you play, so use it to get rid of {card}.",
        "Cette levée vous revient de toute façon : autant vous défaire de {card}.",
    ),
    Why.TAKE_PRIZE: Text(
        "Play {card}: a trick with {prize} takes {bonus} off your score.",
        "Jouez {card} : la levée de {prize} vous enlève {bonus}.",
    ),
    Why.STOP_MOON: Text(
        "One player has taken every point so far: play {card} to try to stop the moon.",
        "Un seul joueur a pris tous les points : jouez {card} pour tenter de le priver de la lune.",
    ),
    Why.KEEP_STOPPER: Text(
        "One player has taken every point so far: play {card}, and keep what may stop the moon.",
        "Un seul joueur a pris tous les points : jouez {card}, et gardez de quoi tenter de le "
        "priver de la lune.",
    ),
    Why.PROLONG_GAME: Text(
        "Play {card}: another card could end the game, and you would lose it.",
        "Jouez {card} : une autre carte risquerait de terminer la partie, et vous la perdriez.",
    ),
    Why.FINISH_MOON: Text(
        "You have taken every point so far: go on for the moon with {card}.",
        "Vous avez pris tous les points jusqu’ici : continuez vers la lune avec {card}.",
    ),
}

_WITH_PARTNERS = RULES_OF_THUMB | {
    Why.DRAW_QUEEN: Text(
        RULES_OF_THUMB[Why.DRAW_QUEEN].en,
        "Entamez {card} pour faire sortir la dame de pique, qu’un autre joueur détient.",
    ),
    Why.STOP_MOON: Text(
        "The other side has taken every point so far: play {card} to try to stop the moon.",
        "L’équipe adverse a pris tous les points : jouez {card} pour tenter de la priver de la "
        "lune.",
    ),
    Why.KEEP_STOPPER: Text(
        "The other side has taken every point so far: play {card}, and keep what may stop the "
        "moon.",
        "L’équipe adverse a pris tous les points : jouez {card}, et gardez de quoi tenter de la "
        "priver de la lune.",
    ),
    Why.FINISH_MOON: Text(
        "Your side has taken every point so far: go on for the moon with {card}.",
        "Votre équipe a pris tous les points jusqu’ici : continuez vers la lune avec {card}.",
    ),
}

_SPARING = Text(
    "Play {card}, and hold back {lowest}, which scores.",
    "Jouez {card}, et gardez en réserve {lowest}, une carte à points.",
)
_SMALLEST = Text(
    "Play {card}, your lowest card in that suit.",
    "Jouez {card}, votre plus petite carte dans cette couleur.",
)
_CHEAPEST = Text(
    "Play {card}, which puts as few points in this trick as you can.",
    "Jouez {card}, pour mettre le moins de points possible dans cette levée.",
)


def rule_of_thumb(scene: Scene, why: Why) -> Text:
    """A simple player's small card need not be the lowest, nor able to lose the trick.

    It may also spare a partner who, by a closer count than its own, cannot take the trick.
    """
    if why is Why.SPARE_PARTNER and not scene.partner_may_take:
        return _CHEAPEST
    if why is Why.SMALL_CARD:
        if scene.card is not scene.count.mine[scene.card.suit][0]:
            return _SPARING
        if not scene.may_lose(scene.card):
            return _SMALLEST
    return (_WITH_PARTNERS if scene.rules.partners else RULES_OF_THUMB)[why]
