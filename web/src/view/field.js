// The text field, which follows the line that the PC is reading.
import { byId, find } from "../elements.js";

const field = find("field", HTMLInputElement);
const hasKeyboard = matchMedia("(pointer: fine)");
let told = ""; // The PC knows of this much.
let isComposing = false;

/** @param {import("../messages").Field | undefined} typed */
export function showField(typed) {
  const [line, isNew] = [byId("typing"), byId("typing").hidden];
  if (!typed && document.activeElement === field) byId("tube").focus({ preventScroll: true });
  line.hidden = !typed;
  if (!typed) return;
  byId("field-prompt").textContent = typed.prompt;
  field.inputMode = typed.digits ? "numeric" : "text";
  if (isNew) isComposing = false;
  if (!isComposing && field.value !== typed.line) {
    const caret = field.value.length - (field.selectionEnd ?? 0);
    field.value = typed.line;
    field.selectionStart = field.selectionEnd = Math.max(typed.line.length - caret, 0);
  }
  if (!isComposing) told = typed.line;
  focusField();
  if (isNew) byId("body").scrollTop = byId("body").scrollHeight;
}

/** A phone's keyboard would hide half of the screen, so there the field waits to be tapped. */
export function focusField() {
  const isFree = document.activeElement?.matches("body, #tube") && document.hasFocus();
  if (isFree && hasKeyboard.matches && !byId("typing").hidden) field.focus({ preventScroll: true });
}

/**
 * Returns a function that tells the PC of any word that a phone's keyboard is still holding.
 * @param {(input: import("../messages").Input) => void} send
 */
export function forwardField(send) {
  const tell = () => {
    isComposing = false;
    if (field.value !== told) send({ type: "edit", before: told, after: field.value });
    told = field.value;
  };
  byId("tube").addEventListener("click", focusField);
  field.addEventListener("compositionstart", () => {
    isComposing = true;
  });
  field.addEventListener("compositionend", tell);
  field.addEventListener("input", () => isComposing || tell());
  byId("typing").addEventListener("submit", (event) => {
    event.preventDefault();
    tell();
    send({ type: "choice", key: "Enter", role: "main" });
  });
  return tell;
}
