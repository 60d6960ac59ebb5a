/** The organiser renames or removes an entrant. */

/** @import { Entrant } from "./types.js" */
import { call } from "../net/api.js";
import { confirm } from "../ui/confirm.js";
import { button, dialogForm, field } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { MAX_NAME } from "../ui/fields.js";
import { attempt } from "../ui/messages.js";
import { shownName } from "./standings.js";
import { clubWords } from "./words-and-styles.js";

/** @type {(tournament: string, entrant: Entrant, refresh: () => Promise<void>) => void} */
export function openEntrant(tournament, entrant, refresh) {
  const say = clubWords();
  let name = entrant.name ?? "";
  /** @type {(method: string, body?: object) => Promise<void>} */
  const change = (method, body) =>
    attempt(async () => {
      await call(`tournaments/${tournament}/entrants/${entrant.id}`, body, method);
      close();
      await refresh();
    });
  const remove = async () => {
    if (await confirm(say.removing(shownName(entrant)))) await change("DELETE");
  };
  const box = { id: "entrant-name", type: "text", required: true, maxlength: MAX_NAME, value: name };
  const { body, footer } = dialogForm(
    { id: "rename", label: say.rename, submit: () => change("PATCH", { name }) },
    field(say.name, box, ({ value }) => (name = value.trim())),
    el("p", { class: "note" }, say.renameNote),
  );
  const { close } = openDialog("entrant", () => ({
    title: say.entrant,
    body,
    footer: [button(say.remove, remove, { id: "remove-entrant" }), ...footer],
  }));
}
