const SMALLEST = 0.72;

// A name that is too long gets smaller, and past a point goes on two lines instead.
export function fitNames(root) {
  const lengths = [...root.querySelectorAll(".player")].map((player) => {
    const text = player.firstChild;
    const missing = text.scrollWidth - text.clientWidth;
    return { player, missing, room: player.clientWidth };
  });
  for (const { player, missing, room } of lengths.filter((it) => it.missing > 0)) {
    const scale = (0.97 * room) / (room + missing);
    if (scale >= SMALLEST) player.style.fontSize = `${scale}em`;
    else player.dataset.long = "";
  }
}
