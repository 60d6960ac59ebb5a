/** Where a tournament stands, and what its entrant is to do next. */

/** @import { OwnEntry, Tournament } from "./types.js" */
import { actions } from "../ui/actions.js";
import { button } from "../ui/controls.js";
import { isRanked, shownPercent } from "./standings.js";
import { clubWords } from "./words-and-styles.js";

/** What anyone in the room may be told. @param {Tournament} tournament */
export function stateOfPlay({ format, phase, round, rounds, tables_playing, entrants }) {
  const say = clubWords();
  if (phase === "closed") return say.isClosed;
  if (format === "challenge" || !round) return say.haveJoined(entrants);
  if (tables_playing) return say.roundUnderWay(round, rounds, tables_playing);
  return round < rounds ? say.roundIsOver(round, rounds) : say.allRoundsOver;
}

/** @param {Tournament} tournament */
export function outlook(tournament) {
  const { you } = tournament;
  return [stateOfPlay(tournament), you && ownOutlook(tournament, you)].filter(Boolean).join(" ");
}

/** @type {(tournament: Tournament, you: OwnEntry) => string | false} */
function ownOutlook(tournament, you) {
  const say = clubWords();
  const { format, phase, round, rounds, entrants } = tournament;
  if (phase === "closed") {
    return isRanked(tournament) && say.finished(you.place, entrants, shownPercent(you.percent));
  }
  if (format === "challenge") return you.can_play ? say.playInOwnTime : say.playedAll;
  if (you.game) return say.yourTable(you.table ?? 1);
  if (round === rounds) return you.round ? say.resultsAtClosing : say.cameTooLate;
  return round && !you.round ? say.cameLate : say.stayHere;
}

/** The entrant's way to their game, if they have one to play. @param {Tournament} tournament */
export function playButton({ id, format, rounds, you }) {
  if (!you?.can_play) return null;
  const [say, look] = [clubWords(), { id: "play-round", look: "primary" }];
  const { game, round } = you;
  if (!game) return button(say.playRound(round + 1, rounds), () => actions.playRound(id), look);
  const label = format === "live" ? say.goToTable : say.resumeRound(round);
  return button(label, () => actions.resume(game), look);
}
