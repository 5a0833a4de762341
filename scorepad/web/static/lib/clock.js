// Tablets' clocks are often wrong, so timers run on the server's, as its answers report it.

let serverAtZero = Date.now() - performance.now();

export function setServerTime(dateHeader) {
  // The header is cut to whole seconds: following every one would make timers stutter.
  const reported = Date.parse(dateHeader) + 500;
  if (Math.abs(reported - serverNow()) > 1500) serverAtZero = reported - performance.now();
}

export const serverNow = () => serverAtZero + performance.now();

export function secondsLeft(timer, extraSeconds = 0) {
  const left = timer.ends_at ? (Date.parse(timer.ends_at) - serverNow()) / 1000 : timer.seconds;
  // The server's own clock may have jumped back.
  return Math.max(0, Math.ceil(Math.min(left, timer.seconds) + extraSeconds));
}

export const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
