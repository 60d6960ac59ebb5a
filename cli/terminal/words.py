"""All that the terminal game says, in English and French."""

import unicodedata
from collections.abc import Iterable

from coeurs.bots.advice import FULL_STRENGTH
from coeurs.engine.words import Language, Text

SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_RANKS = {"en": {"T": "10"}, "fr": {"T": "10", "J": "V", "Q": "D", "K": "R"}}


def faces(cards: Iterable[str], language: Language) -> str:
    """As printed on the cards: `Q♠ 10♦`, or `D♠ 10♦` in French."""
    return " ".join(_RANKS[language].get(card[0], card[0]) + SYMBOLS[card[1]] for card in cards)


def harmless(text: str) -> str:
    """Other people's text, less whatever a terminal would obey."""
    return "".join(c for c in text if c.isprintable() or unicodedata.category(c) == "Zs")


def joined(texts: Iterable[Text | None], between: str = " ") -> Text:
    said = [text for text in texts if text]
    return Text(between.join(text.en for text in said), between.join(text.fr for text in said))


def numbered(index: int, text: Text) -> Text:
    return Text(*(f"{index + 1}\u00a0{said}" for said in text))


def points(count: int) -> Text:
    return Text(*(f"{count} point{'s' * many}" for many in (abs(count) != 1, abs(count) > 1)))


def level(kind: str, strength: int) -> Text | None:
    """None for a person."""
    if kind == "expert" and strength < FULL_STRENGTH:
        return Text(*(f"{name}\u00a0{strength}" for name in LEVELS[kind]))
    return LEVELS.get(kind)


LEVELS = {
    "easy": Text("Easy", "Facile"),
    "medium": Text("Medium", "Moyen"),
    "hard": Text("Hard", "Difficile"),
    "expert": Text("Expert", "Expert"),
}
DIRECTIONS = {
    "left": Text("pass left", "passe à gauche"),
    "right": Text("pass right", "passe à droite"),
    "across": Text("pass across", "passe en face"),
    "none": Text("no pass", "aucune passe"),
}
RULES_HERE = Text("House rules: {rules}.", "Règles maison\u00a0: {rules}.")
PAIRS = Text("{one} against {other}.", "{one} contre {other}.")
CHOSEN_DEALS = Text("The deals were chosen.", "Les donnes ont été choisies.")

YOU = Text("You", "Vous")
YOU_WITHIN = Text("you", "vous")
AND = Text("{names} and {name}", "{names} et {name}")
PARTNER = Text("partner", "partenaire")
HAND = Text("Hand", "Main")
TOTAL = Text("Total", "Total")
TITLE = Text("Hand {hand} · {direction} · to {target}", "Main {hand} · {direction} · en {target}")
TITLE_OF = Text("Hand {hand} of {hands} · {direction}", "Main {hand} sur {hands} · {direction}")
LOBBY = Text("Table for friends", "Table entre amis")
HEARTS_BROKEN = Text("hearts broken", "cœurs cassés")
TALLY = Text("hand {points} · total {total}", "main {points} · total {total}")
AWAY = Text("away", "hors ligne")
COVERED = Text("computer", "ordinateur")

WELCOME = Text(
    "Avoid hearts and {spades}. Type cards like qs or 10h, or help for the rules.",
    "Évitez les cœurs et {spades}. Tapez vos cartes (dp, 10co), ou aide pour les règles.",
)
RESTORED = Text(
    "The server has gone back to an earlier point of this game.",
    "Le serveur est revenu à un moment antérieur de cette partie.",
)
RESUMED = Text(
    "Your last game is resumed. For another: coeurs play --new",
    "Vous reprenez votre dernière partie. Pour une autre\u00a0: coeurs play --new",
)
EXCHANGE = Text(
    "You passed {passed} and received {received}.",
    "Vous avez passé {passed} et reçu {received}.",
)
TAKES = Text("{name} takes {cards} ({points}).", "{name} prend {cards} ({points}).")
YOU_TAKE = Text("You take {cards} ({points}).", "Vous prenez {cards} ({points}).")
MOON = Text("{name} shoots the moon!", "{name} décroche la lune\u00a0!")
YOUR_MOON = Text("You shoot the moon!", "Vous décrochez la lune\u00a0!")
PAIRS_MOON = Text("{name} shoot the moon!", "{name} décrochent la lune\u00a0!")
YOUR_PAIRS_MOON = Text("{name} shoot the moon!", "{name} décrochez la lune\u00a0!")
SUN = Text(
    "With every trick, it is a sun, and counts double.",
    "Avec toutes les levées, c’est un soleil, qui compte double.",
)
HALVED = Text(
    "Exactly {target} for {name}: that total is halved, to {half}.",
    "{target} tout juste pour {name}\u00a0: ce total retombe à {half}.",
)
WINS = Text("{name} wins the game.", "{name} gagne la partie.")
YOU_WIN = Text("You win the game!", "Vous gagnez la partie\u00a0!")
PAIR_WINS = Text("{name} win the game.", "{name} gagnent la partie.")
YOUR_PAIR_WINS = Text("{name} win the game!", "{name} gagnez la partie\u00a0!")
SHARE_WIN = Text("{name} share the win.", "{name} se partagent la victoire.")
YOU_SHARE_WIN = Text("{name} share the win!", "{name} partagez la victoire\u00a0!")
UNDONE = Text("Your move is taken back.", "Votre coup est annulé.")
MAY_CLAIM = Text(
    "Every trick left is yours. Type claim to take them at once.",
    "Les levées restantes sont à vous. Tapez prendre pour les ramasser d’un coup.",
)
CLAIMS = Text("{name} takes all the remaining tricks.", "{name} prend toutes les levées restantes.")
YOU_CLAIM = Text("You take all the remaining tricks.", "Vous prenez toutes les levées restantes.")
COMINGS = {
    "joined": Text("{name} sits down.", "{name} prend place."),
    "left": Text("{name}: the player has left.", "{name}\u00a0: la personne a quitté la table."),
    "covered": Text("A computer plays for {name}.", "Un ordinateur joue pour {name}."),
    "reclaimed": Text("{name} is back.", "{name} est de retour."),
    "resigned": Text("{name} resigns.", "{name} abandonne."),
    "rematch": Text("{name} would like to play again.", "{name} propose de rejouer."),
}
SWAPPED = Text("Two seats have been swapped.", "Deux places ont été échangées.")
HINT = Text("Hint: {cards}. {reason}", "Conseil\u00a0: {cards}. {reason}")

ASK_PASS = Text(
    "Choose three cards to pass to {name}.", "Choisissez trois cartes à passer à {name}."
)
ASK_PLAY = Text("Your turn: {cards}", "À vous\u00a0: {cards}")
ASK_FORCED = Text("Your turn: Enter plays {cards}", "À vous\u00a0: Entrée joue {cards}")
ASK_ENTER = Text("Press Enter to go on.", "Appuyez sur Entrée pour continuer.")
ASK_AGAIN = Text(
    "Type again for another game, or press Enter to leave.",
    "Tapez rejouer pour une autre partie, ou Entrée pour quitter.",
)
INVITE = Text("Send your friends this link:", "Envoyez ce lien à vos amis\u00a0:")

NOT_A_CARD = Text(
    "“{word}” is no card or command. Try qs, 10h or help.",
    "«\u00a0{word}\u00a0» n’est ni une carte ni une commande. Essayez dp, 10co ou aide.",
)
WHICH_CARD = Text(
    "That could be {cards}. Add the suit: c, d, h or s.",
    "Plusieurs cartes conviennent\u00a0: {cards}. Précisez\u00a0: t, ca, co ou p.",
)
NOT_HELD = Text("You hold none of {cards}.", "Vous n’avez aucune de ces cartes\u00a0: {cards}.")
QUEEN_OR_QUIT = Text(
    "Type quit to leave, or the queen with her suit, such as qs.",
    "Tapez quitter pour partir, ou la dame avec sa couleur, par exemple dp.",
)
BY_NUMBER = Text(
    "Choose by number, as in “{example}”: {options}.",
    "Choisissez par numéro, comme «\u00a0{example}\u00a0»\u00a0: {options}.",
)
CONFIRM_RESIGN = Text(
    "To give this game up for good, type resign once more.",
    "Pour renoncer définitivement à cette partie, retapez abandonner.",
)
IS_OVER = Text("This game is over.", "Cette partie est terminée.")
ONE_CARD = Text("Play one card at a time.", "Jouez une seule carte à la fois.")
NOT_YET = Text("It is not your turn yet.", "Ce n’est pas encore votre tour.")
NOT_OVER = Text("This game is not over yet.", "Cette partie n’est pas encore terminée.")

STARTING = Text("Setting the table…", "Préparation de la table…")
CONNECTING = Text("Taking your seat…", "Vous prenez place…")
WAKING = Text(
    "Expert is getting ready. The first time, this can take over a minute…",
    "L’Expert se prépare. La première fois, cela peut dépasser une minute…",
)
THINKING = Text("One moment…", "Un instant…")
SAVED = Text(
    "Your game is saved. To resume it: {command}",
    "Votre partie est enregistrée. Pour la reprendre\u00a0: {command}",
)
GIVE_PASSWORD = Text("Give it with --club-password.", "Indiquez-le avec --club-password.")
BAD_ADDRESS = Text(
    "Give a whole invite link, in quotes, or an address such as http://127.0.0.1:8000.",
    "Donnez un lien d’invitation entier, entre guillemets, ou une adresse comme "
    "http://127.0.0.1:8000.",
)
UNREACHABLE = Text("The server does not answer ({cause}).", "Le serveur ne répond pas ({cause}).")
CANNOT_PLAY = Text("The game cannot be played: {cause}", "Impossible de jouer\u00a0: {cause}")

_STANDARD_RULES = Text(
    """\
Each heart that you take is 1 point and Q♠ is 13; the lowest total wins.
Follow the led suit if you can. Its highest card takes the trick.
2♣ leads first. No hearts or Q♠ on the first trick, and no heart is led
until one has been played. Take all 26 points, and the others get them instead.""",
    """\
Chaque cœur pris vaut 1 point et la D♠ 13\u00a0; le plus petit total gagne.
Fournissez à la couleur demandée\u00a0: sa plus forte carte prend la levée.
Le 2♣ entame. Ni cœur ni D♠ à la première levée, et on n’entame pas à cœur
avant qu’un cœur soit tombé. Prenez les 26 points, et ils vont aux autres.""",
)
WHAT_TO_TYPE = Text(
    """\
The raised cards are those that you may play. Type one, or three to pass:
  qs   10h   Q♠   queen of spades   qs kh 10d
  c clubs ♣, d diamonds ♦, h hearts ♥, s spades ♠
A rank alone will do when only one card fits, and Enter when you have no choice.

  hint     what Expert would do, and why
  scores   each hand's scores
  undo     take back a move, in a game begun with --practice
  claim    take every trick left, when they are certainly yours
  resign   give the game up
  again    at the end, play another game
  quit     leave; the game is saved (Ctrl-C too)
With friends: invite, start, free, swap, admit, decline, cover, react, mute,
sit. There, help explains them.""",
    """\
Les cartes en relief sont jouables. Tapez-en une, ou trois pour la passe\u00a0:
  dp   10co   D♠   dame de pique   dp rco 10ca
  t trèfle ♣, ca ou k carreau ♦, co cœur ♥, p pique ♠
La valeur suffit si une seule carte convient, et Entrée si le coup est forcé.

  conseil      ce que jouerait Expert, et pourquoi
  scores       les scores de chaque main
  annuler      reprendre un coup, dans une partie lancée avec --practice
  prendre      ramasser les levées restantes, quand elles sont sûrement à vous
  abandonner   renoncer à la partie
  rejouer      à la fin, faire une autre partie
  quitter      partir\u00a0; la partie est enregistrée (Ctrl-C aussi)
Entre amis\u00a0: inviter, commencer, libérer, échanger, accepter, refuser,
remplacer, réagir, silence, place. À ces tables, aide les explique.""",
)
HELP = joined([_STANDARD_RULES, WHAT_TO_TYPE], "\n\n")
