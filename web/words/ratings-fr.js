/** Ratings and boards, in French. */

/** @import { ratingsEn } from "./ratings-en.js" */
import { number } from "./numbers.js";

/** @type {typeof ratingsEn} */
export const ratingsFr = {
  // A rated game
  firstGame: "Votre place à chaque partie classée fait évoluer votre cote, qui part de celle de Moyen.",
  nearest: (rating, level) => `Votre cote est de ${number(rating)}. L’ordinateur le plus proche est ${level}.`,
  opponents: "Les ordinateurs et leur cote",
  terms: [
    "Règles standard et donnes au hasard, sans conseils ni coups annulés.",
    "Abandonner vaut la dernière place. Délaisser la partie 3 jours aussi, tout comme laisser un " +
      "ordinateur jouer plus de 13 de vos coups.",
  ],
  yours: (provisional) => (provisional ? "Cote provisoire :" : "Votre cote :"),
  walkedAway: "Un ordinateur a joué trop de vos coups : cela vaut la dernière place.",
  tryNearest: (level) => `Plus près de votre cote : ${level}`,

  // The player's own
  noRating: "Vous n’avez pas encore de cote. Votre première partie classée vous en donnera une.",
  rating: "Cote",
  provisionalRating: "Cote provisoire",
  provisional: "provisoire",
  games: (games) => (games === 1 ? "Partie classée" : "Parties classées"),
  atYourLevel: "Ordinateur le plus proche",
  interval: (low, high) =>
    `Votre vrai niveau est très probablement entre ${number(low)} et ${number(high)}. ` +
    "Avec 200 points de plus que l’autre, on finit devant trois fois sur quatre.",

  // Boards
  loading: "Chargement…",
  leaderboard: "Classement",
  dailyBoard: "Classement du jour",
  listed: "Figurer aux classements",
  listedNote:
    "Les autres, sur ce serveur, voient alors votre nom, votre cote et vos résultats du jour.",
  nobody: "Personne ne figure encore à ce classement.",
  nameless: "Sans nom",
  place: "Place",
  won: "victoire avec",
  more: "Voir la suite",
  yourPlace: (place) => `Vous êtes numéro ${place} de ce classement.`,
  leaderboardNote:
    "N’y figurent que les personnes qui l’ont choisi. Un « ? » signale une cote encore provisoire.",
  dailyNote:
    "N’y figurent que les personnes qui l’ont choisi : les victoires d’abord, puis le moins de points.",
};
