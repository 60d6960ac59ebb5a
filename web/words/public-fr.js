/** The list of public tables, in French. */

/** @import { publicEn } from "./public-en.js" */
import { counted } from "./fr.js";

/** @type {typeof publicEn} */
export const publicFr = {
  looking: "Recherche des tables…",
  none: "Personne n’attend à une table publique pour l’instant.",
  howItWorks:
    "Une partie rapide vous installe aussitôt, et des ordinateurs prennent les places restantes. Les personnes de votre table voient votre nom.",
  seats: (people, free) =>
    `${counted(people, "joueur")}, ${counted(free, "place")} ${free > 1 ? "libres" : "libre"}`,
  terms: (seconds, level) => `${seconds} s par tour · Ordinateurs : ${level}`,
  sit: "S’asseoir",
};
