/** The words and the styles of the records. */

import { loadStyles } from "../dom.js";
import { inLanguage } from "../words/index.js";
import { recordsEn } from "../words/records-en.js";
import { recordsFr } from "../words/records-fr.js";

await loadStyles("records");

export const recordWords = () => inLanguage(recordsEn, recordsFr);
