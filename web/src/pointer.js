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
