/** The check of the deals, in French. */

/** @import { fairnessEn } from "./fairness-en.js" */
import { counted } from "./fr.js";

/** @type {typeof fairnessEn} */
export const fairnessFr = {
  verdicts: {
    sound: "Les donnes étaient fixées avant la première carte.",
    unsound: "La vérification a échoué : ce ne sont pas les donnes promises.",
    partly: "La vérification est incomplète. Ce qui a pu être vérifié concorde.",
    unchecked: "Aucune main de cette partie n’a pu être vérifiée.",
  },
  commitment: {
    same: "La graine correspond à l’empreinte",
    different: "La graine ne correspond pas à l’empreinte",
    unseen: "Empreinte non vérifiée : ce navigateur n’en a pas de trace d’avant la fin",
  },
  hand: (n, finding) => `Main ${n} : ${finding}`,
  findings: {
    same: (plays) =>
      `vos cartes concordent${plays ? `, ainsi que ${counted(plays, "carte")} des autres` : ""}`,
    different: () => "des cartes différentes",
    unseen: () => "non vérifiée",
    supplied: () => "une donne choisie, qui ne vient pas de la graine",
  },
  proves:
    "Le serveur a montré l’empreinte d’une graine. Votre navigateur vient de redistribuer chaque " +
    "main à partir de cette graine, et retrouve les cartes qu’il vous a montrées en cours de " +
    "partie. Vos cartes n’ont donc pas été changées selon le score ou votre façon de jouer.",
  whyUnseen:
    "Un navigateur ne peut vérifier que les mains qu’il a affichées pendant qu’elles se " +
    "jouaient, et il oublie les plus anciennes.",
  doesNotProve: "Cette vérification ne dit pas comment le serveur a choisi la graine.",
  knownSeed:
    "La graine de cette partie n’était pas secrète : qui la connaissait pouvait calculer les cartes.",
  knownDeals:
    "Cette partie a commencé par des cartes choisies : qui les a choisies les connaissait.",
  seed: "Graine",
  round: (n, finding) => `Manche ${n} : ${finding}`,
  roundFindings: {
    same: "les cartes que ce navigateur vous a montrées viennent de la graine",
    different: "des cartes différentes",
    unseen: "non vérifiée, car ce navigateur ne l’a pas affichée",
  },
  ofTournament:
    "Toutes les donnes du tournoi viennent d’une seule graine. Son empreinte était visible dès le " +
    "départ, et la graine elle-même seulement à la clôture.",
};
