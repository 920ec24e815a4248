// The page's own controls.
import { byId } from "./elements.js";
import { canFillScreen, toggleFullScreen } from "./full_screen.js";

export function setUpToolbar() {
  byId("full-screen").hidden = !canFillScreen;
  byId("full-screen").onclick = toggleFullScreen;

  const toggle = byId("buttons-toggle");
  /** @param {boolean} shown */
  const showButtons = (shown) => {
    document.body.classList.toggle("with-buttons", shown);
    toggle.setAttribute("aria-pressed", String(shown));
  };
  showButtons(matchMedia("(any-pointer: coarse), (width < 600px), (height < 450px)").matches);
  toggle.onclick = () => showButtons(!document.body.classList.contains("with-buttons"));

  // A click must not take the keyboard from the game, whose Enter would then press that button.
  for (const area of [byId("toolbar"), byId("buttons")]) {
    area.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (!document.hasFocus()) byId("tube").focus({ preventScroll: true });
    });
  }
}
