/** The words and the styles of ratings and boards. */

import { loadStyles } from "../ui/styles.js";
import { inLanguage } from "../words/index.js";
import { ratingsEn } from "../words/ratings-en.js";
import { ratingsFr } from "../words/ratings-fr.js";

loadStyles("ratings");

export const ratingWords = () => inLanguage(ratingsEn, ratingsFr);
