// Whose phone this is, for each event.
import { TOURNAMENT } from "./live.js";

const KEY = `scorepad-me-${TOURNAMENT}`;
// For a browser that refuses to store anything.
let chosen = null;

export function me() {
  try {
    return localStorage.getItem(KEY) || chosen;
  } catch {
    return chosen;
  }
}

export function setMe(player) {
  try {
    localStorage.setItem(KEY, player ?? "");
  } catch {
    chosen = player;
  }
}
