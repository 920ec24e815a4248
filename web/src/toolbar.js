// The page's own controls.
import { byId } from "./elements.js";
import { canFillScreen, toggleFullScreen } from "./full_screen.js";

export function setUpToolbar() {
  byId("full-screen").hidden = !canFillScreen;
  byId("full-screen").onclick = toggleFullScreen;

  // A click must not take the keyboard from the game, whose Enter would then press that button.
  for (const area of [byId("toolbar"), byId("view")]) {
    area.addEventListener("mousedown", (event) => {
      if (event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      if (!document.hasFocus()) byId("tube").focus({ preventScroll: true });
    });
  }
}
