// Every change to a match, newest first in the order that the server took them, whatever its clock said.
import { h } from "../../lib/dom.js";
import { capitalised } from "../../lib/words.js";
import { describeChange } from "../../pad/entries.js";
import { actionButton, card, focusNext, paged, someOf, timeOf } from "../parts.js";
import { labelOf } from "../rounds/tables.js";
import { resultsView } from "./saving.js";
import { keypadOf } from "./typing.js";

const CHANGES_A_PAGE = 8;
const LINES_SHOWN = 8;

export function history(desk, match) {
  const changes = desk.session.follow(`/matches/${match.id}/changes`)?.changes ?? [];
  const entries = new Map(changes.flatMap(({ add }) => add).map((entry) => [entry.id, entry]));
  const view = desk.view(`history ${match.id}`, () => ({}));
  const [shown, pager] = paged([...changes].reverse(), CHANGES_A_PAGE, view, desk.setter(view));
  const item = (change) => {
    const lines = linesOf(desk, match, changes, change, entries).map((line) => h("p", null, line));
    const about = [timeOf(change.at), change.by ?? capitalised(change.role), change.reason].filter(
      Boolean,
    );
    const showImpact = async () => {
      const impact = await desk.api.get(`/matches/${match.id}/changes/${change.id}/impact`);
      resultsView(desk).impact = { match: match.id, ...impact };
      focusNext(".impact");
    };
    const mayHaveCorrected =
      change.revision > 1 && (change.remove.length > 0 || (change.reason && change.add.length > 0));
    return h(
      "li",
      { key: change.id },
      h(
        "div",
        { class: "line-text" },
        lines.length > LINES_SHOWN
          ? h("details", null, h("summary", null, `${lines.length} entries`), lines)
          : lines,
        h("span", { class: "hint" }, about.join(" · ")),
      ),
      mayHaveCorrected &&
        actionButton(desk, "What it changed", showImpact, {
          name: `impact ${change.id}`,
          kind: "quiet",
        }),
    );
  };
  return card("History", null, h("ol", { class: "plain lines history" }, shown.map(item)), pager);
}

// With the names that the seats had at the time.
function linesOf(desk, match, changes, change, entries) {
  const reseated = changes.find(({ revision, players }) => players && revision > change.revision);
  const names = reseated?.players_before.map((id) => labelOf(desk, id)) ?? match.names;
  const removed = change.remove.map((id) => entries.get(id));
  const lines = describeChange(
    { ...change, players: null },
    removed,
    names,
    desk.game(match.game),
    keypadOf(desk, match),
  );
  if (change.players) lines.push(`Seats: ${someOf(change.players.map((id) => labelOf(desk, id)))}`);
  return lines.length ? lines : ["Scored again"];
}
