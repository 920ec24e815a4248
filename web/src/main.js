// Joins the page's parts to the worker that runs the PC.
import { copy } from "./clipboard.js";
import { byId } from "./elements.js";
import { FrontPage } from "./front_page.js";
import { forwardGamepads } from "./gamepad.js";
import * as entry from "./history.js";
import { forwardKeys } from "./keyboard.js";
import { earlyEvents, worker } from "./pc.js";
import { forwardPointer } from "./pointer.js";
import * as power from "./power.js";
import { Saves } from "./saves.js";
import * as screen from "./screen.js";
import * as speaker from "./speaker.js";
import { setUpToolbar } from "./toolbar.js";
import { showTrouble } from "./trouble.js";
import { focusField } from "./view/field.js";
import { forwardView } from "./view/touch.js";
import { follow } from "./view/view.js";

const MOST_NEWS = 20;
const saves = new Saves(order);
const frontPage = new FrontPage(show, () => order({ type: "hurry" }));

/** @param {import("./messages").Order} message */
function order(message) {
  worker.postMessage(message);
}

/** @param {import("./messages").Input} input */
function send(input) {
  // An impatient key must not answer a question that has yet to be seen. But through a short wait
  // a player is only typing ahead, and no letter may be lost.
  if (!frontPage.takes(input) && !power.isStalled()) order({ type: "input", input });
}

/**
 * @param {string} query
 * @param {string} [stem]
 */
function switchOn(query, stem) {
  entry.setQuery(query);
  order({ type: "switch on", query, stem });
}

/** @param {import("./messages").Update} update */
function show(update) {
  if (update.query !== undefined) entry.setQuery(update.query);
  if (update.finished) navigator.storage?.persist?.().catch(() => {});
  if (update.band) screen.draw(update.band);
  if (update.highlight) screen.highlight(update.highlight.area);
  if (update.text) byId("screen-text").textContent = update.text;
  follow(update);
  if (update.sound) speaker.play(update.sound);
  if (update.copy) copy(update.copy);
  if (update.news) {
    const [log, line] = [byId("news"), document.createElement("p")];
    line.textContent = update.news;
    log.append(line);
    if (log.childElementCount > MOST_NEWS) log.firstElementChild?.remove();
  }
}

/** Starts the service worker. Where a browser has or allows none, the page only works online. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("offline.js", { updateViaCache: "none" });
  } catch {}
}

worker.onmessage = (/** @type {MessageEvent<import("./messages").Report>} */ { data: report }) => {
  switch (report.type) {
    case "update":
      frontPage.giveWay(report.update);
      return show(report.update);
    case "progress":
      if (report.share > 1 / 2) speaker.prepare();
      return power.count(report.share);
    case "on":
      power.showOn();
      focusField();
      return frontPage.handOver(send);
    case "waiting":
      return power.showWait(report.reason);
    case "complete":
      return keepForOffline();
    case "off":
      return power.showOff(switchOn);
    case "failure":
      return power.showFailure(report.failure, report.detail, switchOn);
    case "storage":
      return showTrouble(report.trouble, report.text, report.files);
    case "elsewhere":
      return power.showElsewhere(report.text, () => switchOn(report.query, report.stem), switchOn);
    default:
      return saves.hear(report);
  }
};
// An error with no message means that one of the worker's scripts did not arrive.
worker.onerror = ({ message }) =>
  power.showFailure(message ? "fault" : "download", message ?? "", switchOn);
order({ type: "recall", files: entry.kept() });
for (const event of earlyEvents) worker.dispatchEvent(event);

document.addEventListener("visibilitychange", () => {
  if (document.hidden) speaker.hush();
  order({ type: "hidden", hidden: document.hidden });
});
addEventListener("blur", () => send({ type: "blur" }));
for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) {
  addEventListener(gesture, speaker.allow, { capture: true });
}
setUpToolbar();
forwardKeys(send);
forwardPointer(send);
forwardView(send);
forwardGamepads((button) => {
  const isOff = !byId("notice").hidden;
  if (isOff && button === "A") byId("notice-ways").querySelector("button")?.click();
  else if (!document.querySelector("dialog[open]")) send({ type: "pad", button });
});
switchOn(entry.query());
order({ type: "hidden", hidden: document.hidden });
