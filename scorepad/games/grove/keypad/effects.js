// The server reads effects. These are its readings, kept for when it cannot be reached.

const REVEAL = /\b((at|in|on|during) (the )?((start|beginning|end) of the )?reveal\b|reveal( phase)?:|when revealed)[^]*/i;
const answers = new Map();
const asking = new Map();

// Resolves with {reading} or {fault}, or with undefined if the server is away.
export function readEffect(api, effect) {
  if (answers.has(effect)) return Promise.resolve(answers.get(effect));
  if (!asking.has(effect)) {
    const answered = api.post("/games/grove/effects", { effect }).then(
      (reading) => ({ reading }),
      (error) => (error.body?.status === 422 ? { fault: error.body } : undefined),
    );
    const kept = answered.then((answer) => {
      asking.delete(effect);
      if (answer) answers.set(effect, answer);
      return answer;
    });
    asking.set(effect, kept);
  }
  return asking.get(effect);
}

// Null for an effect that cannot be read, and undefined for one that the server has not seen.
export function readingOf(data, card) {
  const effect = card.effect ?? "";
  const known = data?.effects?.find((it) => it.effect === effect) ?? answers.get(effect);
  return known && (known.reading ?? null);
}

// Until the server has read an effect, its words decide what the table is asked for.
export function revealOf(data, card) {
  const reading = readingOf(data, card);
  return reading ? reading.reveal : (card.effect?.match(REVEAL)?.[0] ?? null);
}

export function looksAtMarket(data, card) {
  if ("effect_points" in card) return false;
  return readingOf(data, card)?.needs_market ?? /market/i.test(card.effect?.replace(REVEAL, "") ?? "");
}
