// Shows a button for each choice that the screen declares.
import { byId } from "./elements.js";

/**
 * A key keeps its element, so that a finger or a screen reader does not lose it.
 * @type {Map<string, HTMLButtonElement>}
 */
let elements = new Map();

/** @param {import("./messages").Button[]} buttons */
export function showButtons(buttons) {
  const [before, focused] = [elements, document.activeElement];
  elements = new Map();
  for (const { key, label, role, area } of buttons) {
    const element = before.get(key) ?? document.createElement("button");
    element.textContent = label;
    Object.assign(element.dataset, { key, role, area: area.join() });
    elements.set(key, element);
  }
  byId("choices").replaceChildren(...elements.values());
  if (focused instanceof HTMLButtonElement && focused.dataset.key) {
    (focused.isConnected ? focused : byId("buttons")).focus();
  }
}

/** @param {string} text */
export function showCaption(text) {
  byId("caption").textContent = text;
}

/** @param {(input: import("./messages").Input) => void} send */
export function forwardButtons(send) {
  let lastKey = "";
  byId("buttons").addEventListener("click", ({ target, detail }) => {
    const key = target instanceof Element && target.closest("button")?.dataset.key;
    // The second half of a double tap must not press a button that has just taken that place.
    if (!key || (detail > 1 && key !== lastKey)) return;
    lastKey = key;
    send({ type: "choice", key });
  });
}
