// @ts-check
// The places, with a column for each kind of highlight, and the whole story in a dialog.
import { h } from "../../lib/dom.js";
import { t, tc } from "../../lib/i18n.js";
import { openDialog } from "../../ui/dialog.js";
import { badge, disclosure, place } from "../../ui/parts.js";
import { playerName } from "../../keypad/keys.js";
import { raceTable } from "./race.js";
import { figureOf, placeName, placings, recapOf, shown } from "./recap.js";

/**
 * @typedef {import("./recap.js").Placed} Placed
 * @typedef {import("./recap.js").Highlight} Highlight
 */

const MOST_COLUMNS = 3;

/** @param {Placed} seat */
const who = (seat) => [
  seat.place && place(seat.place, placeName(seat.place)),
  playerName(seat.name),
  seat.forfeited && badge(null, tc("a player has left the match", "Left")),
];

/** @param {Placed[]} seats */
export function ranking(seats) {
  // The seat with the most to tell sets the order. A comeback is told under the headline.
  const told = seats
    .map(({ highlights }) => highlights.filter(({ code }) => code !== "comeback"))
    .sort((a, b) => b.length - a.length);
  const columns = [...new Map(told.flat().map(({ code, title }) => [code, title]))].slice(0, MOST_COLUMNS);
  /** @param {Highlight | undefined} highlight */
  const cell = (highlight) =>
    h("td", null, highlight ? [figureOf(highlight), h("small", null, highlight.note)] : "–");
  /** @param {Placed} seat */
  const row = (seat) =>
    h(
      "tr",
      { key: seat.seat },
      h("th", { scope: "row" }, h("div", null, who(seat))),
      columns.map(([code]) => cell(seat.highlights.find((it) => it.code === code))),
      h("td", { class: "total" }, shown(seat.total)),
    );
  const headings = [
    h("th", { scope: "col" }, h("span", { class: "visually-hidden" }, t("Player"))),
    columns.map(([, title]) => h("th", { scope: "col", class: "told" }, title)),
    h("th", { scope: "col", class: "total" }, t("Total")),
  ];
  return h(
    "table",
    { class: "ranking", vars: { digits: Math.max(...seats.map(({ total }) => shown(total).length)) } },
    h("thead", null, h("tr", null, headings)),
    h("tbody", null, seats.map(row)),
  );
}

/** @param {Highlight} highlight */
const told = (highlight) =>
  h(
    "li",
    null,
    h("b", null, figureOf(highlight)),
    h(
      "div",
      null,
      highlight.title,
      [highlight.note, ...highlight.details].map((line) => h("span", { class: "hint" }, line)),
    ),
  );

/** @param {import("./recap.js").Pad} pad */
export function showStory(pad) {
  /** @param {Placed} seat */
  const card = (seat) =>
    h(
      "section",
      { class: "story-seat" },
      h("h3", null, who(seat), h("b", null, shown(seat.total))),
      h("ul", { class: "plain" }, seat.highlights.map(told)),
    );
  const draw = () => {
    const recap = recapOf(pad);
    return [
      h("div", { class: "tiles story-seats" }, placings(pad, recap).map(card)),
      recap && disclosure(t("The race as a table"), raceTable(recap, pad.names ?? [])),
    ];
  };
  openDialog({ title: t("The story of the match"), draw, wide: true });
}
