// What the monitor shows while no toy runs: the memory count, a failure, or the way back in.
import { button, byId } from "./elements.js";

/** @type {Record<import("./messages").Failure, string>} */
const FAILURES = {
  download: "The download has failed. Check your connection, and try again.",
  "too old": "This browser is too old to run retrotoys. Please update it, or try another.",
  address: "This link has a mistake in it.",
  fault: "retrotoys has met a fault of its own. What you had saved is still there.",
};

/** @param {number} share */
export function count(share) {
  const figures = String(16 * Math.floor(40 * Math.min(share, 1))).padStart(3, "0");
  byId("count").setAttribute("aria-valuenow", String(Number(figures)));
  for (const [place, glyph] of byId("count").querySelectorAll("use").entries()) {
    glyph.setAttribute("href", `#figure-${figures[place]}`);
  }
}

export function showOn() {
  document.body.dataset.state = "on";
  byId("notice").hidden = true;
  if (!document.querySelector("dialog[open]")) byId("tube").focus();
}

/** @param {(query: string) => void} switchOn */
export function showOff(switchOn) {
  const again = button("Switch on again", () => switchOn(location.search));
  const menu = location.search ? [button("Menu", () => switchOn(""))] : [];
  notice("off", "The PC is switched off.", "", [again, ...menu]);
}

/**
 * @param {import("./messages").Failure} failure
 * @param {string} detail
 * @param {(query: string) => void} switchOn
 */
export function showFailure(failure, detail, switchOn) {
  const way =
    failure === "address"
      ? button("Go to the menu", () => switchOn(""))
      : button("Try again", () => location.reload());
  const state = failure === "address" ? "off" : "failed";
  notice(state, FAILURES[failure], detail, failure === "too old" ? [] : [way]);
}

/**
 * @param {"off" | "failed"} state Python still runs while the PC is only off.
 * @param {string} text
 * @param {string} detail
 * @param {HTMLButtonElement[]} ways
 */
function notice(state, text, detail, ways) {
  document.body.dataset.state = state;
  byId("notice").hidden = false;
  byId("notice-text").textContent = text;
  byId("notice-detail").textContent = detail;
  byId("notice-ways").replaceChildren(...ways);
  ways[0]?.classList.add("first");
  ways[0]?.focus();
}
