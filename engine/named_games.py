"""The few games that are offered by name, ahead of the single rules."""

from typing import NamedTuple

from coeurs.engine.rule_book import briefs
from coeurs.engine.rules import STANDARD, Rules
from coeurs.engine.words import Text


class NamedGame(NamedTuple):
    rules: Rules
    title: Text
    note: Text
    """A line of explanation, which may hold the blanks of `rule_book.blanks`."""


_ANOTHER_TABLE = Text(
    "Everyone for themselves, {players} at the table, with {hand_size} cards each.",
    "Chacun pour soi, à {players}, avec {hand_size} cartes.",
)

NAMED_GAMES = {
    "classic": NamedGame(
        STANDARD,
        Text("Classic", "Classique"),
        Text(
            "The standard game, for {players}, up to {target}.",
            "Le jeu standard, à {players}, en {target}.",
        ),
    ),
    "quick": NamedGame(
        Rules(hands=4),
        Text("Short game", "Partie courte"),
        Text(
            "Just {hands}, and the lowest total wins.",
            "En {hands} seulement\u00a0: le plus petit total gagne.",
        ),
    ),
    "partners": NamedGame(
        Rules(partners=True),
        Text("Partners", "En équipes"),
        Text(
            "Two against two, with the player opposite.",
            "Deux contre deux, avec le joueur d’en face.",
        ),
    ),
    "three": NamedGame(Rules(players=3), Text("Three players", "À trois"), _ANOTHER_TABLE),
    "five": NamedGame(Rules(players=5), Text("Five players", "À cinq"), _ANOTHER_TABLE),
    "six": NamedGame(Rules(players=6), Text("Six players", "À six"), _ANOTHER_TABLE),
    "black_maria": NamedGame(
        Rules(card_values="black_maria"),
        Text("Black Maria", "Black Maria"),
        Text(
            "The king of spades also costs 10, and the ace 7.",
            "Le roi de pique coûte aussi 10 points, et l’as 7.",
        ),
    ),
    # A hand holds five times the points, so the standard target would end it in two or three.
    "spot": NamedGame(
        Rules(card_values="spot", target=500),
        Text("Spot hearts", "Cœurs à leur valeur"),
        Text(
            "A heart costs its rank, and the queen of spades 25. Play to {target}.",
            "Un cœur coûte de 2 à 14, et la dame de pique 25. On joue en {target}.",
        ),
    ),
}


def in_short(rules: Rules) -> list[Text]:
    """How these rules differ from the standard: the named games that fit, then any other rule."""
    left, titles = briefs(rules), []
    for game in NAMED_GAMES.values():
        own = game.rules.unusual
        if own and all(n in left and getattr(rules, n) == getattr(game.rules, n) for n in own):
            titles.append(game.title)
            left = {name: brief for name, brief in left.items() if name not in own}
    return [*titles, *left.values()]
