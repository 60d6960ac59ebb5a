/** The page in French. A no-break space goes before : ; ! ? and inside « ». */

/** @import { en, Who } from "./en.js" */
import { number } from "./numbers.js";

const RANKS = "deux trois quatre cinq six sept huit neuf dix valet dame roi as".split(" ");
/** @type {Record<string, string>} */
const SUITS = { C: "trèfle", D: "carreau", H: "cœur", S: "pique" };
/** @type {Record<string, string | undefined>} */
const INDEXES = { T: "10", J: "V", Q: "D", K: "R" };
/** @type {Record<string, string | undefined>} */
const ARTICLES = { Q: "la ", A: "l’" };

/** @type {(code: string) => string} */
const rank = (code) => RANKS["23456789TJQKA".indexOf(code[0])];
/** @type {(code: string) => string} */
const card = (code) => `${rank(code)} de ${SUITS[code[1]]}`;
/** @type {(code: string) => string} */
export const theCard = (code) => `${ARTICLES[code[0]] ?? "le "}${card(code)}`;
/** @type {(items: string[]) => string} */
export const list = (items) => new Intl.ListFormat("fr").format(items);
/** Zero is singular. @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${number(count)} ${noun}${Math.abs(count) < 2 ? "" : "s"}`;
/** @type {(count: number) => string} */
export const points = (count) => counted(count, "point");
/** Feminine, to agree with “place”. @type {(n: number) => string} */
export const ordinal = (n) => (n === 1 ? "1re" : `${n}e`);
/** "d’Ouest" and "d’Yves", but "de Nord" and "de Yann". @type {(name: string) => string} */
export const of = (name) =>
  /^([aeiouœæ]|y[^aeiou])/i.test(name.normalize("NFD")) ? `d’${name}` : `de ${name}`;
/** @type {(who: Who, second: string, third: string) => string} */
const does = (who, second, third) => (who === null ? `Vous ${second}` : `${who} ${third}`);
/** For a verb in -er. @type {(all: Who[], stem: string) => string} */
function allDo(all, stem) {
  const ending = all.includes(null) ? "ez" : all.length > 1 ? "ent" : "e";
  return `${list(all.map((who) => who ?? "Vous"))} ${stem}${ending}`;
}

/** @type {typeof en} */
export const fr = {
  // Cards and players
  card,
  list,
  index: (rank) => INDEXES[rank] ?? rank,
  you: "Vous",
  bearings: ["Sud", "Sud-Ouest", "Ouest", "Nord-Ouest", "Nord", "Nord-Est", "Est", "Sud-Est"],
  pointsShort: (count) => (Math.abs(count) < 2 ? "pt" : "pts"),

  // Home and bar
  tagline: "Fuyez les cœurs. Gare à la dame de pique.",
  home: "Accueil",
  play: "Jouer",
  resume: "Reprendre la partie",
  daily: "Partie du jour",
  dailyStates: {
    waiting: "Partie du jour à jouer",
    begun: "Partie du jour en cours",
    done: "Partie du jour terminée",
    resigned: "Partie du jour abandonnée",
  },
  streakOf: (days) => `Série : ${counted(days, "jour")}`,
  dailyShort: "Du jour",
  newGame: "Nouvelle partie",
  settings: "Réglages",
  help: "Aide",
  scores: "Scores",
  close: "Fermer",
  records: "Mes parties",
  calendar: "Calendrier",
  learn: "Apprendre",
  firstLesson: "Jamais joué ? Apprenez en 3 minutes",
  firstGoal: "Le but : le moins de points possible. Évitez de ramasser les cœurs et la dame de pique.",
  retry: "Réessayer",
  copy: "Copier",
  share: "Partager",
  copied: "Copié.",
  copyByHand: "Le texte est sélectionné : copiez-le avec le menu du navigateur.",
  onlyThisDevice:
    "Cette adresse ne marche que sur cet appareil. Pour y accéder d’un autre, lancez le serveur avec",

  // The table
  yourCards: "Vos cartes",
  trick: "Levée",
  lastTrick: "Dernière levée",
  noTrickYet: "Aucune levée n’a encore été prise dans cette main.",
  pass: "Passer",
  passes: {
    left: "Passe à gauche",
    right: "Passe à droite",
    across: "Passe en face",
    none: "Passe : aucune",
  },
  hearts: "Cœurs",
  broken: "cassés",
  unbroken: "non cassés",
  gone: "tombée",
  inPlay: "en jeu",
  received: "reçue",
  lastHand: "Main précédente :",
  passIsFull: "Vous avez déjà choisi trois cartes. Touchez l’une d’elles pour la reprendre.",
  claim: "Tout prendre",
  restIsYours: "Les levées restantes sont à vous.",
  claims: (who) => `${does(who, "prenez", "prend")} toutes les levées restantes.`,
  confirmPlay: (code) => `Pour jouer ${theCard(code)}, touchez encore cette carte.`,
  yourLead: "À vous d’entamer.",
  cardsPlayed: "Cartes jouées dans cette main",
  playedIn: (suit, cards) =>
    `${counted(cards.length, "carte")} à ${SUITS[suit]}` +
    (cards.length ? ` : ${list(cards.map(rank))}.` : "."),
  heartsAreBroken: "Les cœurs sont cassés.",
  takenOut: (cards) => `Hors du jeu : ${list(cards.map(theCard))}.`,
  stillOut: (cards) =>
    cards.length ? `Encore en jeu : ${list(cards.map(theCard))}.` : "Plus aucun pique ne vaut de points.",
  partner: "partenaire",
  pairedWith: (name, partner) => (partner ? `${name}, avec ${partner}` : `${name}, votre partenaire`),
  asAPair: "Pour l’équipe,",
  handNumber: (n, last) => `Main ${n}${last ? ` sur ${last}` : ""}`,
  receivedCard: (code) => `${card(code)}, carte reçue`,
  playedBy: (name, code) => `${name} : ${card(code)}`,
  choosePass: (name) => `Choisissez trois cartes pour ${name}.`,
  cardsFrom: (name) => `Trois cartes de la part ${of(name)}.`,
  yourTurn: (suit) => `À vous : ${SUITS[suit]} demandé.`,
  turnOf: (name) => `Au tour ${of(name)}…`,
  youPass: (cards) => `Vous passez ${list(cards.map(theCard))}.`,
  youReceive: (cards, name) => `Vous recevez ${of(name)} ${list(cards.map(theCard))}.`,
  plays: (who, code) => `${does(who, "jouez", "joue")} ${theCard(code)}.`,
  takes: (who, count) =>
    `${does(who, "prenez", "prend")} la levée : ${count ? points(count) : "aucun point"}.`,
  holds: (count, hearts, others) =>
    `${points(count)} dans cette main : ` +
    `${list([...(hearts ? [counted(hearts, "cœur")] : []), ...others.map(theCard)])}.`,

  // Other people
  quick: "Partie rapide",
  quickNote: "Avec les personnes en ligne",
  publicTable: "Table publique",
  publicTiny: "Public",
  publicTables: "Tables publiques",
  friends: "Jouer entre amis",
  friendsShort: "Entre amis",
  friendsTiny: "Amis",
  presence: { online: "en ligne", offline: "hors ligne", computer: "joué par un ordinateur" },
  inviteLatecomer: "Inviter quelqu’un",
  admitted: "Vous avez une place à la table.",
  watchers: (count) => (count ? counted(count, "spectateur") : "Personne ne regarde"),
  choosing: "choisit ses cartes",
  reclaim: "Reprendre ma place",
  rematch: "Revanche",
  joinRematch: "Rejoindre la revanche",
  evening: "Palmarès",
  tableNews: {
    waiting: "Votre table attend ses joueurs.",
    begun: "La partie a commencé à votre table.",
    turn: "La partie a commencé : c’est à vous.",
    covered: "Un ordinateur joue pour vous.",
    watching: "Vous suivez toujours une table.",
    paused: "Tous absents : la partie est en pause.",
    over: "La partie est finie à votre table.",
  },
  tabNews: { begun: "La partie a commencé", turn: "À vous", covered: "Un ordinateur vous remplace" },
  leaveLobby: "Votre place à cette table sera libérée.",
  leaveFriends:
    "Un ordinateur jouera pour vous, et personne n’attendra. Jusqu’à la fin de la partie, vous pourrez reprendre votre place par « Mes parties ».",
  stillChoosing: (names) => `On attend ${list(names)}…`,
  attendance: {
    joined: (who) => `${does(who, "rejoignez", "rejoint")} la table.`,
    left: () => "Quelqu’un a quitté la table.",
    covered: (who) => `Un ordinateur joue pour ${who ?? "vous"}.`,
    reclaimed: (who) => `${does(who, "reprenez votre", "reprend sa")} place.`,
    rematch: (who) => `${does(who, "proposez", "propose")} une revanche.`,
  },

  // Tournaments
  tournament: "Tournoi",
  toTournament: "Retour au tournoi",
  leaveTournament:
    "Un ordinateur jouera pour vous jusqu’à votre retour, et chaque main où il intervient comptera pour 0.",
  tournamentStopped: "Le tournoi est clos : cette partie s’arrête là",

  // Hints and practice
  hint: "Conseil",
  otherChoices: "Autres choix",
  undo: "Annuler",
  undone: "Votre dernier coup est annulé.",
  practice: "Entraînement",
  rated: "Partie classée",
  ratedRules: "Partie classée : l’abandon vaut la dernière place",
  leaveRated: "Elle est classée : une longue absence vaut la dernière place.",
  lastTime: (now, before) => `Cette fois : ${points(now)}. La dernière fois : ${points(before)}.`,
  chosenDeals: "Donnes choisies",
  advised: (cards) => `Conseil : ${list(cards.map(theCard))}.`,

  // Scores
  review: "Revoir",
  report: "Bilan de la partie",
  dailyResult: "Résultat du jour",
  reviewHand: (n) => `Revoir la main ${n}`,
  player: "Joueur",
  pair: "Équipe",
  hand: "Main",
  total: "Total",
  carryOn: "Continuer",
  playAgain: "Rejouer",
  chart: "Les totaux, main après main. Le tableau donne les chiffres.",
  commitment: "Empreinte des donnes",
  commitmentNote:
    "Elle a été fixée avant la première carte. Après la partie, vous pourrez vérifier les donnes.",
  endOfHand: (n) => `Fin de la main ${n}`,
  shootsTheMoon: (...all) => `${allDo(all, "décroch")} la lune !`,
  shootsTheSun: (...all) => `${allDo(all, "décroch")} le soleil !`,
  sunCountsDouble: "Avec toutes les levées, la lune compte double.",
  moonSubtracted: "Ses points sont retranchés, et les autres n’en reçoivent pas.",
  halved: (names, target) => `${names} : ${points(target)} pile, le total est divisé par deux.`,
  halvedTo: (total) => `total réduit à ${number(total)}`,
  scoreLine: (name, score, total) => `${name} : ${points(score)}, total ${number(total)}.`,
  wins: (...all) => `${allDo(all, "gagn")} la partie${all.includes(null) ? " !" : ""}`,
  wonWith: (total, hands) => `Avec ${points(total)} en ${counted(hands, "main")}`,
  goal: (target) =>
    `La partie s’arrête quand un joueur atteint ${points(target)}. Le plus petit total gagne.`,
  goalWithReset: (target) =>
    `La partie s’arrête quand un joueur dépasse ${points(target)} : un total qui tombe pile dessus est divisé par deux. Le plus petit total gagne.`,
  goalInHands: (hands) => `La partie s’arrête après ${counted(hands, "main")}. Le plus petit total gagne.`,
  tied: (target) =>
    `Un joueur a atteint ${points(target)}, mais il y a égalité en tête : la partie continue.`,

  // A new game
  level: "Niveau",
  levels: { easy: "Facile", medium: "Moyen", hard: "Difficile", expert: "Expert" },
  levelNotes: {
    easy: "Joue petit, et se trompe parfois.",
    medium: "Évite les levées et jette ses cartes à risque.",
    hard: "Compte les cartes et barre la route de la lune.",
    expert: "Simule la fin de la main à chaque coup.",
  },
  strength: "Force",
  strengths: { "1": "1", "2": "2", "3": "3", "4": "Max" },
  gentleNote: "Joue à l’instinct, avec de petites erreurs.",
  practiceSwitch: "Entraînement : coups annulables, hors statistiques",
  dealsFile: {
    open: "Jouer les donnes d’un fichier PBN",
    remove: "Retirer le fichier",
    chosen: (name) => `Donnes de ${name} (100 au plus), hors statistiques.`,
    tooLarge: "Ce fichier dépasse 1 Mo.",
    unreadable: "Impossible de lire ce fichier.",
    save: "Enregistrer les donnes jouées (PBN)",
    notForBridge: (players) =>
      `Ce fichier se rejoue ici à ${players} joueurs. Les logiciels de bridge ne lisent que les donnes à quatre.`,
  },
  standardGame: "Partie standard",
  moreOptions: "Plus d’options",
  houseRules: "Règles maison",
  houseGame: "Jouer en règles maison",
  standardRules: "Règles standard",
  whichGame: "Jeu",
  namedGame: (title) => `Jouer : ${title}`,
  ownRules: "Mes règles",
  ownRulesNote: "Vos règles maison, telles que vous les avez laissées.",
  playsNoPart: "Sans effet avec les autres règles choisies.",
  anyNumber: "libre",
  nthHand: (n) => `Main ${n}`,
  oneFewer: "Retirer",
  oneMore: "Ajouter",
  usualOrder: "Habituel",
  rulesInForce: (rules) => `Règles maison : ${rules.join(" · ")}`,
  leaveTitle: "Quitter cette partie ?",
  leaveDaily: "La partie du jour n’est pas finie. Vous pourrez la reprendre depuis le calendrier.",
  stay: "Continuer à jouer",
  leave: "Quitter la partie",
  leaveGame: (n) =>
    `Vous en êtes à la main ${n} et la partie n’est pas finie. Vous la retrouverez dans « Mes parties ».`,

  // Settings
  name: "Votre nom",
  language: "Langue",
  speed: "Vitesse",
  speeds: { slow: "Lente", normal: "Normale", fast: "Rapide" },
  deck: "Cartes",
  decks: { two: "Deux couleurs", four: "Quatre couleurs" },
  felt: "Tapis",
  felts: { green: "Vert", blue: "Bleu", plum: "Prune", slate: "Ardoise" },
  cardBack: "Dos des cartes",
  cardBacks: { red: "Rouge", blue: "Bleu", green: "Vert", black: "Noir" },
  large: "Cartes et texte plus grands",
  counter: "Afficher les cartes déjà jouées",
  settingGroups: { play: "Jeu", looks: "Apparence" },
  sound: "Sons",
  playForced: "Jouer ma carte quand je n’ai pas le choix",
  warn: "À l’entraînement, m’avertir avant un choix coûteux",
  confirmCard: "Confirmer une carte en la touchant deux fois",
  finishHand: "Finir la main quand il ne reste plus de points",

  // Resigning
  resign: "Abandonner",
  youResigned: "Vous avez abandonné",
  othersPlayOn:
    "Vous avez abandonné, et les autres continuent. Leur lien mènera à la prochaine partie.",
  allResigned: "La partie s’arrête là : la dernière personne en jeu a abandonné.",
  resigns: (who) => `${does(who, "abandonnez", "abandonne")} la partie.`,

  // Keeping the player
  carryOver: "Déjà joué dans votre navigateur ?",
  recoveryOffer: "Créer un code de secours",

  // The connection
  reconnecting: "Connexion perdue. Reconnexion…",
  reconnected: "La connexion est rétablie.",
  caughtUp: "La table est à jour.",
  failures: {
    offline: "Cet appareil est hors ligne. Réessayez une fois la connexion revenue.",
    unreachable: "Le serveur ne répond pas. Vérifiez votre connexion, puis réessayez.",
    slow: "La réponse met trop de temps à venir. Réessayez dans un instant.",
    unavailable: "Le serveur est indisponible pour le moment. Réessayez dans un instant.",
    intercepted: "La réponse ne vient pas du jeu. Ce réseau demande-t-il de s’identifier ?",
  },
  gettingReady: "L’Expert se prépare. La première fois, cela peut dépasser une minute.",
  slowLine: "La réponse se fait attendre. Nouvel essai…",
  offlineLine: "Vous êtes hors ligne. La partie est à l’abri, et reprendra d’elle-même.",
  rewound: "Le serveur est revenu à un moment antérieur de cette partie.",
  noSocket:
    "Impossible de joindre la table d’ici pour le moment. Votre partie est conservée, et la page continue d’essayer.",
  updated: "Cœurs vient d’être mis à jour. Vous pouvez réessayer.",
  playerIsGone: "Votre profil n’est plus sur ce serveur. Vous pouvez repartir de zéro.",
  youLeft: "Vous avez quitté cette table.",
  seatIsGone: "Vous n’avez plus de place à cette table.",
  gameIsGone: "Votre dernière partie n’est plus sur ce serveur.",

  // Checking the deals
  verify: "Vérifier les donnes",
};
