// The family's tablet: game, names, play.
import { h } from "../lib/dom.js";
import { recall, remember } from "../sync/storage.js";
import { button, icon } from "../ui/parts.js";
import { bar } from "./bar.js";
import { stockUp } from "./game-data.js";
import { matchTile } from "./match-tile.js";
import { NewMatch } from "./new-match.js";
import { goTo } from "./route.js";
import { refusalBanner } from "./saving.js";

const RECENT = 12;
// A lone match has no close, so its confirmed changes are kept for this long instead.
const KEPT_MS = 60 * 24 * 60 * 60 * 1000;

export class Home {
  back = ["home", "Home"];
  #session;
  #recent = [];
  #form = null;

  constructor(session) {
    this.#session = session;
    this.#start();
  }

  async #start() {
    const { outbox } = this.#session;
    const recent = (await recall("recent")) ?? [];
    await outbox.load(recent);
    this.#setRecent(recent);
    this.#session.poll(`/matches?limit=${RECENT}`, ({ matches }) => this.#take(matches), { every: 5000 });
    await outbox.forget(({ about, at }) => !about.table && at < Date.now() - KEPT_MS);
  }

  async #take(matches) {
    const { outbox, games } = this.#session;
    await Promise.all(games.map(({ id }) => stockUp(this.#session, id)));
    const isNews = ({ id, epoch, revision }) =>
      outbox.match(id)?.epoch !== epoch || outbox.match(id).revision < revision;
    if (matches.some(isNews)) await outbox.accept(matches.filter(isNews));
    const listed = matches.map(({ id }) => id);
    const missing = this.#recent.map((id) => outbox.match(id)).filter(({ id }) => !listed.includes(id));
    // After a restore, the changes of matches that the backup lacks create them again.
    for (const { id, epoch } of missing) if (epoch) await outbox.noteEpoch(id, null);
    const unsent = missing.filter(({ id }) => outbox.open.some((record) => record.match === id));
    this.#setRecent([...unsent.map(({ id }) => id), ...listed]);
  }

  #setRecent(ids) {
    this.#recent = ids.filter((id) => this.#session.outbox.match(id));
    remember("recent", this.#recent);
    this.#session.redraw();
  }

  noteStarted(id) {
    this.#form = null;
    this.#setRecent([id, ...this.#recent.filter((other) => other !== id)]);
  }

  screen(route) {
    const session = this.#session;
    const game = session.games.find(({ id }) => id === route.new);
    if (game) {
      if (this.#form?.game.id !== game.id) this.#form = new NewMatch(session, game, this.#form);
      const played = this.#recent.flatMap((id) => session.outbox.match(id).players);
      return this.#form.screen([...new Set([...(session.preferences.names ?? []), ...played])]);
    }
    return [
      bar(session, { title: "Scorepad" }),
      h(
        "main",
        { class: "page stack loose" },
        refusalBanner(session),
        h(
          "section",
          { class: "stack" },
          h("h2", { class: "question" }, "What shall we play?"),
          h("div", { class: "games" }, session.games.map((it) => gameTile(session, it))),
          h("div", { class: "row" }, session.games.map((it) => shortcuts(session, it))),
        ),
        this.#recent.length > 0 &&
          h(
            "section",
            { class: "stack" },
            h("h2", null, "Recent matches"),
            h("div", { class: "tiles matches" }, this.#recent.map((id) => matchTile(session, id))),
          ),
      ),
    ];
  }
}

const shortcuts = (session, { id }) =>
  session
    .keypadFor(id)
    .atHome?.map((item) => button(item.label, () => item.run(session), { kind: "quiet", icon: item.icon }));

const gameTile = (session, { id, title, seats }) =>
  h(
    "button",
    { type: "button", class: "choice game", onclick: () => goTo({ new: id }) },
    icon(session.keypadFor(id).icon),
    h("span", null, title, h("span", { class: "hint" }, `${seats.min} to ${seats.max} players`)),
  );
