/** The records in French. */

/** @import { recordsEn } from "./records-en.js" */
import { counted, ordinal, points } from "./fr.js";

/** @param {number} games From two to six. */
const oneGameIn = (games) => `une partie sur ${["deux", "trois", "quatre", "cinq", "six"][games - 2]}`;

/** @type {typeof recordsEn} */
export const recordsFr = {
  part: "Rubrique",
  parts: { games: "Parties", stats: "Stats", rating: "Cote", data: "Données" },

  // Games
  noGames: "Pas encore de partie. Si vous avez joué sur un autre appareil, voyez « Données ».",
  unfinished: "À reprendre",
  finished: "Terminées",
  notCounted: "Hors statistiques",
  waiting: "En attente de joueurs",
  more: "En voir plus",
  tournaments: "Tournois",
  allTournaments: "Tous mes tournois",
  underWay: "En cours",
  youOrganise: "Vous l’organisez",
  closedOn: (date) => `Clos le ${date}`,
  outcome: (won, place, total) =>
    `${won ? "Victoire" : `${ordinal(place)} place`}, ${points(total)}`,
  sharedWin: (total) => `Victoire ex æquo, ${points(total)}`,
  teamLost: (total) => `Défaite, ${points(total)}`,
  variant: {
    players: { 3: "à trois", 5: "à cinq", 6: "à six" },
    partners: "en équipes",
    cardValues: { black_maria: "Black Maria", spot: "cœurs à leur valeur" },
    fixedHands: "nombre de mains fixe",
    other: "autres variantes",
  },
  progress: (hand, total) => `Main ${hand}, ${points(total)}`,
  resigned: (hand) => `Abandon à la main ${hand}`,
  resign: {
    title: "Abandonner la partie ?",
    alone: "La partie s’arrête ici, sur une défaite. Vous ne pourrez pas la reprendre.",
    daily:
      "Cette partie du jour s’arrête ici, sur une défaite. Elle ne compte ni pour le classement " +
      "ni pour la série, et ne peut pas être rejouée.",
    together:
      "Vous perdez la partie. Un ordinateur prend votre place pour de bon, et les autres continuent.",
    rated: "Pour votre cote, cela vaut la dernière place.",
    stay: "Garder la partie",
    leave: "Abandonner",
  },
  remove: {
    title: "Supprimer cette partie ?",
    text: "Elle sera effacée pour de bon, sur tous vos appareils. Vos statistiques ne changent pas.",
    stay: "La garder",
    leave: "Supprimer",
  },

  // Statistics
  noStats: "Terminez une partie pour voir vos statistiques.",
  statsNote:
    "Seules les parties terminées comptent, hors entraînement, donnes choisies et parties où un ordinateur vous a remplacé.",
  keptApart: "Chaque type de variante est compté à part.",
  tiesCount: "Une égalité compte pour une victoire, ce qui aide un peu.",
  oneIn: (games) => `1 sur ${games}`,
  pointsAHand: "points par main",
  standing: {
    early: () => "Trop tôt pour juger : sur si peu de parties, la chance décide.",
    level: (games) => `Au hasard près, vous gagnez ${oneGameIn(games)} : c’est la moyenne.`,
    above: (games) => `Nettement plus d’${oneGameIn(games)} : vous avez l’avantage.`,
    below: (games) => `Nettement moins d’${oneGameIn(games)} : vos adversaires ont l’avantage.`,
  },
  wins: (won, played) => `${counted(won, "victoire")} en ${counted(played, "partie")}`,
  moons: (count) => (count < 2 ? "lune décrochée" : "lunes décrochées"),
  queens: (count) => (count < 2 ? "dame ramassée" : "dames ramassées"),

  // Data
  dataNote: "Il n’y a pas de compte : seul ce navigateur détient la clé de vos parties.",
  data: {
    transfer: ["Jouer sur un autre appareil", "Un lien et un code QR à usage unique"],
    recovery: ["Code de secours", "À garder, au cas où ce navigateur vous oublierait"],
    redeem: ["J’ai un code", "Retrouver les parties d’un autre appareil"],
    download: ["Télécharger mes parties", "Toutes les mains terminées, en un fichier"],
  },
  transferQr: "Code QR du lien",
  transferLink: "Lien à ouvrir sur l’autre appareil",
  orType: "Ou choisissez-y « J’ai un code », et saisissez :",
  keepCode: "Gardez ce code en lieu sûr. Il vous rend vos parties sur n’importe quel appareil.",
  secretCode: "Il ne sera plus affiché. Quiconque le connaît peut voir et effacer vos parties.",
  typeCode:
    "Saisissez un code de secours. Ou demandez un code au navigateur ou à l’appareil qui a vos " +
    "parties : « Mes parties », « Données », puis « Jouer sur un autre appareil ».",
  ownCode: "Ce code est le vôtre : vos parties sont déjà ici.",
  code: "Code",
  useCode: "Retrouver mes parties",
  wrongCode: "Ce code est incorrect, a expiré ou a déjà servi.",
  erased: "Vos données ont été effacées.",
  scan: (minutes) =>
    "Scannez ce code avec votre autre appareil. Il est personnel, et sert une seule fois dans " +
    `les ${counted(minutes, "minute")}.`,
  replaceCode: {
    title: "Créer un nouveau code ?",
    text: "Vous avez déjà un code de secours. Il cessera de fonctionner.",
    stay: "Garder l’ancien",
    leave: "En créer un autre",
  },
  replacePlayer: {
    title: "Remplacer vos parties ?",
    text:
      "Ce navigateur a ses propres parties, et les deux listes ne peuvent pas être fusionnées. " +
      "Sans leur code de secours, vous perdrez celles d’ici.",
    stay: "Les garder",
    leave: "Les remplacer",
  },
  erase: {
    title: "Effacer mes données",
    text:
      "Votre nom, vos parties, vos statistiques, votre cote et vos codes seront effacés pour de " +
      "bon, sur tous vos appareils.",
    stay: "Les garder",
    leave: "Tout effacer",
  },
};
