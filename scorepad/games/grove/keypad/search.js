// A card is found by the start of any word of its name, or by its initials.

const wordsOf = (text) =>
  text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

function waysTo({ name }) {
  const words = wordsOf(name);
  return [...words.map((_, index) => words.slice(index).join("")), words.map((word) => word[0]).join("")];
}

// The cards that fit, best first, and the letters that could come next.
export function search(cards, query) {
  const typed = wordsOf(query).join("");
  const letters = new Set();
  const rankOf = (card) => {
    const ways = waysTo(card);
    for (const way of ways) if (way.startsWith(typed)) letters.add(way[typed.length]);
    return Math.min(ways.findIndex((way) => way.startsWith(typed)), 1);
  };
  const found = cards
    .map((card) => ({ card, rank: rankOf(card) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || a.card.name.localeCompare(b.card.name));
  return { found: found.map(({ card }) => card), letters };
}
