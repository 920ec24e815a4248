// Shares a result: through a phone's share sheet, or else on the clipboard. A browser may refuse
// when the tap is a moment ago, and then it takes another.
import { byId, find } from "./elements.js";

const hasSheet = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

/**
 * Returns whether the sheet came up. To close it without sharing is no failure.
 * @param {string} text
 */
function throughSheet(text) {
  return navigator.share({ text }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

/** @param {string} text */
export async function copy(text) {
  const sharing = hasSheet() && throughSheet(text);
  const copying = navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (await (sharing || copying)) return;
  const [dialog, field] = [find("copy", HTMLDialogElement), find("copied", HTMLTextAreaElement)];
  field.value = text;
  byId("copy-now").onclick = () => {
    field.select();
    if (document.execCommand("copy")) dialog.close();
  };
  byId("share-now").hidden = !hasSheet();
  byId("share-now").onclick = async () => (await throughSheet(text)) && dialog.close();
  dialog.showModal();
}
