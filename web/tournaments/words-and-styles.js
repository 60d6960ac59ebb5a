/** The words and the styles of tournaments. */

import { loadStyles } from "../ui/styles.js";
import { inLanguage } from "../words/index.js";
import { tournamentsEn } from "../words/tournaments-en.js";
import { tournamentsFr } from "../words/tournaments-fr.js";

loadStyles("tournaments");

export const clubWords = () => inLanguage(tournamentsEn, tournamentsFr);
