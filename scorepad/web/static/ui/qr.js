import { Api } from "../lib/api.js";
import { h } from "../lib/dom.js";

// The laptop's address can change, and with it where a path leads.
const FRESH_MS = 60000;
const RETRY_MS = 3000;
const codes = new Map();

// `link` is a link to this server, or a path on it. Gives {url, svg}, or nothing until the server
// has drawn it, which `redraw` is called to tell.
export function drawnLink(link, redraw) {
  if (!codes.has(link)) codes.set(link, { drawn: null, askAt: 0 });
  const code = codes.get(link);
  if (performance.now() >= code.askAt) {
    code.askAt = performance.now() + FRESH_MS;
    new Api().post("/qr", { link }).then(
      (drawn) => {
        code.drawn = drawn;
        redraw();
      },
      () => {
        code.askAt = performance.now() + RETRY_MS;
      },
    );
  }
  return code.drawn;
}

// An image of class "qr", 200 px square unless CSS says otherwise.
export function qrCode(link, label, redraw) {
  const drawing = drawnLink(link, redraw)?.svg ?? "<svg xmlns='http://www.w3.org/2000/svg'/>";
  const src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  return h("img", { class: "qr", src, alt: label, width: 200, height: 200 });
}
