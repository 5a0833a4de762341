// Typing the box in: Enter adds a card, and leaves the cursor at the next one's name.
import { CardForm } from "../games/grove/card-form.js";
import { h } from "../lib/dom.js";
import { segmented } from "../ui/parts.js";
import { formSetup } from "./editing.js";
import { LIBRARY } from "./paths.js";

const KINDS = [
  [false, "Game Card"],
  [true, "Leader"],
];

let form = null;
let lastAdded = null;

export const focusAdding = () => document.querySelector(".library-adding input").focus();

export function addingForm(page) {
  const onsubmit = async (card, byHand) => {
    lastAdded = await page.api.post(`${LIBRARY}/cards?by_hand=${byHand}`, card);
    form.fill({}, form.values.leader);
    page.redraw();
    focusAdding();
    page.refresh();
  };
  form ??= new CardForm({ ...formSetup(page), action: "Add", onsubmit, redraw: page.redraw }).fill({}, false);
  const added = lastAdded && ["Added ", h("bdi", null, lastAdded.card.name), "."];
  return h(
    "section",
    { class: "card stack library-adding", "aria-label": "Add a card" },
    h(
      "div",
      { class: "row spread" },
      h("h2", null, "Add"),
      segmented("Kind", KINDS, form.values.leader, (leader) => {
        form.set({ leader });
        focusAdding();
      }),
    ),
    form.draw(h("p", { class: "grow library-added", role: "status" }, added)),
    h(
      "p",
      { class: "hint library-keys" },
      [h("kbd", null, "Tab"), " moves on, a first letter picks the alignment and the type, and "],
      [h("kbd", null, "Enter"), " adds the card."],
    ),
  );
}
