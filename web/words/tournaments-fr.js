/** Tournaments, in French. */

/** @import { tournamentsEn } from "./tournaments-en.js" */
import { counted, ordinal, points } from "./fr.js";

/** @type {typeof tournamentsEn} */
export const tournamentsFr = {
  // Making one
  clubNight: "Soirée club",
  howItWorks:
    "Un tournoi en un seul lien, sans compte à créer. Toutes les tables reçoivent les mêmes cartes : la chance s’annule.",
  format: "Formule",
  formats: { live: "Soirée en direct", challenge: "Défi" },
  formatNotes: {
    live: "Vous lancez chaque manche. Les tables se forment seules, et des ordinateurs les complètent.",
    challenge: "Chacun affronte les mêmes ordinateurs, quand il le veut, jusqu’à la clôture.",
  },
  title: "Titre",
  fields: {
    rounds: "Manches",
    hands: "Mains par manche",
    turn_seconds: "Secondes avant qu’un ordinateur prenne le relais",
    days: "Jours avant la clôture",
  },
  computers: "Ordinateurs",
  lengthComesFirst: "Quelles que soient les règles, une manche dure le nombre de mains choisi plus haut.",
  create: "Créer le tournoi",
  createHouse: "Créer en règles maison",
  createNamed: (title) => `Créer : ${title}`,

  // Its terms
  length: (rounds, hands) =>
    `${counted(rounds, "manche")} ${hands === 1 ? "d’une main" : `de ${hands} mains`}`,
  against: (level) => `Ordinateurs : ${level}`,
  closesAt: (date, time) => `Clôture au plus tard le ${date} à ${time.replace(":", " h ")}`,
  trustTitle: "Ce qui repose sur la confiance",
  guaranteed:
    "Les donnes sont fixées dès le départ, ce que vous pourrez vérifier après la clôture. D’ici là, le serveur ne montre à personne, pas même à l’organisateur, une donne qu’on ne lui a pas distribuée. Mais :",
  trust: {
    twice: "Faute de comptes, on peut s’inscrire sous deux noms, et découvrir les cartes avec l’un des deux.",
    live: "Dans une salle, on peut voir ou se dire ses cartes, et une table rapide découvre chaque donne avant les autres.",
    challenge: "Qui a déjà joué peut révéler les cartes à qui n’a pas encore joué.",
    help: "Il n’y a pas de conseils ici, mais rien ne détecte l’aide d’un ami ou d’un programme.",
    server: "La personne qui gère le serveur pourrait consulter les donnes.",
  },

  // Joining
  invited: "Rejoindre un tournoi",
  join: "M’inscrire",
  sameCards:
    "Vous vous mesurez à ceux qui ont les mêmes cartes que vous, sans conseils ni retour en arrière.",
  nameIsShown: "L’organisateur et les autres participants verront votre nom et vos résultats.",
  joinLate:
    "Le jeu a commencé. Vous entrerez à la prochaine manche, et les mains manquées compteront pour 0.",
  joinTooLate: "La dernière manche a commencé. Vous pouvez suivre le classement, mais plus jouer.",
  noWayIn: "Tournoi inaccessible",
  brokenLink: "Ce lien est incomplet. Redemandez-le à l’organisateur.",
  tooLate: "Ce tournoi est clos.",

  // Where it stands
  loading: "Chargement…",
  tryingAgain: "Pas de nouvelles du serveur pour l’instant. La page continue d’essayer.",
  haveJoined: (count) =>
    count
      ? `${counted(count, "personne")} ${count > 1 ? "sont inscrites" : "est inscrite"}.`
      : "Personne n’est encore inscrit.",
  roundUnderWay: (round, rounds, tables) =>
    `Manche ${round} sur ${rounds} : ${counted(tables, "table")} encore en jeu.`,
  roundIsOver: (round, rounds) => `La manche ${round} sur ${rounds} est terminée.`,
  allRoundsOver: "La dernière manche est terminée.",
  isClosed: "Le tournoi est clos.",
  hasClosed: "Le tournoi vient de se clore. Ses résultats sont prêts.",
  stayHere: "Gardez cette page ouverte : elle vous mènera à votre table dès la prochaine manche.",
  cameLate:
    "Le jeu a commencé avant votre arrivée. Cette page vous mènera à votre table à la prochaine manche.",
  cameTooLate: "Elle a commencé avant votre arrivée.",
  resultsAtClosing: "Le détail des mains viendra à la clôture.",
  playInOwnTime: "Jouez quand vous voulez, jusqu’à la clôture.",
  playedAll: "Vous avez joué toutes les manches. Le détail des mains viendra à la clôture.",
  yourTable: (table) => `Vous êtes à la table ${table}.`,
  seatedAt: (round, table) => `Manche ${round} : vous êtes à la table ${table}.`,
  finished: (place, entrants, percent) =>
    `Vous terminez à la ${ordinal(place)} place sur ${entrants}, avec ${percent}.`,
  goToTable: "Aller à ma table",
  playRound: (round, rounds) => (rounds > 1 ? `Jouer la manche ${round} sur ${rounds}` : "Jouer"),
  resumeRound: (round) => `Reprendre la manche ${round}`,

  // The standings
  standings: "Classement",
  finalStandings: "Classement final",
  explained:
    "Le pourcentage dit combien de fois vous avez fait mieux que ceux qui avaient les mêmes cartes, une égalité comptant pour moitié.",
  missedWillCount:
    "À la clôture, une main manquée, ou dans laquelle un ordinateur a joué pour vous, comptera pour 0.",
  missedCounted: "Une main manquée, ou dans laquelle un ordinateur a pris le relais, compte pour 0.",
  handsPlayed: "Mains",
  score: "Score",
  percent: (figure) => `${figure} %`,
  erased: "Ancien joueur",
  entrants: (count) => `Participants (${count})`,

  // The organiser's desk
  preparing: "Préparation de l’invitation…",
  qr: "Code QR du tournoi",
  link: "Lien du tournoi",
  scanToJoin: "Scannez pour participer",
  startRound: (round) => `Lancer la manche ${round}`,
  playToo: "Jouer aussi",
  projector: "Grand écran",
  page: (page, pages) => `Page ${page} sur ${pages}.`,
  tables: "Tables",
  table: (number) => `Table ${number}`,
  tableIsAt: (hand, hands) => `Main ${hand} sur ${hands}`,
  tableIsDone: "Terminé",
  handsOver: (over, hands) => `${counted(over, "main")} sur ${hands}`,
  nobodyYet: "Montrez le code, ou envoyez le lien.",
  oneTable:
    "Avec une seule table, personne n’a les mêmes cartes qu’un autre : tout le monde fait 50 %. À si peu, mieux vaut un défi.",
  tapAName: "Choisissez quelqu’un pour le renommer ou le retirer.",
  entrant: "Participant",
  name: "Nom",
  rename: "Renommer",
  renameNote: "Le nom ne change que dans ce tournoi.",
  remove: "Retirer",
  removing: (name) => ({
    title: "Retirer ce participant ?",
    text: `${name} quittera le classement, et ne pourra pas se réinscrire avec le même joueur. C’est définitif.`,
    stay: "Garder",
    leave: "Retirer",
  }),
  closing: {
    title: "Clore le tournoi ?",
    early: "Les parties en cours s’arrêteront, et leurs mains non jouées compteront pour 0.",
    text: "Le classement devient définitif, et les donnes sont révélées. Le tournoi ne pourra pas rouvrir.",
    stay: "Pas encore",
    leave: "Clore le tournoi",
  },

  // After closing
  exportCsv: "Exporter (CSV)",
  csvName: "coeurs-classement.csv",
  handByHand: "Main par main",
  round: "Manche",
  cardsOf: "Cartes de",
  points: "Points",
  result: "Écart",
  resultExplained:
    "L’écart, ce sont vos points moins la moyenne des autres joueurs de votre table. Plus il est bas, mieux c’est.",
  notOwn: "Un tiret signale une main où un ordinateur a pris le relais : elle n’est comparée à aucune autre.",
  nobodyHeld: "Personne n’a joué cette main jusqu’au bout avec ces cartes.",
  ownReview: "Revoir mon jeu",
  expertIsPlaying: "Expert joue ces cartes…",
  expertDid: (score, result) =>
    `Avec ces cartes, contre les ordinateurs du tournoi, Expert marque ${points(score)} : un écart de ${result}.`,
};
