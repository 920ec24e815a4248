// What the monitor shows while no toy runs: the memory count, a failure, or the way back in.
import { button, byId } from "./elements.js";
import * as entry from "./history.js";

const SHORT_WAIT_MS = 2000;
const tryAgain = byId("try-again");
let stallsAt = Infinity;
let usualSign = "";
let waitSign = "";

/** @type {Record<import("./messages").Failure, string>} */
const FAILURES = {
  download: "The download has failed. Check your connection, and try again.",
  "too old": "This browser is too old to run retrotoys. Please update it, or try another.",
  address: "This link has a mistake in it.",
  fault: "retrotoys has met a fault of its own. What you had saved is still there.",
};

const WAITS = {
  "": "",
  coming: "Loading...",
  "no network": "Waiting for the network. This will go on by itself.",
};

/** @param {number} share */
export function count(share) {
  const figures = String(16 * Math.floor(40 * Math.min(share, 1))).padStart(3, "0");
  byId("count").setAttribute("aria-valuenow", String(Number(figures)));
  for (const [place, glyph] of byId("count").querySelectorAll("use").entries()) {
    glyph.setAttribute("href", `#figure-${figures[place]}`);
  }
}

/** @param {string} text is shown below the picture, except during a wait. */
export function sign(text) {
  usualSign = text;
  byId("sign-text").textContent = waitSign || text;
}

/** @param {import("./messages").Wait} reason */
export function showWait(reason) {
  if (reason === "gone") return notice("failed", FAILURES.download, "", [tryAgain]);
  document.body.classList.toggle("waiting", reason !== "");
  waitSign = WAITS[reason];
  sign(usualSign);
  stallsAt = { "": Infinity, coming: performance.now() + SHORT_WAIT_MS, "no network": 0 }[reason];
}

/** Whether a wait has lasted long enough to try someone's patience. */
export const isStalled = () => performance.now() >= stallsAt;

export function showOn() {
  document.body.dataset.state = "on";
  byId("notice").hidden = true;
  if (!document.querySelector("dialog[open]")) focusOn(byId("tube"));
}

/** @param {(query: string) => void} switchOn */
export function showOff(switchOn) {
  const again = button("Switch on again", () => switchOn(entry.query()));
  const menu = entry.query() ? [button("Menu", () => switchOn(""))] : [];
  notice("off", "The PC is switched off.", "", [again, ...menu]);
}

/**
 * @param {string} text
 * @param {() => void} takeOver
 * @param {(query: string) => void} switchOn
 */
export function showElsewhere(text, takeOver, switchOn) {
  notice("off", text, "", [button("Play it here", takeOver), button("Menu", () => switchOn(""))]);
}

/**
 * @param {import("./messages").Failure} failure
 * @param {string} detail
 * @param {(query: string) => void} switchOn
 */
export function showFailure(failure, detail, switchOn) {
  const way = failure === "address" ? button("Go to the menu", () => switchOn("")) : tryAgain;
  const state = failure === "address" ? "off" : "failed";
  notice(state, FAILURES[failure], detail, failure === "too old" ? [] : [way]);
}

/**
 * @param {"off" | "failed"} state Python still runs while the PC is only off.
 * @param {string} text
 * @param {string} detail
 * @param {HTMLElement[]} ways
 */
function notice(state, text, detail, ways) {
  document.body.dataset.state = state;
  byId("notice").hidden = false;
  byId("notice-text").textContent = text;
  byId("notice-detail").textContent = detail;
  byId("notice-ways").replaceChildren(...ways);
  ways[0]?.classList.add("first");
  if (ways[0]) focusOn(ways[0]);
}

/**
 * A page that is embedded in another takes no focus until it has been clicked.
 * @param {HTMLElement} element
 */
function focusOn(element) {
  if (window === window.top || document.hasFocus()) element.focus({ preventScroll: true });
}
