// A seated round that has not started: its compromises, and its tables to rearrange.
import { askByeOrAbsent } from "../championships/questions.js";
import { h } from "../../lib/dom.js";
import { rich, t, tn } from "../../lib/i18n.js";
import { banner, button, name } from "../../ui/parts.js";
import { toast } from "../../ui/toast.js";
import { findPlayers, searchBox } from "../finding.js";
import {
  actionButton,
  badge,
  bullets,
  card,
  focusNext,
  paged,
  playersInWords,
  row,
  someOf,
} from "../parts.js";
import { printButton } from "../printing.js";
import { giveTables, move, undoing } from "./moving.js";
import { askWhoReplaces, byeInFinalNotice } from "./replacing.js";
import { seat, start } from "./seating.js";
import { findTables, labelOf, tableNumberIn, tableTile, tableTiles, usualSize } from "./tables.js";

const BYES_A_PAGE = 24;
const SEARCH = ".mover [name=search]";

export function draft(desk, plan, round) {
  const view = desk.view(`draft ${plan.number}`, () => ({ search: "", held: null, byes: {} }));
  const inRound = new Set([...round.tables.flatMap(({ players }) => players), ...round.byes, ...round.absent]);
  const isFixed = round.stale || desk.event.closed;
  if (isFixed || !inRound.has(view.held)) view.held = null;
  const hand = handOf(desk, round, view);
  const onkeydown = ({ key }) => {
    if (key === "Escape") hand.putDown();
  };
  const tile = (table) => draftTile(desk, plan, round, table, hand, isFixed);
  return [
    !round.stale && byeInFinalNotice(desk, round),
    round.stale ? staleNotice(desk, plan, round, inRound) : summary(desk, plan, round),
    h(
      "div",
      { class: "draft stack", onkeydown },
      !isFixed && mover(desk, round, view, hand, inRound),
      tableTiles(findTables(desk, round.tables, view.search), view, desk.setter(view), tile),
      byes(desk, round, view, hand, isFixed),
      round.absent.length > 0 &&
        card(
          t("Absent"),
          t("They have no seat and no bye in this round. Choose one to seat them after all."),
          h("ul", { class: "plain tiles byes" }, round.absent.map((id) => sitter(desk, round, id, null, hand, isFixed))),
        ),
    ),
  ];
}

function summary(desk, plan, round) {
  const { number, tables, compromises, seeds } = round;
  const seated = tables.reduce((sum, { players }) => sum + players.length, 0);
  const { closed } = desk.event;
  const isNext = desk.coming === plan;
  // Naming only the top seed sets aside an earlier decision on a tie, so that it is asked for again.
  const seatAgain = async () =>
    (await seat(desk, plan, { through: seeds.slice(0, 1) })) &&
    toast(t("Seated again, without any moves made by hand."), { action: undoing(desk, round) });
  return card(
    tn("Draft: {players} at {count} table", "Draft: {players} at {count} tables", tables.length, { players: playersInWords(seated) }),
    !isNext &&
      desk.coming &&
      t("You can print it now, and start it after {the_round}.", { the_round: desk.roundName({ number: number - 1 }) }),
    compromises.length > 0
      ? h(
          "div",
          { class: "compromises" },
          h("h3", null, t("About this seating")),
          bullets(compromises),
        )
      : h("p", { class: "muted" }, t("This seating makes no compromises.")),
    row(
      actionButton(desk, t("Start {the_round}", { the_round: desk.roundName(plan) }), () => start(desk, plan), {
        kind: "primary",
        icon: "play",
        disabled: closed || !isNext,
      }),
      printButton(desk, `rounds/${number}/seating`, t("Print seating")),
      printButton(desk, `rounds/${number}/pads`, t("Print pads")),
      actionButton(desk, t("Seat again"), seatAgain, {
        kind: "quiet",
        icon: "again",
        disabled: closed,
      }),
    ),
  );
}

function staleNotice(desk, plan, round, inRound) {
  const isCut = plan.seating === "cut";
  const unseated = isCut
    ? []
    : desk.present.filter(({ id }) => !inRound.has(id)).map(({ label }) => label);
  const playable = round.tables.filter(
    (table) => table.players.length >= desk.seatsAt(table).min,
  );
  const canKeep = !isCut && playable.length > 0;
  const disabled = desk.event.closed;
  const keep = async () => {
    // The round can tell of a latecomer before the roster does.
    await desk.session.refresh();
    desk.load();
    const kept = new Set([...playable.flatMap(({ players }) => players), ...round.byes, ...round.absent]);
    const left = desk.present.filter(({ id }) => !kept.has(id));
    const answer = left.length ? await askByeOrAbsent(someOf(left.map(({ label }) => label))) : "bye";
    const absent = [...round.absent, ...(answer === "absent" ? left.map(({ id }) => id) : [])];
    if (answer) await giveTables(desk, { ...round, absent: absent.filter((id) => desk.playersById.has(id)) }, playable);
  };
  return banner(
    "warn",
    [
      h("strong", null, t("This draft is out of date.")),
      " ",
      t("The roster, an earlier round or a result has changed since it was made."),
      " ",
      unseated.length > 0 && [t("It has no seat for {names}.", { names: someOf(unseated) }), " "],
      canKeep &&
        h(
          "span",
          { class: "hint" },
          t("If you keep its tables, you say whether anybody without a seat has a bye or is absent."),
        ),
    ],
    actionButton(desk, t("Seat again"), () => seat(desk, plan), {
      kind: "primary",
      icon: "again",
      disabled,
    }),
    canKeep &&
      actionButton(desk, t("Keep these tables"), keep, {
        disabled,
      }),
  );
}

// The player who has been picked up, and what can be done with them.
function handOf(desk, round, view) {
  const set = desk.setter(view);
  const { held } = view;
  return {
    held,
    putDown: () => set({ held: null }),
    choose(player) {
      if (held && held !== player) return this.drop({ player });
      return set({ held: held ? null : player });
    },
    async drop(to) {
      const isTyping = document.activeElement.matches(SEARCH);
      set({ held: null, search: "" });
      await move(desk, round.number, held, to);
      if (isTyping || view.held) return;
      focusNext(`.sitter[data-key="${held}"]`);
      desk.redraw();
    },
  };
}

function mover(desk, round, view, hand, inRound) {
  const set = desk.setter(view);
  const { held } = hand;
  const onkeydown = ({ key }) => {
    if (key !== "Enter" || !view.search.trim()) return;
    const table = tableNumberIn(view.search);
    if (table !== null) {
      if (held && round.tables.some(({ number }) => number === table)) hand.drop({ table });
      return;
    }
    const found = findPlayers(desk.players, view.search).filter(({ id }) => inRound.has(id));
    const exact = found.filter(
      ({ label }) => label.toLowerCase() === view.search.trim().toLowerCase(),
    );
    const [player, other] = exact.length ? exact : found;
    if (!player || other) return;
    view.search = "";
    hand.choose(player.id);
  };
  const advice = held
    ? [
        h("strong", null, rich(t("Moving {name}."), { name: name(labelOf(desk, held)) })),
        " ",
        t("Choose a player to swap with, or a table."),
      ]
    : t("To move a player, choose them below, or type their name and press Enter.");
  return h(
    "div",
    { class: ["mover", held && "holding"] },
    searchBox(t("Find a player or table"), view.search, (search) => set({ search, page: 0 }), {
      onkeydown,
    }),
    h("p", { class: "mover-advice", role: "status" }, advice),
    held && !round.byes.includes(held) && button(t("Give a bye"), () => hand.drop({})),
    held && !round.absent.includes(held) && button(t("Absent: no bye"), () => hand.drop({ absent: true })),
    held &&
      round.seating === "cut" &&
      !round.byes.includes(held) &&
      button(t("Replace"), () => askWhoReplaces(desk, round, held)),
    held && button(t("Cancel"), hand.putDown, { kind: "quiet" }),
  );
}

function sitter(desk, round, id, seatNumber, hand, isFixed) {
  const divisionOf = (player) => desk.event.divisions_apart && desk.playersById.get(player)?.division?.toLowerCase();
  const seed = round.seeds.filter((it) => divisionOf(it) === divisionOf(id)).indexOf(id) + 1;
  const fixedAt = desk.playersById.get(id)?.fixed_table;
  const content = [
    seatNumber && h("span", { class: "seat-number", "aria-hidden": true }, seatNumber),
    h("span", { class: "grow" }, name(labelOf(desk, id))),
    seed > 0 && badge(null, t("Seed {seed}", { seed })),
    fixedAt && badge("info", t("Stays at {table}", { table: fixedAt })),
  ];
  const props = {
    type: "button",
    "aria-pressed": hand.held === id,
    onclick: () => hand.choose(id),
  };
  return h(
    "li",
    { key: id },
    h(isFixed ? "div" : "button", { class: "sitter", key: id, ...(!isFixed && props) }, content),
  );
}

function draftTile(desk, plan, round, table, hand, isFixed) {
  const { number, players } = table;
  const hasRoom =
    hand.held && !players.includes(hand.held) && players.length < desk.seatsAt(table).max;
  return tableTile(desk, table, {
    corner: hasRoom
      ? button(t("Move here"), () => hand.drop({ table: number }), {
          "aria-label": t("Move here, to table {table}", { table: number }),
        })
      : players.length > usualSize(plan, table) && badge("warn", tn("{count} seat", "{count} seats", players.length)),
    content: h(
      "ol",
      { class: "plain" },
      players.map((id, index) => sitter(desk, round, id, index + 1, hand, isFixed)),
    ),
  });
}

function byes(desk, round, view, hand, isFixed) {
  const found = new Set(findPlayers(desk.players, view.search).map(({ id }) => id));
  const [shown, pager] = paged(
    round.byes.filter((id) => found.has(id)),
    BYES_A_PAGE,
    view.byes,
    desk.setter(view.byes),
  );
  return (
    shown.length > 0 &&
    card(
      t("Byes"),
      tn("{count:,} player will sit this round out.", "{count:,} players will sit this round out.", round.byes.length),
      h(
        "ul",
        { class: "plain tiles byes" },
        shown.map((id) => sitter(desk, round, id, null, hand, isFixed)),
      ),
      pager,
    )
  );
}
