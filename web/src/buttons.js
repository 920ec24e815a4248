// Shows a button for each thing that can be clicked on the screen.
import { byId } from "./elements.js";
import { copyPart } from "./screen.js";

const MOST_IN_A_LINE = 5;
/**
 * A key keeps its element, so that a finger or a screen reader does not lose it.
 * @type {Map<string, HTMLButtonElement>}
 */
let elements = new Map();
let described = "";
let areShown = false;

/** @param {import("./messages").Buttons} buttons */
export function showButtons(buttons) {
  if (JSON.stringify(buttons) === described) return;
  described = JSON.stringify(buttons);
  const [before, focused] = [elements, document.activeElement];
  elements = new Map();

  /** @param {import("./messages").Button | undefined} button */
  const elementFor = (button) => {
    if (!button) return document.createElement("span");
    const element = before.get(button.key) ?? document.createElement("button");
    elements.set(button.key, element);
    return label(element, button);
  };
  const lines = buttons.choices.map((line) => {
    const row = document.createElement("div");
    const kind = line.grid ? "grid" : line.buttons.length > MOST_IN_A_LINE ? "long" : "";
    row.className = `line ${kind}`;
    row.append(...line.buttons.map(elementFor));
    return row;
  });
  byId("choices").replaceChildren(...lines);
  byId("keys").replaceChildren(...buttons.keys.map(elementFor));
  if (focused instanceof HTMLButtonElement && focused.dataset.key) {
    (focused.isConnected ? focused : byId("buttons")).focus();
  }
}

/**
 * @param {HTMLButtonElement} element
 * @param {import("./messages").Button} button
 */
function label(element, button) {
  const hint = document.createElement("kbd");
  hint.textContent = button.hint;
  element.replaceChildren(...(button.hint ? [hint, " "] : []), button.label);
  if (button.drawn) {
    const picture = document.createElement("canvas");
    picture.style.setProperty("--width", String(button.area[2]));
    element.replaceChildren(picture);
  }
  element.ariaLabel = button.drawn ? button.label : null;
  element.dataset.key = button.key;
  element.dataset.area = button.area.join();
  element.classList.toggle("first", button.first);
  element.classList.toggle("short", !button.hint && !/\p{L}{2}/u.test(button.label));
  return element;
}

/** @param {string} text */
export function showCaption(text) {
  if (byId("caption").textContent === text) return;
  byId("caption").textContent = text;
  byId("spare").scrollTop = 0;
}

/** Brings up to date the buttons that show a part of the picture. */
export function drawButtons() {
  if (!areShown) return;
  for (const element of elements.values()) {
    const [picture, area] = [element.querySelector("canvas"), element.dataset.area ?? ""];
    if (picture) copyPart(area.split(",").map(Number), picture);
  }
}

/** @param {(input: import("./messages").Input) => void} send */
export function forwardButtons(send) {
  let lastKey = "";
  new ResizeObserver(([{ contentRect }]) => {
    areShown = contentRect.width > 1;
    drawButtons();
  }).observe(byId("buttons"));
  byId("buttons").addEventListener("click", ({ target, detail }) => {
    const key = target instanceof Element && target.closest("button")?.dataset.key;
    // The second half of a double tap must not press a button that has just taken that place.
    if (!key || (detail > 1 && key !== lastKey)) return;
    lastKey = key;
    send({ type: "button", key });
  });
}
