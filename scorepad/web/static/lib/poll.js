import { isOutage, Problem } from "./api.js";

// Screens that were kept waiting together would otherwise come back together, time after time.
const spread = (ms) => ms * (0.85 + 0.3 * Math.random());

// Follows one API resource with its ETag. `path` may be a function, to follow a cursor.
//   onData(data)        whenever it has changed; may be async
//   onContact(inTouch)  when the server is first heard, is lost, or is back
//   onAnswer(inTouch)   after every attempt
//   onProblem(problem)  when it is refused; polling goes on, as a refusal may be lifted
/**
 * @param {import("./api.js").Api} api
 * @param {string | (() => string)} path
 * @param {{ onData: Function, onContact?: Function, onAnswer?: Function, onProblem?: Function, every?: number }} on
 */
export function poll(api, path, { onData, onContact, onAnswer, onProblem, every = 1500 }) {
  let etag = null;
  let inTouch = null;
  let timer = null;
  let running = null;
  let stopped = false;

  function setContact(now) {
    if (stopped) return;
    onAnswer?.(now);
    if (now === inTouch) return;
    inTouch = now;
    onContact?.(now);
  }

  async function fetchOnce() {
    let answer;
    try {
      answer = await api.request("GET", typeof path === "function" ? path() : path, {
        headers: etag && { "If-None-Match": etag },
      });
    } catch (error) {
      setContact(!isOutage(error));
      if (error instanceof Problem && !isOutage(error) && !stopped) {
        etag = null;
        onProblem?.(error);
      }
      return;
    }
    if (answer.status !== 304 && !stopped) {
      await onData(answer.data);
      etag = answer.headers.get("ETag");
    }
    setContact(true);
  }

  // Resolves once an answer that was asked for after this call has been handled.
  async function now() {
    while (running) await running;
    if (stopped) return;
    clearTimeout(timer);
    const attempt = fetchOnce();
    running = attempt
      .catch(() => {})
      .then(() => {
        running = null;
        if (!stopped) timer = setTimeout(now, spread(document.hidden ? every * 4 : every));
      });
    await attempt;
  }

  const wake = () => document.hidden || running || now();
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  now();

  return {
    now,
    stop() {
      stopped = true;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", wake);
      window.removeEventListener("online", wake);
    },
  };
}
