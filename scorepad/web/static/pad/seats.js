// Dialogs about who is playing, and where.
import { h } from "../lib/dom.js";
import { upTo } from "../lib/words.js";
import { confirmed, dialogActions, openDialog } from "../ui/dialog.js";
import { button, checkbox } from "../ui/parts.js";
import { inSentence } from "./entries.js";
import { playerName } from "./keys.js";

export const seatChoices = (pad, onchoose, { isChosen, note } = {}) =>
  h(
    "div",
    { class: "tiles seat-choices" },
    upTo(pad.seats).map((seat) =>
      h(
        "button",
        {
          type: "button",
          class: "choice",
          "aria-pressed": isChosen?.(seat),
          onclick: () => onchoose(seat),
        },
        h("span", { class: "place" }, seat),
        playerName(pad.names[seat - 1]),
        note?.(seat),
      ),
    ),
  );

export function swapSeats(pad) {
  let chosen = [];
  let movesScores = false;

  function swapped() {
    const other = (seat) => (chosen.includes(seat) ? chosen[0] + chosen[1] - seat : seat);
    const { players } = pad.match;
    // Having left is a fact about the player, wherever they sat.
    const moving = pad.entries.filter(
      (entry) => chosen.includes(entry.seat) && (movesScores || entry.kind === "forfeit"),
    );
    return {
      players: players.map((_, index) => players[other(index + 1) - 1]),
      players_before: players,
      remove: moving.map(({ id }) => id),
      add: moving.map((entry) => ({ ...entry, seat: other(entry.seat) })),
    };
  }

  const draw = (dialog) => {
    const toggle = (seat) => {
      chosen = chosen.includes(seat) ? chosen.filter((it) => it !== seat) : [...chosen, seat].slice(-2);
      dialog.redraw();
    };
    const swap = async () => (await pad.change(swapped())) && dialog.close();
    return [
      h("p", null, "Tap the two who are in each other’s seats. The scores stay with the seats."),
      seatChoices(pad, toggle, { isChosen: (seat) => chosen.includes(seat) }),
      pad.entries.length > 0 &&
        checkbox(
          "Move their scores with them",
          movesScores,
          (checked) => (movesScores = checked),
          "If the scores so far are already under the right names.",
        ),
      dialogActions(button("Swap", swap, { kind: "primary", disabled: chosen.length < 2 })),
    ];
  };
  openDialog({ title: "Swap two players", draw });
}

export function markLeaving(pad) {
  const draw = (dialog) => {
    const choose = async (seat) => {
      const name = inSentence(pad.names[seat - 1]);
      const forfeit = pad.entryAt({ kind: "forfeit", seat });
      const question = forfeit
        ? { title: `Is ${name} back?`, text: "They will be waited for again.", action: "Yes, back" }
        : {
            title: `Is ${name} leaving?`,
            text: "They keep their points so far and take last place. The others play on.",
            action: "Yes, leaving",
          };
      if (!(await confirmed(question))) return;
      const change = forfeit ? { remove: [forfeit.id] } : { add: [{ kind: "forfeit", seat }] };
      if (await pad.change(change)) dialog.close();
    };
    const note = (seat) => pad.forfeited.has(seat) && h("span", { class: "badge" }, "Left");
    return [h("p", null, "Tap who is leaving, or who is back."), seatChoices(pad, choose, { note })];
  };
  openDialog({ title: "A player leaves", draw });
}
