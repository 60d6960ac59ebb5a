/** Invitations, transfers and tournaments. The tab keeps a link until it is used, declined or refused for good. */

import { CallError } from "../net/api.js";
import { keep, kept, takeLink } from "../state/tab.js";
import { dialogsClosed } from "../ui/dialog.js";
import { lazily } from "./lazily.js";
import { gameId } from "./navigation.js";

const FINAL = /^(not_found|forbidden|invalid_request|table_full|wrong_phase|game_over)$/;

/** Call it before `followHistory`, which leaves the entry that a link has just added. */
export function followLinks() {
  takeLink();
  follow();
  addEventListener("popstate", () => takeLink() && follow());
}

function follow() {
  const link = new URLSearchParams(kept("link") ?? "");
  const [code, invite, entry] = ["transfer", "join", "tournament"].map((kind) => link.get(kind));
  if (code) lazily(import("../records/redeem-code.js"), (it) => settle(it.redeem(code)));
  else if (invite) {
    lazily(import("../friends/invitation.js"), (it) => settle(it.accept(invite, gameId)));
  } else if (entry) lazily(import("../tournaments/invitation.js"), (it) => settle(it.accept(entry)));
}

/** @param {Promise<unknown>} using It may throw its failure, or return one already told. */
async function settle(using) {
  const link = kept("link");
  const outcome = await using.catch((error) => error);
  if (!(outcome instanceof CallError) || FINAL.test(outcome.code)) {
    void dialogsClosed().then(() => kept("link") === link && keep("link", null));
  }
  return using;
}
