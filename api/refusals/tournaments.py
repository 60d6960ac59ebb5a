"""Why something is refused in a tournament, or in one of its games."""

from coeurs.engine.words import Text

NO_SUCH_TOURNAMENT = Text("This tournament does not exist.", "Ce tournoi n’existe pas.")
BAD_INVITE = Text(
    "This invite is not valid for this tournament.",
    "Cette invitation n’est pas valable pour ce tournoi.",
)
NOT_ENTERED = Text("You have not joined this tournament.", "Vous ne participez pas à ce tournoi.")
REMOVED = Text(
    "The organiser has removed you from this tournament.",
    "La personne qui organise ce tournoi a annulé votre inscription.",
)
ORGANISER_ONLY = Text(
    "Only the organiser can do that.", "Seule la personne qui organise le tournoi peut le faire."
)
NO_SUCH_ENTRANT = Text(
    "That person is not in this tournament.", "Cette personne ne participe pas à ce tournoi."
)
NAME_NEEDED = Text("Give a name for the standings.", "Indiquez un nom pour le classement.")
FULL = Text(
    "This tournament is full: it takes {most} entrants.",
    "Ce tournoi est complet : il accepte {most} inscriptions.",
)
CLOSED = Text("This tournament is closed.", "Ce tournoi est terminé.")
NOT_CLOSED = Text(
    "This is shown once the tournament is closed.",
    "Cela ne sera visible qu’une fois le tournoi terminé.",
)

TOO_MANY_OPEN = Text(
    "You already have {most} tournaments open. Close one first.",
    "Vous avez déjà {most} tournois en cours. Terminez-en un d’abord.",
)
TOO_MANY_HANDS = Text(
    "A tournament has at most {most} hands, over all its rounds.",
    "Un tournoi compte au plus {most} mains, toutes manches comprises.",
)
HANDS_TWICE = Text(
    "Give the number of hands in a round as “hands”, beside the rules and not among them.",
    "Indiquez le nombre de mains d’une manche dans « hands », et non parmi les règles.",
)
NO_EXACT_RESET = Text(
    "A round has a fixed number of hands, and so no target to land on exactly.",
    "Une manche a un nombre de mains fixé, et donc pas de limite où tomber pile.",
)
BAD_CLOSING = Text(
    "A tournament must close in the future, and within {days} days.",
    "La fin d’un tournoi doit être à venir, et dans {days} jours au plus.",
)

NO_ROUNDS_TO_START = Text(
    "In a challenge, each entrant starts their own rounds.",
    "Dans un défi, chacun commence ses manches quand il le souhaite.",
)
NOBODY_TO_SEAT = Text("There is nobody to seat yet.", "Il n’y a encore personne à placer.")
STILL_PLAYING = Text(
    "Some tables are still playing this round.", "Des tables jouent encore cette manche."
)
NO_ROUND_LEFT = Text("Every round has been started.", "Toutes les manches ont été lancées.")
NOT_THE_NEXT_ROUND = Text("That round is not the next.", "Cette manche n’est pas la suivante.")
WAIT_FOR_A_ROUND = Text(
    "You will have a table when the next round starts.",
    "Vous aurez une table au début de la prochaine manche.",
)
NOTHING_LEFT_TO_PLAY = Text(
    "You have no round left to play.", "Il ne vous reste aucune manche à jouer."
)
NO_SUCH_HAND = Text(
    "This tournament had no such round or hand.",
    "Cette manche ou cette main ne fait pas partie de ce tournoi.",
)

NO_HINTS = Text("A tournament is played without hints.", "Un tournoi se joue sans conseils.")
NO_REVIEW_YET = Text(
    "You can go over this game once the tournament is closed.",
    "Vous pourrez revoir cette partie une fois le tournoi terminé.",
)
NO_GUESTS = Text(
    "Nobody can be invited to a tournament’s table.",
    "On ne peut inviter personne à une table de tournoi.",
)
NO_REMATCH = Text(
    "A tournament’s game has no rematch.", "Une partie de tournoi n’a pas de revanche."
)
NO_REMOVING = Text(
    "A tournament’s game cannot be removed.", "On ne peut pas supprimer une partie de tournoi."
)
