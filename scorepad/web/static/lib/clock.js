// Tablets' clocks are often wrong, so timers run on the server's, as its answers report it.

let serverAtZero = Date.now() - performance.now();
// Each running timer's end on this device's steady clock, from when the server is first heard.
let ends = null;

export function setServerTime(dateHeader) {
  ends ??= new Map();
  // The header is cut to whole seconds: following every one would make timers stutter.
  const reported = Date.parse(dateHeader) + 500;
  if (Math.abs(reported - serverNow()) > 1500) serverAtZero = reported - performance.now();
}

export const serverNow = () => serverAtZero + performance.now();

export function secondsLeft(timer, extraSeconds = 0) {
  const now = performance.now();
  const left = timer.ends_at ? (endOf(timer, now) - now) / 1000 : timer.seconds;
  return Math.max(0, Math.ceil(Math.min(left, timer.seconds) + extraSeconds));
}

// An end never moves later, so a timer runs on when the server's own clock jumps back.
function endOf({ ends_at, seconds }, now) {
  const key = `${ends_at} ${seconds}`;
  const end = Math.min(Date.parse(ends_at) - serverAtZero, ends?.get(key) ?? now + seconds * 1000);
  ends?.set(key, end);
  return end;
}

export const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
