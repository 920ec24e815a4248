// Forwards the mouse or the first finger, as shares of the picture's width and height.
import { byId } from "./elements.js";

/** @param {(input: import("./messages").Input) => void} send */
export function forwardPointer(send) {
  const tube = byId("tube");
  const picture = byId("inside-border");
  const leave = () => send({ type: "pointer", action: "move", x: -1, y: -1 });

  /** @param {"move" | "press" | "release" | "menu"} action */
  const forward = (action) => (/** @type {PointerEvent} */ event) => {
    if (!event.isPrimary || (action !== "move" && event.button !== (action === "menu" ? 2 : 0))) {
      return;
    }
    const { left, top, width, height } = picture.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width, (event.clientY - top) / height];
    send({ type: "pointer", action, x, y });
  };
  tube.addEventListener("pointermove", forward("move"));
  tube.addEventListener("pointerdown", forward("press"));
  tube.addEventListener("pointerdown", forward("menu"));
  tube.addEventListener("contextmenu", (event) => event.preventDefault());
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
