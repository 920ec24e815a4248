// Forwards the PC's keys, and leaves the browser its own.
import { toggleFullScreen } from "./full_screen.js";

const NAMED =
  /^(F[1-9]|F10|Enter|Escape|Backspace|Tab|Insert|Delete|Home|End|Page(Up|Down)|Arrow\w+)$/;
const ON_A_BUTTON = ["Tab", "Enter", " "];
const IN_A_FIELD = /^(.|Enter|Backspace|Delete|Home|End|Arrow(Left|Right))$/u;
const IS_APPLE = /Mac|iPad|iPhone/.test(navigator.userAgent);

/** @param {(input: import("./messages").Input) => void} send */
export function forwardKeys(send) {
  let isLeftAltDown = false;
  addEventListener("keydown", (event) => {
    isLeftAltDown = event.code === "AltLeft" || (isLeftAltDown && event.altKey);
    const leftAlt = isLeftAltDown && !event.ctrlKey;
    // After a failure there is no PC, and F5 must reload the page.
    if (document.querySelector("dialog[open], [data-state=failed]")) return;
    // With text selected, Ctrl+C is the browser's copy.
    const isBreak = event.ctrlKey && !event.altKey && event.key === "c" && !`${getSelection()}`;
    if (isBreak) send({ type: "key", key: "Break", code: "", repeat: event.repeat, leftAlt });
    if (!byThePC(event, leftAlt)) return;
    event.preventDefault();
    if (event.altKey && event.key === "Enter") {
      if (!event.repeat) toggleFullScreen();
    } else {
      send({ type: "key", key: event.key, code: event.code, repeat: event.repeat, leftAlt });
    }
  });
  addEventListener("keyup", (event) => {
    if (event.code === "AltLeft") isLeftAltDown = false;
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} leftAlt
 */
function byThePC(event, leftAlt) {
  const { key, code, altKey, ctrlKey, metaKey, shiftKey, target } = event;
  const types = [...key].length === 1;
  if (metaKey || event.isComposing) return false;
  if (leftAlt && code.startsWith("Digit")) return true;
  // A text field that is out of sight takes only dead keys and pastes.
  const isInField = target instanceof HTMLInputElement && document.body.dataset.look !== "whole";
  if (isInField && IN_A_FIELD.test(key)) return false;
  // AltGr types a letter, and so does a Mac's Option key.
  if (event.getModifierState("AltGraph") || (IS_APPLE && altKey && types)) return types;
  if (ctrlKey || altKey) return !ctrlKey && key === "Enter";
  // Shift+Tab leads out of the picture, and then the page's buttons have their usual keys.
  if (key === "Tab" && shiftKey) return false;
  const isOnButton = target instanceof Element && target.matches("button, a, #body");
  return isOnButton && ON_A_BUTTON.includes(key) ? false : types || NAMED.test(key);
}
