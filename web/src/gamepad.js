// Forwards the buttons of gamepads. A browser must be polled for them, so that is done only while
// one is attached and the page can be seen.

/** These are the places of the buttons in the browser's standard layout. */
const BUTTONS = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  Back: 8,
  Start: 9,
  Up: 12,
  Down: 13,
  Left: 14,
  Right: 15,
};
/** Each direction has its axis of the left stick, and its sign. */
const STICK = { Left: [0, -1], Right: [0, 1], Up: [1, -1], Down: [1, 1] };
const [PUSHED, LET_GO] = [0.6, 0.37]; // The gap keeps a shaky thumb from stepping twice.
const [POLL_MS, REPEAT_DELAY_MS, REPEAT_MS] = [33, 400, 125];

/** @param {(button: string) => void} press */
export function forwardGamepads(press) {
  /** Each button that is down has the time of its next repeat. @type {Map<string, number>} */
  let down = new Map();
  let timer = 0;

  function poll() {
    clearTimeout(timer);
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    if (document.hidden || pads.length === 0) return down.clear();
    const [before, now] = [down, performance.now()];
    down = new Map();
    for (const name of new Set(pads.flatMap((pad) => pressedOn(pad, before)))) {
      const due = before.get(name) ?? now;
      const wait = before.has(name) ? REPEAT_MS : REPEAT_DELAY_MS;
      down.set(name, due > now ? due : name in STICK ? now + wait : Infinity);
      if (due <= now) press(name);
    }
    timer = setTimeout(poll, POLL_MS);
  }
  addEventListener("gamepadconnected", poll);
  document.addEventListener("visibilitychange", poll);
}

/**
 * @param {Gamepad} pad
 * @param {Map<string, number>} before
 */
function pressedOn(pad, before) {
  const buttons = Object.entries(BUTTONS).filter(([, place]) => pad.buttons[place]?.pressed);
  const pushes = Object.entries(STICK).filter(
    ([name, [axis, sign]]) => sign * pad.axes[axis] > (before.has(name) ? LET_GO : PUSHED),
  );
  return [...buttons, ...pushes.slice(0, 1)].map(([name]) => name);
}
