// Small choices kept in this browser. Never a key or a name: the laptop may be borrowed.
const held = new Map();

export function preference(name) {
  try {
    return held.get(name) ?? JSON.parse(localStorage.getItem(`scorepad-desk-${name}`));
  } catch {
    return null;
  }
}

export function prefer(name, value) {
  held.set(name, value);
  try {
    localStorage.setItem(`scorepad-desk-${name}`, JSON.stringify(value));
  } catch {
    // Where storage is barred, the choice lasts until the page is closed.
  }
}
