// The screen as a phone and a screen reader have it. Python says what goes where.
import { byId } from "../elements.js";
import { blocksFor } from "./blocks.js";
import { showField } from "./field.js";
import { chooseLook } from "./look.js";
import { cardFor, light, paintPanels, panelFor, stageFor, zoomPanels } from "./panels.js";
import { choice, fill, part, turnOver } from "./parts.js";

const COLOURS = ["--paper", "--ink", "--heading", "--quiet"];
const root = byId("view");
/** @type {import("../messages").View | undefined} */
let waiting;
let isHeld = false;
let litKey = "";
let subject = "";

/** @param {import("../messages").Update} update */
export function follow({ view, band, highlight }) {
  waiting = view ?? waiting;
  if (highlight) {
    litKey = highlight.key;
    light(highlight.area);
  }
  if (!isHeld && (view || band || highlight)) catchUp();
}

/**
 * Nothing moves while a finger is down.
 * @param {boolean} held
 */
export function hold(held) {
  isHeld = held;
  for (const zoom of byId("stage").getAnimations({ subtree: true })) {
    if (held) zoom.pause();
    else zoom.play();
  }
  if (!held) catchUp();
}

function catchUp() {
  if (waiting) show(waiting);
  waiting = undefined;
  paintPanels();
  const lit = root.querySelector(`[data-key="${CSS.escape(litKey)}"]`);
  root.querySelector(".lit")?.classList.remove("lit");
  lit?.classList.add("lit");
}

/** @param {import("../messages").View} view */
function show(view) {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLButtonElement && root.contains(focused);
  turnOver();
  chooseLook(view);
  root.dataset.form = view.form;
  root.classList.toggle("mono", view.mono);
  root.classList.toggle("asks", view.asks);
  for (const [at, name] of COLOURS.entries()) {
    document.body.style.setProperty(name, view.colours[at]);
  }
  fill(byId("head"), [...view.banner.map(panelFor), ...blocksFor("head", view.head)]);
  fill(byId("stage"), stageFor(view.stage));
  fill(byId("aside"), view.aside.map(panelFor));
  fill(byId("cards"), view.cards.map(cardFor));
  fill(byId("words"), blocksFor("body", view.body));
  fill(byId("hand"), view.hand.map(panelFor));
  const lines = view.bar.map((buttons) => buttons.map((button) => choice(button)));
  fill(
    byId("bar"),
    lines.map((buttons, at) => part(`bar ${lines.length - at}`, "div", "line", buttons)),
  );
  // A new page is read from its top.
  const newSubject = JSON.stringify([view.head, view.body[0]]);
  if (newSubject !== subject) byId("body").scrollTop = 0;
  subject = newSubject;
  if (hadFocus) (focused.isConnected ? focused : byId("body")).focus({ preventScroll: true });
  showField(view.field);
  zoomPanels();
}
