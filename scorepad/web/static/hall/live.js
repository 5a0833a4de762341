// What a screen follows on the server, and whether the server is still there.
import { Api, ROOT } from "../lib/api.js";
import { poll } from "../lib/poll.js";

export const meta = (name) => document.querySelector(`meta[name="${name}"]`).content;

export const TOURNAMENT = meta("tournament");
export const api = new Api();

export const eventPage = (rest = "") => new URL(`e/${TOURNAMENT}${rest}`, ROOT).href;

export function eventPath(rest, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== "");
  return `/tournaments/${TOURNAMENT}${rest}${given.length ? "?" : ""}${new URLSearchParams(given)}`;
}

// One resource at a time. Its data stays until the next one answers, so that nothing flickers;
// a refusal takes the data away at once, as it may mean that standings are now hidden.
export class Feed {
  data = null;
  problem = null;
  // The path that `data` or `problem` came from.
  answered = null;
  lost = false;
  #path = null;
  #poller = null;

  constructor(onChange, every) {
    Object.assign(this, { onChange, every });
  }

  get isCurrent() {
    return this.answered === this.#path;
  }

  follow(path) {
    if (path === this.#path) return;
    this.#poller?.stop();
    this.#path = path;
    if (!path) {
      Object.assign(this, { data: null, problem: null, answered: null, lost: false });
      return;
    }
    const answer = (data, problem) => {
      Object.assign(this, { data, problem, answered: path });
      this.onChange();
    };
    this.#poller = poll(api, path, {
      every: this.every,
      onData: (data) => answer(data, null),
      onProblem: (problem) => answer(null, problem),
      onContact: (inTouch) => this.#setLost(!inTouch),
    });
  }

  #setLost(lost) {
    if (lost === this.lost) return;
    this.lost = lost;
    if (!lost) window.dispatchEvent(new Event("check-release"));
    this.onChange();
  }
}
