// Copies a result. A browser may refuse when the tap is a moment ago, and then it takes another.
import { byId, find } from "./elements.js";

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const [dialog, field] = [find("copy", HTMLDialogElement), find("copied", HTMLTextAreaElement)];
    field.value = text;
    byId("copy-now").onclick = () => {
      field.select();
      if (document.execCommand("copy")) dialog.close();
    };
    dialog.showModal();
  }
}
