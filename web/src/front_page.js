// Shows a newcomer the launcher before the PC has started, and keeps what they choose there.
import { choices, steps, updates } from "./drawn.js";
import { byId } from "./elements.js";
import { sign } from "./power.js";

/** With any of these words in the link, the PC will start on some other screen. */
const ELSEWHERE = ["game", "switches", "player"];
/** @type {Record<string, string>} */
const PAD_KEYS = {
  A: "Enter",
  Up: "ArrowUp",
  Down: "ArrowDown",
  Left: "ArrowLeft",
  Right: "ArrowRight",
};

export class FrontPage {
  #show;
  #onChoice;
  #isShown = false;
  #isTooLate = false;
  /** @type {(typeof choices)[number] | undefined} */
  #chosen;
  #lit = "";
  /** These keys have moved the highlight. @type {string[]} */
  #steered = [];

  /**
   * @param {(update: import("./messages").Update) => void} show
   * @param {() => void} onChoice
   */
  constructor(show, onChoice) {
    this.#show = show;
    this.#onChoice = onChoice;
    const words = new URLSearchParams(location.search);
    const hasBeenHere = navigator.serviceWorker?.controller;
    if (!hasBeenHere && !ELSEWHERE.some((word) => words.has(word))) this.#draw();
  }

  async #draw() {
    const unpacked = await Promise.all(updates.map(withDots));
    if (this.#isTooLate) return;
    this.#isShown = true;
    document.body.classList.add("drawn");
    unpacked.forEach(this.#show);
  }

  /**
   * Returns whether the input was meant for this picture. The last choice is the one that counts.
   * @param {import("./messages").Input} input
   */
  takes(input) {
    if (!this.#isShown) return false;
    const name = keyOf(input);
    const next = steps[this.#lit][name];
    const choice = next ? undefined : choiceFor(input, name, this.#lit);
    if (next) {
      this.#lit = next;
      this.#steered.push(name);
    } else if (choice) {
      this.#onChoice();
    } else {
      return true;
    }
    this.#chosen = choice;
    this.#show({ highlight: choice ?? choices.find(({ key }) => key === next) });
    sign(choice ? `Next: ${choice.label}` : "");
    return true;
  }

  /**
   * The PC has begun to draw. The layout stays as it is until the PC's own picture changes.
   * @param {import("./messages").Update} update
   */
  giveWay({ band }) {
    this.#isTooLate = true;
    if (band && !this.#isShown) document.body.classList.remove("drawn");
  }

  /**
   * Someone with saves has another screen, where the same key may mean something else. So the
   * choice is carried out only if the PC shows just what it was made on.
   * @param {(input: import("./messages").Input) => void} send
   */
  handOver(send) {
    if (!this.#isShown) return;
    this.#isShown = false;
    sign("");
    this.#show({ highlight: { key: "", area: [] } });
    const isSame = updates.some(({ text }) => text === byId("screen-text").textContent);
    if (!isSame) return;
    if (this.#chosen)
      return send({ type: "choice", key: this.#chosen.key, role: this.#chosen.role });
    for (const key of this.#steered) {
      send({ type: "key", key, code: "", repeat: false, leftAlt: false });
    }
  }
}

/** @param {import("./messages").Input} input */
function keyOf(input) {
  if (input.type === "pad") return PAD_KEYS[input.button] ?? "";
  return "key" in input ? input.key : "";
}

/**
 * @param {import("./messages").Input} input
 * @param {string} name is its key.
 * @param {string} lit
 */
function choiceFor(input, name, lit) {
  if (input.type === "pointer" && input.action === "release") {
    const { x, y } = input;
    return choices.findLast(
      ({ area: [left, top, width, height] }) =>
        left <= x && x < left + width && top <= y && y < top + height,
    );
  }
  if (lit && ["Enter", " "].includes(name)) return choices.find(({ key }) => key === lit);
  if (name === "Enter") return choices.find(({ role }) => role === "main");
  return choices.find(({ key }) => key.toUpperCase() === name.toUpperCase());
}

/** @param {(typeof updates)[number]} update */
async function withDots({ band, ...rest }) {
  if (!band) return rest;
  const packed = new Blob([Uint8Array.from(atob(band.dots), (letter) => letter.charCodeAt(0))]);
  const dots = new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")));
  return { ...rest, band: { ...band, dots: new Uint8Array(await dots.arrayBuffer()) } };
}
