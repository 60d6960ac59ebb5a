"""Reasons for a lead."""

from coeurs.bots.advice import Why
from coeurs.bots.reasons.rules_of_thumb import RULES_OF_THUMB
from coeurs.bots.reasons.scene import Scene
from coeurs.bots.reasons.stakes import TELLING
from coeurs.engine.cards import HEARTS, QUEEN_OF_SPADES, SPADES
from coeurs.engine.words import SEAT_NAMES, SUIT_NAMES, Text

PLENTY = 7
"""With this many cards of a suit out, and nobody shown out of it, all three usually follow."""

_DEAD_SUIT = Text(
    "Lead {card}, not {rival}: no one else has any {other}, so you would take that trick and "
    "whatever they throw on it.",
    "Entamez {card}, pas {rival} : plus personne d’autre n’a de {other}, et vous ramasseriez "
    "tout ce qu’on y jetterait.",
)
_QUEEN_THROWER = Text(
    "Lead {card}, not {rival}: {seat} has no {other} left and may throw the queen of spades.",
    "Entamez {card}, pas {rival} : {seat} n’a plus de {other} et peut jeter la dame de pique.",
)
_SURE_EXIT = Text(
    "Lead {card}: all the {suit} in other hands are higher, so someone else takes the trick.",
    "Entamez {card} : les autres n’ont que plus fort à {suit}, la levée ne sera pas pour vous.",
)
_EMPTY_SUIT = Text(
    "Lead {card}, the last of your {suit}: when they are led again, you can throw away {burden}.",
    "Entamez {card}, votre dernier {suit} : si l’on en rejoue, vous pourrez jeter {burden}.",
)
_A_BAD_CARD = Text("a bad card", "une carte gênante")
_LIKELY_EXIT = Text(
    "Lead {card}: most {suit} in other hands are higher, so you will probably lose the trick.",
    "Entamez {card} : la plupart des {suits} adverses sont plus forts, la levée ira sans doute "
    "à un autre.",
)
_WHILE_SAFE = Text(
    "The others still hold {out} {suit} and should all follow, so get rid of {card} now.",
    "Les autres ont encore {out} {suits} et devraient tous fournir : c’est le moment de vous "
    "défaire de {card}.",
)


def leading(scene: Scene) -> Text | None:
    card, count = scene.card, scene.count
    out, mine = count.out[card.suit], count.mine[card.suit]
    if card.suit == SPADES and card.rank < QUEEN_OF_SPADES.rank and count.queen_out:
        return scene.say(RULES_OF_THUMB[Why.DRAW_QUEEN])
    if out and (danger := _danger_avoided(scene)):
        return danger
    if out and not count.lower(card):
        return scene.say(_SURE_EXIT)
    if len(mine) == 1 and len(out) > 3 and len(scene.position.held) > 4 and card.suit != SPADES:
        has_queen = QUEEN_OF_SPADES in scene.position.held
        return scene.say(_EMPTY_SUIT, burden=QUEEN_OF_SPADES if has_queen else _A_BAD_CARD)
    if count.higher(card) > count.lower(card) and count.chance_of_winning(card) < 0.25:
        return scene.say(_LIKELY_EXIT)
    quiet = card.suit not in (HEARTS, SPADES) and not count.shown_out(card.suit)
    if quiet and len(out) >= PLENTY and count.lower(card) > count.higher(card):
        return scene.say(_WHILE_SAFE, out=len(out))
    return None


def _danger_avoided(scene: Scene) -> Text | None:
    for rival in scene.worse:
        suit = rival.cards[0].suit
        if not scene.count.out[suit] and scene.count.penalties_out:
            return scene.say(_DEAD_SUIT, rival=rival, other=SUIT_NAMES[suit])
        seat = scene.queen_thrower(suit)
        risky = (
            scene.count.lower(rival.cards[0]) and rival.queen - scene.options[0].queen >= TELLING
        )
        if seat is not None and risky:
            return scene.say(
                _QUEEN_THROWER, rival=rival, other=SUIT_NAMES[suit], seat=SEAT_NAMES[seat]
            )
    return None
