// A Web Lock for each game that this tab saves. The browser frees them when the worker ends.
// A page that is not served securely has no locks, and then every one is granted.

const PREFIX = "retrotoys ";
const PATIENCE_MS = 500; // The page that this one has replaced may still be letting go.

export class Locks {
  /** Each stem has the function that releases its lock. @type {Map<string, () => void>} */
  #held = new Map();
  /** @type {Set<string>} */
  #taken = new Set();
  #onTaken;

  /** @param {() => void} onTaken is called when another tab has taken a lock away. */
  constructor(onTaken) {
    this.#onTaken = onTaken;
  }

  /**
   * Returns a stem that another tab has, or an empty string.
   * @param {string[]} stems
   */
  async acquire(stems) {
    for (const stem of stems.filter((stem) => !this.#held.has(stem))) {
      if (this.#taken.has(stem)) return stem;
      if (!(await this.#request(stem, { signal: AbortSignal.timeout(PATIENCE_MS) }))) return stem;
    }
    return "";
  }

  /**
   * This works even if the other tab is frozen.
   * @param {string} stem
   */
  async takeAway(stem) {
    if (!this.#held.has(stem)) await this.#request(stem, { steal: true });
  }

  /** @param {string[]} stems */
  releaseAllBut(stems) {
    this.#taken = new Set(stems.filter((stem) => this.#taken.has(stem)));
    for (const [stem, release] of this.#held) {
      if (stems.includes(stem)) continue;
      this.#held.delete(stem);
      release();
    }
  }

  /**
   * @param {string} stem
   * @param {LockOptions} options
   * @returns {Promise<boolean>}
   */
  #request(stem, options) {
    return new Promise((answer) => {
      if (!navigator.locks) return answer(true);
      const hold = () => {
        answer(true);
        return new Promise((end) => this.#held.set(stem, () => end(undefined)));
      };
      navigator.locks.request(PREFIX + stem, options, hold).catch(() => {
        // A browser that refuses all site data refuses locks too, without being kept waiting.
        answer(!options.signal?.aborted);
        if (this.#held.delete(stem)) {
          this.#taken.add(stem);
          this.#onTaken();
        }
      });
    });
  }
}
