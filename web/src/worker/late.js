// The parts that the launcher does not need. They come one at a time while the PC runs. If Python
// reads from one that has not come, the whole PC waits for it, so no toy can tell.
import { addressOf, download, isKept, RETRY_MS, STALLED_MS } from "./download.js";
import { parts, sizes } from "./sizes.js";

const LONGEST_TRY_MS = 4 * STALLED_MS;

export class LateParts {
  /** @type {Map<string, ArrayBuffer>} */
  #come = new Map();
  #order = Object.keys(parts).filter((name) => !(name in sizes));
  /** @type {Map<string, Promise<void>>} */
  #coming = new Map();
  #isFetchingAll = false;
  #handedOver = new Set();
  #stop = new AbortController();
  #tell;
  #onCome;
  /** @type {(value?: unknown) => void} */
  noteLineIsFree = () => {};
  /** Nothing late is fetched until all that the start needs has come. */
  #lineIsFree = new Promise((resolve) => (this.noteLineIsFree = resolve));

  /**
   * @param {(report: import("../messages").Report) => void} tell
   * @param {() => void} onCome
   */
  constructor(tell, onCome) {
    this.#tell = tell;
    this.#onCome = onCome;
  }

  /** Takes what the browser has kept, so that a start with no network waits for nothing. */
  async takeKept() {
    const take = async (/** @type {string} */ name) => (await isKept(name)) && this.#fetch(name);
    await Promise.all(this.#order.map(take));
  }

  /**
   * Tries once for what that game needs, ahead of all else.
   * @param {string} game
   */
  async fetchFor(game) {
    const needed = this.#order.includes(game) ? ["play", game] : [];
    this.#order = [...new Set([...needed, ...this.#order])];
    await this.#lineIsFree;
    await Promise.all(needed.map((name) => this.#fetch(name)));
  }

  /** Goes on trying until all have come. Only the first call does anything. */
  async fetchAll() {
    if (this.#isFetchingAll) return;
    this.#isFetchingAll = true;
    await this.#lineIsFree;
    for (let name = this.#firstMissing(); name; name = this.#firstMissing()) {
      await this.#fetch(name);
      if (!this.#come.has(name)) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#tell({ type: "complete" });
  }

  /** The modules that can now be imported with no wait, and that this has not yet given. */
  newModules() {
    const missing = this.#firstMissing();
    const ready = missing ? this.#order.slice(0, this.#order.indexOf(missing)) : this.#order;
    const names = ready.filter((name) => !this.#handedOver.has(name));
    for (const name of names) this.#handedOver.add(name);
    return new Map(names.map((name) => [name, parts[name].modules]));
  }

  /**
   * Blocks the worker for as long as the part has not come.
   * @param {string} name
   * @param {(packed: Uint8Array) => ArrayBuffer} unpack throws if the file is not whole.
   */
  get(name, unpack) {
    let bytes = this.#come.get(name);
    if (bytes) return bytes;
    this.#stop.abort();
    this.#stop = new AbortController();
    this.#tell({ type: "waiting", reason: "coming" });
    for (let tries = 0; !bytes; tries++) {
      const request = new XMLHttpRequest();
      try {
        // A file that came cut short stays in the browser's cache, so each try has its own address.
        request.open("GET", `${addressOf(name)}?${Date.now()}`, false);
        request.responseType = "arraybuffer";
        request.timeout = LONGEST_TRY_MS * (1 + tries);
        request.send();
        bytes = unpack(new Uint8Array(request.response));
      } catch {
        this.#tell({ type: "waiting", reason: request.status === 404 ? "gone" : "no network" });
        sleep(RETRY_MS);
      }
    }
    this.#come.set(name, bytes);
    this.#tell({ type: "waiting", reason: "" });
    return bytes;
  }

  #firstMissing() {
    return this.#order.find((name) => !this.#come.has(name));
  }

  /**
   * A failure only leaves the part missing.
   * @param {string} name
   */
  async #fetch(name) {
    if (this.#come.has(name)) return;
    const coming = this.#coming.get(name) ?? this.#download(name).catch(() => {});
    this.#coming.set(name, coming);
    await coming;
    this.#coming.delete(name);
  }

  /** @param {string} name */
  async #download(name) {
    const response = await download(name, { stop: this.#stop, gently: true });
    this.#come.set(name, await response.arrayBuffer());
    this.#onCome();
  }
}

/** A browser that allows no shared memory can only spin. */
function sleep(/** @type {number} */ ms) {
  const end = performance.now() + ms;
  try {
    const { buffer } = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
    Atomics.wait(new Int32Array(buffer), 0, 0, ms);
  } catch {
    while (performance.now() < end);
  }
}
