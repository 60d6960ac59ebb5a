/** The daily challenge in French. */

/** @import { dailyEn } from "./daily-en.js" */
import { ordinal, points } from "./fr.js";

/** @type {(hands: number) => string} */
const first = (hands) => (hands === 1 ? "la première main" : `les ${hands} premières mains`);

/** @type {typeof dailyEn} */
export const dailyFr = {
  // The result
  expertPlays: "Expert joue les mêmes donnes…",
  board: "Classement du jour",
  unranked: "Jouée après coup, cette partie ne compte ni pour le classement ni pour la série.",
  resigned: "Partie abandonnée",
  resignedNote: "Une partie abandonnée ne compte ni pour le classement ni pour la série.",
  handByHand: "Main par main",
  hand: "Main",
  par: "Par (Expert)",
  toShare: "Texte à partager",
  outcome: (won, position, total) =>
    `${won ? "Victoire" : `${ordinal(position)} place à table`} avec ${points(total)}`,
  ranking: "place du jour sur ce serveur",
  placeAmong: (place, players) => `${ordinal(place)} sur ${players}`,
  inARow: (days) => (days < 2 ? "jour de suite" : "jours de suite"),
  againstPar: (gap, hands) =>
    `Sur ${first(hands)}, qu’Expert a ${hands === 1 ? "jouée" : "jouées"} aussi à votre place, vous avez pris ` +
    `${gap ? `${points(Math.abs(gap))} de ${gap > 0 ? "plus" : "moins"}` : "autant de points"} que lui.`,
  parInBrief: (own, par, hands) => `Sur ${first(hands)} : moi ${own}, Expert ${par}`,
  expertsGame: (won, position, hands) =>
    `Expert a ${won ? "gagné" : `pris la ${ordinal(position)} place de`} sa partie, finie à la main ${hands}.`,

  // The calendar
  streak: "série en cours",
  bestStreak: "meilleure série",
  earlier: "Mois précédent",
  later: "Mois suivant",
  weekdays: "LMMJVSD",
  states: { won: "gagnée", finished: "terminée", resigned: "abandonnée", begun: "à reprendre" },
  stillCounts: "compte encore",
  countsSince: (date) =>
    `C’est encore le ${date} quelque part sur Terre : commencée maintenant, sa partie compte. ` +
    "Les jours d’avant se jouent aussi, mais ne comptent ni pour le classement ni pour la série.",
  pastDays:
    "Les jours passés se jouent aussi, mais ne comptent ni pour le classement ni pour la série.",
};
