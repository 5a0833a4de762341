// Sends what was typed without holding up the typist, who is on the next pad by then.
import { isOutage } from "../../lib/api.js";
import { bodyOf } from "../../sync/changes.js";
import { disagrees } from "./disputes.js";
import { TOTALS } from "./totals.js";
import { draftsOf, TypedPad } from "./typing.js";

const RETRY_MS = 2000;
const RECENT = 2;
const OVERTAKEN = ["slot_taken", "stale_change"];

// `recent` holds the matches last saved here; `impact`, what a correction did.
export const resultsView = (desk) =>
  desk.view("results", () => ({ search: "", show: "all", recent: [], impact: null }));

// Shown at once, instead of when the next poll brings it.
function learn(desk, { impact, ...match }) {
  desk.matches(match.round)?.set(match.id, match);
  if (impact) resultsView(desk).impact = { match: match.id, ...impact };
  return match;
}

export const markChecked = async (desk, { id }, checked) =>
  learn(desk, await desk.api.patch(`/matches/${id}`, { checked }));

export async function sendChange(desk, match, parts) {
  return reopened(
    desk,
    learn(desk, await desk.api.post(`/matches/${match.id}/changes`, bodyOf(parts))),
  );
}

// A match that is open again has no result to have checked, and its table must be let back in.
const reopened = (desk, match) =>
  match.checked && match.sheet.status !== "finished" ? markChecked(desk, match, false) : match;

// A change has an id, so sending it again is harmless.
async function untilAnswered(pad, request) {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!isOutage(error)) throw error;
      pad.edit({ sending: "waiting" });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export async function savePad(pad) {
  const { desk, match, draft } = pad;
  const isOverruled =
    pad.isFinished && pad.typing === TOTALS && pad.change.add.some(({ kind }) => kind === "total");
  const body = bodyOf({
    ...pad.change,
    reason: pad.isCorrection ? draft.reason.trim() : pad.typing.note,
  });
  await sending(pad, async () => {
    let saved;
    try {
      saved = learn(
        desk,
        await untilAnswered(pad, () => desk.api.post(`/matches/${match.id}/changes`, body)),
      );
    } catch (error) {
      if (!OVERTAKEN.includes(error.code)) throw error;
      saved = learn(desk, await untilAnswered(pad, () => desk.api.get(`/matches/${match.id}`)));
      const now = new TypedPad(desk, saved);
      if (now.typing === pad.typing && !now.differs) return saved;
      throw new Error(
        "Somebody else has just entered other figures for this table. Compare them with yours.",
      );
    }
    // Totals that were typed over a tablet's, with a reason, leave nothing to choose.
    const settles = isOverruled && disagrees(saved);
    return untilAnswered(pad, () =>
      settles ? markChecked(desk, saved, true) : reopened(desk, saved),
    );
  });
}

export const checkPad = (pad) =>
  sending(pad, () => untilAnswered(pad, () => markChecked(pad.desk, pad.match, true)));

async function sending(pad, work) {
  const { desk } = pad;
  const view = resultsView(desk);
  view.impact = null;
  pad.edit({ sending: "now" });
  try {
    const saved = await work();
    view.recent = [saved, ...view.recent.filter(({ id }) => id !== saved.id)].slice(0, RECENT);
    draftsOf(desk).delete(saved.id);
  } catch (error) {
    pad.edit({ sending: null, complaint: { detail: error.message, isRefusal: true } });
  }
  desk.redraw();
}
