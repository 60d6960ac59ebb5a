"""Reasons for a pass."""

from coeurs.bots.reasons.scene import Scene
from coeurs.engine.cards import QUEEN_OF_SPADES, SPADES
from coeurs.engine.words import SUIT_NAMES, Text

FEW_GUARDS = 3

_BARE_QUEEN = Text(
    "Pass {card}: you have too few small spades to protect the queen.",
    "Passez {card} : vous avez trop peu de petits piques pour protéger la dame.",
)
_BARE_HONOUR = Text(
    "Pass {card}: with so few small spades, a high one may catch the queen of spades.",
    "Passez {card} : avec si peu de petits piques, un gros pique peut ramasser la dame.",
)
_VOID = Text(
    "Pass {card}: with no {emptied} left, you can throw away a bad card when they are led.",
    "Passez {card} : sans {emptied}, vous pourrez vous défausser quand on en jouera.",
)
_KEEP_QUEEN = Text(
    "Pass {card}, and keep the queen of spades: your {guards} other spades protect her.",
    "Passez {card}, et gardez la dame de pique : vos {guards} autres piques la protègent.",
)
_SHORTEN = Text(
    "Pass {card}: once {left} has gone too, you can throw away bad cards on that suit.",
    "Passez {card} : une fois {left} joué, vous pourrez vous défausser sur cette couleur.",
)
_HIGH = Text(
    "Pass {card}: high cards take tricks, and the points that fall in them.",
    "Passez {card} : les hautes cartes prennent des levées, et les points qui y tombent.",
)
_BEST_FOUND = Text(
    "Pass {card}: of the passes tried on many possible deals, this one did best.",
    "Passez {card} : de toutes les passes essayées sur de nombreuses donnes, c’est la meilleure.",
)


def passing(scene: Scene) -> Text:
    cards, mine = scene.cards, scene.count.mine
    guards = sum(card.rank < QUEEN_OF_SPADES.rank for card in mine[SPADES])
    if guards <= FEW_GUARDS and QUEEN_OF_SPADES in cards:
        return scene.say(_BARE_QUEEN)
    honour = any(card.suit == SPADES and card.rank > QUEEN_OF_SPADES.rank for card in cards)
    if guards <= FEW_GUARDS and honour and scene.count.queen_out:
        return scene.say(_BARE_HONOUR)
    kept = {card.suit: [c for c in mine[card.suit] if c not in cards] for card in cards}
    for suit, left in kept.items():
        if not left:
            return scene.say(_VOID, emptied=SUIT_NAMES[suit])
    spades = [card for card in mine[SPADES] if card not in cards]
    if QUEEN_OF_SPADES in spades and len(spades) > FEW_GUARDS:
        return scene.say(_KEEP_QUEEN, guards=len(spades) - 1)
    if all(card.rank >= 10 for card in cards):
        return scene.say(_HIGH)
    for suit, left in kept.items():
        if len(left) == 1 and suit != SPADES and left[0].rank < 10:
            return scene.say(_SHORTEN, left=left[0])
    return scene.say(_HIGH if sum(card.rank >= 10 for card in cards) == 2 else _BEST_FOUND)
