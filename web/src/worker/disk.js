// Brings the browser's storage level with Python's copy of the disk, which host/web/disk.py keeps.
import { Locks } from "./locks.js";
import { take } from "./python.js";
import { Storage } from "./storage.js";

const TRIES = 3;
export const RETRY_MS = 1000;

export class Disk {
  /** Why the storage has not taken the files. @type {import("../messages").Trouble} */
  trouble = "";
  #tab;
  #copy;
  #locks;
  #storage;
  #otherTabs = new BroadcastChannel("retrotoys");
  #mayBeStale = true;
  #hasWorked = false;
  #hasNews = false;
  #nextTry = 0;

  /**
   * @param {import("./tab").Tab} tab
   * @param {() => void} onNews asks for a `store`, since something has happened outside this tab.
   */
  constructor(tab, onNews) {
    this.#tab = tab;
    this.#copy = tab.disk;
    this.#locks = new Locks(onNews);
    this.#storage = new Storage(() => {
      this.#cutOff();
      onNews();
    });
    this.#otherTabs.onmessage = () => {
      this.doubt();
      onNews();
    };
  }

  /** Has the next `store` read the storage first, and try it even if it has just failed. */
  doubt() {
    this.#mayBeStale = true;
    this.#nextTry = 0;
  }

  /** @param {string} stem */
  takeAway(stem) {
    return this.#locks.takeAway(stem);
  }

  /** After this the copy is stored, or there is `trouble`, or the copy names a contested stem. */
  async store() {
    const stems = take(this.#copy.stems_in_use());
    this.#copy.contested = await this.#locks.acquire(stems);
    const began = performance.now();
    if (this.#copy.contested || began < this.#nextTry) return;
    for (let tries = 0; tries < TRIES; tries++) {
      try {
        if (await this.#try()) return;
      } catch (error) {
        if (error instanceof Error && error.name === "PythonError") throw error;
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        this.trouble = isFull ? "full" : this.#hasWorked ? "cut off" : "refused";
        if (isFull) break;
        this.#cutOff();
        if (tries > 0) break;
      }
    }
    this.trouble ||= "refused";
    // A storage that is slow to fail must not hold up every move.
    this.#nextTry = performance.now() + Math.max(RETRY_MS, 10 * (performance.now() - began));
  }

  /** Tells other tabs what has happened. That can wait until the step has been shown. */
  tidy() {
    if (this.#hasNews) this.#otherTabs.postMessage("changed");
    this.#hasNews = false;
    this.#locks.releaseAllBut(take(this.#copy.stems_in_use()));
  }

  /** Returns false if the storage no longer held what it was thought to. */
  async #try() {
    if (this.#mayBeStale) {
      this.#mayBeStale = false;
      this.#tab.see_files(await this.#storage.readAll());
      if (this.#copy.contested) return true;
    }
    const changes = take(this.#copy.changes());
    if (changes.length > 0) {
      if (!(await this.#storage.store(changes))) {
        this.#mayBeStale = true;
        return false;
      }
      this.#copy.note_stored();
      this.#hasNews = true;
    }
    this.trouble = "";
    this.#hasWorked = true;
    return true;
  }

  #cutOff() {
    this.#storage.close();
    this.#copy.note_cut_off();
    this.doubt();
  }
}
