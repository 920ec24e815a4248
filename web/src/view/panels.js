// Magnifies parts of the picture, and lays their targets on them.
import { copyPart, place } from "../screen.js";
import { blocksFor } from "./blocks.js";
import { choice, part, setOrRemove } from "./parts.js";

const ZOOM = { duration: 260, easing: "ease-out" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const resizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) resize(target, contentRect.width);
});
/** Each crop's part of the picture, its width in cells and its width on the page.
 * @type {Map<Element, { area: number[], cells: number, width: number, cellWas?: number }>} */
const crops = new Map();
let shownTab = "";

/** @param {Element} element */
export const areaOf = (element) => crops.get(element)?.area ?? [0, 0, 0, 0];

/** Brings the crops up to date with the picture. */
export function paintPanels() {
  for (const element of crops.keys()) {
    if (element.isConnected) paint(element);
    else if (crops.delete(element)) resizes.unobserve(element);
  }
}

/** @param {Element} element */
function paint(element) {
  const [crop, canvas] = [crops.get(element), element.querySelector("canvas")];
  if (canvas && crop && crop.width > 1) copyPart(crop.area, canvas, crop.width * devicePixelRatio);
}

/**
 * @param {Element} element
 * @param {number} width
 */
function resize(element, width) {
  const crop = crops.get(element);
  if (crop) crop.width = width;
  paint(element);
}

/** A crop that now shows more or less of the picture glides from its old scale to its new one. */
export function zoomPanels() {
  for (const [element, crop] of crops) {
    if (crop.cellWas && element.clientWidth && !stillness.matches) {
      element.animate({ scale: [(crop.cellWas * crop.cells) / element.clientWidth, 1] }, ZOOM);
    }
    crop.cellWas = undefined;
  }
}

/**
 * @param {string} id
 * @param {import("../messages").Crop} crop
 */
function cropFor(id, { area, size, targets, drags }) {
  const buttons = targets.map(({ button, box }) => place(choice(button, "target", []), box));
  const layers = [part(`${id} canvas`, "canvas"), part(`${id} light`, "div", "light")];
  const element = part(id, "div", "crop", [...layers, ...buttons]);
  const old = crops.get(element);
  if (!old) resizes.observe(element);
  const isRescaled = old && old.width > 1 && `${old.area.slice(2)}` !== `${area.slice(2)}`;
  const cellWas = isRescaled ? old.width / old.cells : undefined;
  crops.set(element, { area, cells: size[0], width: old?.width ?? 0, cellWas });
  element.style.cssText = `--across: ${size[0]}; --down: ${size[1]}`;
  element.classList.toggle("drags", drags);
  return element;
}

/** @param {import("../messages").Panel} panel */
export function panelFor({ name, crops, unseen }) {
  const id = `panel ${name}`;
  const pieces = crops.map((crop, number) => cropFor(`${id} ${number}`, crop));
  const words = part(`${id} unseen`, "div", "spoken", blocksFor(`${id} unseen`, unseen));
  const element = part(id, "div", "panel", [words, ...pieces]);
  element.style.setProperty("--count", String(crops.length));
  return element;
}

/**
 * Of several panels one shows at a time, and their captions are its tabs.
 * @param {import("../messages").Panel[]} panels
 */
export function stageFor(panels) {
  const elements = panels.map(panelFor);
  const tabs = panels.map(({ name, caption }) =>
    part(`tab ${name}`, "button", "tab", [caption.join(" ") || name]),
  );
  /** @param {string} wanted */
  const turnTo = (wanted) => {
    shownTab = panels.some(({ name }) => name === wanted) ? wanted : panels[0]?.name;
    for (const [at, { name }] of panels.entries()) {
      elements[at].hidden = name !== shownTab;
      setOrRemove(tabs[at], "aria-current", name === shownTab && "true");
      tabs[at].onclick = () => turnTo(name);
    }
  };
  turnTo(shownTab);
  return panels.length > 1 ? [part("tabs", "div", "tabs", tabs), ...elements] : elements;
}

/** @param {import("../messages").Card} card */
export function cardFor(card) {
  const id = `card ${card.name}`;
  const caption = card.caption.map((line, at) => part(`${id} ${at}`, at ? "p" : "h3", "", [line]));
  const buttons = card.buttons.map((button) => choice(button));
  const element = part(id, "div", "card", [
    part(`${id} caption`, "div", "caption", caption),
    panelFor(card),
    part(`${id} buttons`, "div", "group", buttons),
  ]);
  element.style.background = card.paper;
  return element;
}

/** @param {number[]} area the part of the picture that a drag would drop on, or nothing */
export function light([left, top, width, height]) {
  for (const [element, { area }] of crops) {
    const [x, y, across, down] = area;
    const box = [(left - x) / across, (top - y) / down, width / across, height / down];
    const lamp = /** @type {HTMLElement} */ (element.querySelector(".light"));
    place(lamp, width && element.closest("#stage") ? box : [0, 0, 0, 0]);
  }
}
