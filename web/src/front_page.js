// Shows a newcomer the launcher before the PC has started, and keeps what they choose there.
import { choices, updates } from "./drawn.js";
import { byId } from "./elements.js";
import { sign } from "./power.js";

/** With any of these words in the link, the PC will start on some other screen. */
const ELSEWHERE = ["game", "switches", "player"];

export class FrontPage {
  #show;
  #onChoice;
  #isShown = false;
  #isTooLate = false;
  /** @type {(typeof choices)[number] | undefined} */
  #chosen;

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
    const choice = choiceFor(input);
    if (choice) {
      this.#chosen = choice;
      this.#show({ highlight: choice });
      sign(`Next: ${choice.label}`);
      this.#onChoice();
    }
    return true;
  }

  /** The PC has begun to draw. */
  giveWay() {
    this.#isTooLate = true;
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
    const chosen = isSame && this.#chosen;
    if (chosen) send({ type: "choice", key: chosen.key, role: chosen.role });
  }
}

/** @param {import("./messages").Input} input */
function choiceFor(input) {
  if (input.type === "pointer" && input.action === "release") {
    const { x, y } = input;
    return choices.findLast(
      ({ area: [left, top, width, height] }) =>
        left <= x && x < left + width && top <= y && y < top + height,
    );
  }
  const name = input.type === "pad" ? input.button === "A" && "Enter" : "key" in input && input.key;
  if (name === "Enter") return choices.find(({ role }) => role === "main");
  return name ? choices.find(({ key }) => key.toUpperCase() === name.toUpperCase()) : undefined;
}

/** @param {(typeof updates)[number]} update */
async function withDots({ band, ...rest }) {
  if (!band) return rest;
  const packed = new Blob([Uint8Array.from(atob(band.dots), (letter) => letter.charCodeAt(0))]);
  const dots = new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")));
  return { ...rest, band: { ...band, dots: new Uint8Array(await dots.arrayBuffer()) } };
}
