// Forwards the mouse or the first finger, as shares of the picture's width and height.
import { byId } from "./elements.js";

/** @param {(input: import("./messages").Input) => void} send */
export function forwardPointer(send) {
  const tube = byId("tube");
  const picture = byId("inside-border");
  const leave = () => send({ type: "pointer", action: "move", x: -1, y: -1 });

  /** @param {"move" | "press" | "release"} action */
  const forward = (action) => (/** @type {PointerEvent} */ event) => {
    if (!event.isPrimary || (action !== "move" && event.button !== 0)) return;
    const { left, top, width, height } = picture.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width, (event.clientY - top) / height];
    send({ type: "pointer", action, x, y });
  };
  tube.addEventListener("pointermove", forward("move"));
  tube.addEventListener("pointerdown", forward("press"));
  forwardMenu(tube, send);
  preventFlings(tube, "#inside-border");
  tube.addEventListener("pointerup", forward("release"));
  tube.addEventListener("pointerleave", leave);
  tube.addEventListener(
    "wheel",
    ({ deltaY, ctrlKey, timeStamp }) => {
      const time = Math.round(1000 * timeStamp);
      if (deltaY && !ctrlKey) send({ type: "wheel", down: deltaY, time });
    },
    { passive: true },
  );
}

/**
 * Chromium takes a quick drag for a fling even where nothing scrolls, and then drops the next tap.
 * @param {HTMLElement} element
 * @param {string} selector matches the parts of it where a drag can start.
 */
export function preventFlings(element, selector) {
  const prevent = (/** @type {TouchEvent} */ event) => {
    if (event.target instanceof Element && event.target.closest(selector)) event.preventDefault();
  };
  element.addEventListener("touchmove", prevent, { passive: false });
}

/**
 * A right click asks for the game's menu, and a long touch for nothing. A text field keeps its own.
 * @param {HTMLElement} element
 * @param {(input: import("./messages").Input) => void} send
 */
export function forwardMenu(element, send) {
  element.addEventListener("pointerdown", ({ button, target }) => {
    if (button !== 2 || target instanceof HTMLInputElement) return;
    send({ type: "pointer", action: "menu", x: -1, y: -1 });
  });
  element.addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
}
