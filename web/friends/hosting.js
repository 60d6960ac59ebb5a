/** Opening a table for friends. */

import { hasPublicTables } from "../net/api.js";
import { settings } from "../state/settings.js";
import { actions } from "../ui/actions.js";
import { button, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { nameField } from "../ui/fields.js";
import { gameForm } from "../ui/game-form.js";
import { words } from "../words/index.js";
import { friendWords } from "./words-and-styles.js";

/** The form names only the rules that differ from the standard game. */
const STANDARD_PLAYERS = 4;

export function openHosting() {
  const say = friendWords();
  let isPublic = false;
  const listing = toggle("public", say.makePublic, false, (checked) => (isPublic = checked));
  const list = button(words().publicTables, () => actions.publicTables(), {
    id: "public-tables",
    symbol: "globe",
  });
  const club = button(say.clubNight, () => actions.club(), { id: "club", symbol: "crown" });
  const form = gameForm({
    main: {
      standard: { id: "open-table", label: say.openTable },
      house: { id: "open-table", label: say.openHouseTable },
    },
    named: say.openNamedTable,
    level: { name: "friends-level", legend: say.computers },
    request: ({ players = STANDARD_PLAYERS }) => ({
      seats: Array(players).fill("human"),
      wait_for_absent: true,
      public: isPublic,
    }),
    layout: (level, rules) => [
      el("p", {}, say.howItWorks),
      el("div", { class: "buttons paired" }, club, hasPublicTables() && list),
      nameField(),
      level,
      hasPublicTables() && listing,
      rules,
    ],
  });
  openDialog("friends", () => ({ title: words().friends, ...form }));
  if (!settings.name) document.getElementById("name")?.focus();
}
