// Keeps Python's copy of the disk in step with the browser's storage and with other tabs.
import * as locks from "./locks.js";
import { take } from "./python.js";
import * as storage from "./storage.js";

export class Disk {
  #tab;
  #copy;
  #otherTabs = new BroadcastChannel("retrotoys");
  #mayBeStale = true;

  /** @param {import("./tab").Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    this.#copy = tab.disk;
    this.#otherTabs.onmessage = () => this.doubt();
  }

  /** Why nothing can be saved, or an empty string. */
  get trouble() {
    return this.#copy.trouble;
  }

  /** Has the next `look` read the storage again. */
  doubt() {
    this.#mayBeStale = true;
  }

  /** Call this before Python runs. A tab that is playing a game already has all its locks. */
  async look() {
    if (!locks.holdsAny()) this.#tab.see_locks(await locks.heldElsewhere());
    if (this.#mayBeStale) {
      this.#mayBeStale = false;
      await this.#noting(async () => this.#tab.see_files(await storage.readAll()));
    }
  }

  /** Call this after Python has run. It returns whether all that Python changed is now stored. */
  async commit() {
    const claims = take(this.#tab.claims());
    for (const stem of await locks.acquire(claims)) this.#copy.lose_claim(stem);
    const changes = this.#copy.changes();
    const isStored = !changes || (await this.#noting(() => this.#store(take(changes))));
    await locks.releaseAllBut(claims);
    return Boolean(isStored);
  }

  undo() {
    this.#copy.undo_all();
  }

  /** @param {import("./tab").Change[]} changes */
  async #store(changes) {
    if (!(await storage.store(changes))) {
      this.#tab.see_files(await storage.readAll());
      return false;
    }
    this.#copy.note_stored();
    this.#otherTabs.postMessage("changed");
    return true;
  }

  /**
   * Turns the storage's failure into words for the player.
   * @template T
   * @param {() => Promise<T>} action
   */
  async #noting(action) {
    try {
      return await action();
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#copy.trouble = isFull ? "there is no room left" : "the browser does not allow it";
      return undefined;
    }
  }
}
