// Forwards taps on the view's choices, and drags from one panel to another.
import { byId } from "../elements.js";
import { forwardMenu, preventFlings } from "../pointer.js";
import { forwardField } from "./field.js";
import { areaOf } from "./panels.js";
import { hold } from "./view.js";

const SLIDE_PX = 8; // A finger that has moved this far is carrying something.
const CLICK_FOLLOWS_MS = 400;
const FELT = [{ boxShadow: "inset 0 0 0 4px #fff", background: "#fff6", offset: 0 }];
const root = byId("view");

/**
 * @param {DOMRect} box
 * @param {MouseEvent} event
 */
const holds = ({ left, top, right, bottom }, { clientX: x, clientY: y }) =>
  left <= x && x <= right && top <= y && y <= bottom;

/**
 * Where a finger on the stage is, as shares of the whole picture.
 * @param {PointerEvent} event
 */
function pointOnStage(event) {
  const crop = root.querySelector("#stage .panel:not([hidden]) .crop");
  if (!crop || !holds(byId("stage").getBoundingClientRect(), event)) return { x: -1, y: -1 };
  const [[left, top, width, height], box] = [areaOf(crop), crop.getBoundingClientRect()];
  return {
    x: left + (width * (event.clientX - box.left)) / box.width,
    y: top + (height * (event.clientY - box.top)) / box.height,
  };
}

/** @param {Element} crop */
function ghostOf(crop) {
  const [ghost, source] = [document.createElement("canvas"), crop.querySelector("canvas")];
  if (source) {
    [ghost.width, ghost.height] = [source.width, source.height];
    ghost.getContext("2d")?.drawImage(source, 0, 0);
  }
  ghost.id = "ghost";
  ghost.style.width = `${crop.clientWidth}px`;
  return document.body.appendChild(ghost);
}

/** @param {(input: import("../messages").Input) => void} send */
export function forwardView(send) {
  const finishTyping = forwardField(send);
  /** @type {{ start: PointerEvent, button: HTMLElement | null, crop: Element | null } | undefined} */
  let press;
  /** @type {HTMLElement | undefined} */
  let ghost;
  let isDragging = false;
  let ignoresClicksUntil = 0;

  /**
   * @param {HTMLElement} button
   * @param {MouseEvent} [event] is left out for a key.
   */
  function choose(button, event) {
    const { key = "", role = "" } = button.dataset;
    const { left, top, right, bottom } = button.getBoundingClientRect();
    const [box, onPanel] = [[left, top, right, bottom], button.matches(".target")];
    const tap = event && {
      x: event.clientX,
      y: event.clientY,
      time: event.timeStamp,
      box,
      onPanel,
    };
    finishTyping();
    send({ type: "choice", key, role, label: button.ariaLabel ?? "", tap });
  }

  /** @param {PointerEvent} event */
  function down(event) {
    if (!event.isPrimary || event.button !== 0 || !(event.target instanceof Element)) return;
    const [button, crop] = [event.target.closest("button"), event.target.closest(".crop")];
    [press, ignoresClicksUntil] = [{ start: event, button, crop }, 0];
    button?.classList.add("pressed");
    hold(true);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!event.isPrimary || !press?.crop?.matches(".drags")) return;
    const { start, crop } = press;
    const slid = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (slid > SLIDE_PX) ghost ??= ghostOf(crop);
    if (ghost) ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
    if (!isDragging && !holds(crop.getBoundingClientRect(), event)) {
      const [left, top, width, height] = areaOf(crop);
      send({ type: "pointer", action: "press", x: left + width / 2, y: top + height / 2 });
      isDragging = true;
      root.classList.add("dragging");
    }
    if (isDragging) send({ type: "pointer", action: "move", ...pointOnStage(event) });
  }

  /** A panel takes a tap as the finger lifts, since a browser gives no click to one that slid. */
  function up(/** @type {PointerEvent} */ event) {
    if (!event.isPrimary || !press) return;
    const [{ button, crop }, isLifted] = [press, event.type === "pointerup"];
    if (isDragging) {
      const point = isLifted ? pointOnStage(event) : { x: -1, y: -1 };
      send({ type: "pointer", action: "release", ...point });
      send({ type: "pointer", action: "move", x: -1, y: -1 });
    } else if (crop && button && isLifted && holds(button.getBoundingClientRect(), event)) {
      button.animate(FELT, 200);
      choose(button, event);
    }
    if (crop) ignoresClicksUntil = event.timeStamp + CLICK_FOLLOWS_MS;
    button?.classList.remove("pressed");
    root.classList.remove("dragging");
    ghost?.remove();
    [press, ghost, isDragging] = [undefined, undefined, false];
    // A button's click comes a moment later, and must find it in the same place.
    setTimeout(() => press || hold(false), crop ? 0 : 40);
  }

  root.addEventListener("pointerdown", down);
  addEventListener("pointermove", move);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", up);
  root.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("[data-key]");
    if (!(button instanceof HTMLElement)) return;
    if (!event.detail) choose(button);
    else if (event.timeStamp > ignoresClicksUntil) choose(button, event);
  });
  forwardMenu(root, send);
  for (const id of ["stage", "aside", "hand"]) preventFlings(byId(id), ".crop");
}
