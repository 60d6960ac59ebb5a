/** A table of friends, in French. */

/** @import { companyEn } from "./company-en.js" */
import { list, theCard } from "./fr.js";

/** @type {typeof companyEn} */
export const companyFr = {
  // Someone is waited for
  replace: "Remplacer",
  replaceWho: (name) => `Remplacer ${name} par un ordinateur`,
  replaceableIn: "Remplaçable dans",
  seconds: (count) => `${count} s`,
  isOnline: (name) => `${name} est en ligne.`,
  isOffline: (name) => `${name} est hors ligne.`,
  canBeCovered: (name) => `${name} ne répond plus. Un ordinateur peut prendre sa place.`,

  // The turn clock
  replacedIn: "Ordinateur dans",
  timeLeft: "Temps restant",
  hurry: (seconds) => `Encore ${seconds} s avant qu’un ordinateur joue pour vous.`,
  yourTimeIsUp: "Temps écoulé. Un ordinateur tient votre place jusqu’à ce que vous la repreniez.",
  timeIsUp: (name) => `Temps écoulé pour ${name}. Un ordinateur prend le relais.`,

  // Leaving and coming back
  stepAway: "S’absenter",
  stepAwayTitle: "Vous absenter ?",
  stepAwayRated:
    "La partie est classée : plus de 13 coups joués par un ordinateur valent la dernière place.",
  stepAwayNote:
    "Un ordinateur joue aussitôt pour vous, et personne n’attend. Vous reprenez votre place quand vous voulez. Si tout le monde s’absente, la partie est en pause.",
  steppedAway: (name) => `${name} s’absente et laisse sa place à un ordinateur.`,
  resigned: (name) => `${name} abandonne, et un ordinateur prend sa place.`,
  playedForYou: "Un ordinateur a joué pour vous en votre absence.",
  catchUp: "Résumé",
  missed: "En votre absence",
  passedForYou: (cards) => `Cartes passées pour vous : ${list(cards.map(theCard))}.`,
  received: (cards) => `Vous avez reçu ${list(cards.map(theCard))}.`,
  cardForYou: (card) => `Carte jouée pour vous : ${theCard(card)}.`,
  trickGoesOn: "Cette levée n’est pas finie.",

  // Reactions
  react: "Réagir",
  reactions: {
    well_played: "Bien joué",
    ouch: "Aïe !",
    wow: "Waouh !",
    sorry: "Pardon !",
    thanks: "Merci !",
    good_game: "Belle partie",
  },
  says: (name, phrase) => `${name} : ${phrase}`,
  mute: "Masquer les réactions des autres",
  tooManyReactions: "Réaction non envoyée. Attendez quelques secondes avant la suivante.",
};
