import { sameJson, slotKey } from "../sync/changes.js";
import { toast } from "../ui/toast.js";
import { describeChange } from "./entries.js";
import { askAbout } from "./questions.js";

// Takes back the last thing that happened: this tablet's last change, whatever it did, or else
// the last entry, wherever it was made.
export async function undo(pad) {
  const records = (await pad.session.outbox.records("match", pad.match.id)).filter(
    (record) => !record.create && record.state !== "aside",
  );
  const ours = new Set(records.flatMap((record) => record.body.add ?? []).map(({ id }) => id));
  const undone = new Set(records.map((record) => record.undoes));
  const last = records.filter((record) => !record.undoes && !undone.has(record.seq)).pop();
  if (last?.state === "refused") return askAbout(pad.session, last);
  const entry = pad.entries[pad.entries.length - 1];
  const isLatest = last && (!entry || ours.has(entry.id) || entry.id === last.lastEntry);
  const inverse = isLatest && inverseOf(last, pad, ours);
  if (!inverse && !entry) return toast("There is nothing to undo.");

  const change = inverse || { remove: [entry.id] };
  const redo = {
    add: pad.entries.filter(({ id }) => change.remove.includes(id)),
    ...(inverse && { ...last.body, remove: undefined }),
  };
  const lines = describeChange(redo, [], pad.match.names, pad.game, pad.keypad);
  if (!(await pad.change({ ...change, reason: "Undo" }, { undoes: inverse ? last.seq : -1 }))) {
    return undefined;
  }
  const restored = () => (change.add ?? []).map((old) => pad.entryAt(old)?.id).filter(Boolean);
  return toast(`Undone: ${lines.length === 1 ? lines[0] : "the last change"}`, {
    action: { label: "Redo", run: () => pad.change({ ...redo, remove: restored() }) },
  });
}

// An entry that an undo put back has a new id, so entries are found by their slots.
function inverseOf({ body, removed, optionsBefore }, pad, ours) {
  const standing = (body.add ?? []).map(pad.entryAt);
  const freed = (body.add ?? []).map(slotKey);
  const stillHolds =
    standing.every((entry) => ours.has(entry?.id)) &&
    removed.every((entry) => freed.includes(slotKey(entry)) || !pad.entryAt(entry)) &&
    (!body.players || sameJson(body.players, pad.match.players));
  if (!stillHolds) return null;
  const options = Object.keys(body.options ?? {}).map((name) => [name, optionsBefore[name]]);
  return {
    remove: standing.map(({ id }) => id),
    add: removed,
    options: Object.fromEntries(options),
    players: body.players_before,
    players_before: body.players,
  };
}
