// Says at once when the storage has not taken the files, and guards them until it has.
import { byId } from "./elements.js";
import * as entry from "./history.js";

/** @param {BeforeUnloadEvent} event */
const askFirst = (event) => event.preventDefault();

/**
 * @param {import("./messages").Trouble} trouble
 * @param {string} text
 * @param {import("./messages").Kept} files
 */
export function showTrouble(trouble, text, files) {
  byId("trouble").hidden = !trouble;
  byId("trouble-text").textContent = text;
  const isKept = entry.keep(files);
  removeEventListener("beforeunload", askFirst);
  // Safari connects again only for a new page. That one is "cut off" only once it has worked.
  if (trouble === "cut off" && isKept) location.reload();
  else if (files.length > 0) addEventListener("beforeunload", askFirst);
}
