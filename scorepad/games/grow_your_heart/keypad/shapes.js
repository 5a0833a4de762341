// Our own pictures for the suits and rows. Each has its own outline, so colour is never needed.
import { svg } from "../../lib/dom.js";

const SHAPES = {
  W:
    "M5.7 17.3A3.2 3.2 0 013.3 12.7A3.2 3.2 0 013.8 7.6A3.2 3.2 0 017.1 3.6A3.2 3.2 0 0112 2.1" +
    "A3.2 3.2 0 0116.9 3.6A3.2 3.2 0 0120.2 7.6A3.2 3.2 0 0120.7 12.7A3.2 3.2 0 0118.3 17.3L14.5 15.5a5.1 5.1 0 10-5 0z" +
    "M12 18.6L7.7 17.4 6.6 23.4 12 20.8l5.4 2.6-1.1-6z",
  N:
    "M12 1.5a1.7 1.7 0 011.7 1.9C17 4.3 18 7 18 11c0 3.2 1.2 5 3.5 6.5v1h-19v-1C4.8 16 6 14.2 6 11" +
    "c0-4 1-6.7 4.3-7.6A1.7 1.7 0 0112 1.5zM9.2 19.7h5.6a2.8 2.8 0 01-5.6 0z",
  O:
    "M11 .5h2v2h1.5v2.7h-5V2.5H11zM3.5 13a8.6 8.6 0 0117 0l-2.8-1.6-2.9 1.6-2.8-1.6L9.2 13l-2.9-1.6z" +
    "M3.4 15.2l2.9-1.6 2.9 1.6 2.8-1.6 2.8 1.6 2.9-1.6 2.9 1.6a8.6 8.6 0 01-17.2 0z",
  P:
    "M2.5 7.5H11V12H2.5zM13 7.5h8.5V12H13zM4 13.2h7V22H4zM13 13.2h7V22h-7z" +
    "M12 6.7C8 7 5.7 5.8 5.9 3.8 6.2 1.3 10.2 1 12 6.7c1.8-5.7 5.8-5.4 6.1-2.9.2 2-2.1 3.2-6.1 2.9z",
  rainbow:
    "M.5 18.5a11.5 11.5 0 0123 0H21a9 9 0 00-18 0zM4.3 18.5a7.7 7.7 0 0115.4 0h-2.5a5.2 5.2 0 00-10.4 0z" +
    "M8.1 18.5a3.9 3.9 0 017.8 0h-2.4a1.5 1.5 0 00-3 0z",
  match: "M1.5 6h6v12h-6zM9 6h6v12H9zM16.5 6h6v12h-6z",
  run: "M1.5 16h4.3v5H1.5zM7.1 12h4.3v9H7.1zM12.6 8h4.3v13h-4.3zM18.2 3.5h4.3V21h-4.3z",
};

export const shape = (name) =>
  svg(
    "svg",
    { class: ["heart-shape", `heart-${name}`], viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: SHAPES[name], "fill-rule": "evenodd" }),
  );

export const rowShape = (game, row) =>
  shape(game.tables.suits.find((suit) => suit.row === row)?.letter ?? row);
