/** The way to a table of friends, in French. */

/** @import { friendsEn } from "./friends-en.js" */
import { counted, list, of } from "./fr.js";

/** @type {typeof friendsEn} */
export const friendsFr = {
  howItWorks:
    "Ouvrez une table et envoyez son lien à vos amis. Personne n’a besoin de compte.",
  clubNight: "Soirée club",
  openTable: "Ouvrir une table",
  openHouseTable: "Ouvrir en règles maison",
  openNamedTable: (title) => `Ouvrir : ${title}`,
  computers: "Ordinateurs des places libres",
  inviteFriends: "Invitez vos amis",
  preparing: "Préparation de l’invitation…",
  qr: "Code QR de l’invitation",
  link: "Lien d’invitation",
  freeSeat: "Place libre",
  start: "Commencer",
  leave: "Quitter",
  startNote: (free, level) =>
    "La partie démarre une fois au complet. Si vous commencez avant, " +
    `${free === 1 ? "un ordinateur complète" : "des ordinateurs complètent"} la table (${level}).`,
  waitForHost: (host) => `La partie démarre une fois au complet, ou au signal ${of(host)}.`,
  waitForAll: (host) => `La partie démarre dès que tout le monde est là, ou au signal ${of(host)}.`,
  startWithout: "La partie démarre dès que tout le monde est là. Vous pouvez aussi commencer avant.",
  areOffline: (names) => `${list(names)} ${names.length > 1 ? "sont" : "est"} hors ligne.`,
  seatIsFreed: (seconds) => `La place d’un invité se libère après ${seconds} s d’absence.`,
  rolePasses: (seconds) =>
    `Après ${seconds} s d’absence, le rôle d’hôte passe à une personne présente.`,
  heldSeat: "Place réservée",
  seatsAreHeld: "Les joueurs de la dernière partie ont la priorité pour un moment.",
  watchedBy: (count) => `${counted(count, "personne")} ${count > 1 ? "regardent" : "regarde"}.`,
  host: "hôte",
  newHost: (who) => (who === null ? "Vous êtes maintenant l’hôte." : `${who} est maintenant l’hôte.`),

  // With strangers
  makePublic: "Table publique : ouverte à tous",
  waitingForPlayers: "En attente de joueurs",
  startsIn: (seconds) =>
    `Début dans ${seconds > 60 ? `${Math.ceil(seconds / 60)} min` : `${seconds} s`} au plus`,
  startsSoon: "La partie va commencer",
  publicNote: (level, seconds) =>
    `Cette table publique est ouverte à tous, et des ordinateurs prendront les places restantes (${level}). À plusieurs, vous avez ${seconds} s par tour.`,

  // Arranging the seats
  seatAt: (compass) => `Place ${compass}`,
  swapWith: (name) => `Échanger avec ${name}`,
  moveTo: (compass) => `Mettre à la place ${compass}`,
  ownTeam: "Votre équipe",
  otherTeam: "L’autre équipe",
  pickTeams: "Touchez un nom pour changer les équipes.",
  picksTeams: (host) => `${host} peut changer les équipes.`,
  teamUpWithMe: "Prendre pour partenaire",
  teamUpWith: (name) => `Mettre en équipe avec ${name}`,
  teamUpWithSeat: (compass) => `Mettre en équipe avec la place libre (${compass})`,
  free: "Libérer cette place",
  swapped: "Les places ont changé.",
  freed: "La place est libre.",

  // The rematch
  stillHere: (names) => `Encore là : ${list(names)}.`,
  saidYes: (names) => `Oui à la revanche : ${list(names)}.`,
  waitingToPlay: (names) => `En attente d’une place : ${list(names)}.`,
  nobodyElse: "Aucun autre joueur n’est en ligne.",
  startedWithoutYou: "La revanche a commencé sans vous.",
  seeTable: "Voir la table",
  nameless: "Anonyme",
  counting: "Décompte des parties…",
  gamesWon: "Gagnées",
  gamesPlayed: "Jouées",
  theComputers: "Ordinateurs",
  gamesSoFar: (games, lost) =>
    `${counted(games, "partie")} à cette table${lost ? `, dont ${lost} pour un ordinateur` : ""}.`,
  winsOf: (name, won) => `${name} (${won})`,
  winsSoFar: (games, wins) => `Victoires en ${counted(games, "partie")} : ${wins.join(", ")}`,
};
