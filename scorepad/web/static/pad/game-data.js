// What a keypad needs from the server besides the match, such as Grove's cards, kept for offline.
import { recall, remember } from "../sync/storage.js";

const FRESH_MS = 60000;
const stockedAt = new Map();

// An event has cards of its own, but any copy is better than none.
const notesFor = (session, game) => [`data:${game}:${session.info.tournament}`, `data:${game}`];

export async function heldData(session, game) {
  const [own, any] = await Promise.all(notesFor(session, game).map(recall));
  return own ?? any ?? null;
}

// Without a match, it is what a new one would start with.
export async function fetchData(session, game, match) {
  const loading = session.keypadFor(game).load?.({ api: session.api, match });
  const data = await loading?.catch(() => null);
  if (data) await Promise.all(notesFor(session, game).map((note) => remember(note, data)));
  return data;
}

// For a match that may first be opened when the wifi has gone.
export async function stockUp(session, game, match) {
  if (performance.now() < stockedAt.get(game) + FRESH_MS) return;
  stockedAt.set(game, performance.now());
  if (!(await fetchData(session, game, match))) stockedAt.delete(game);
}
