// Shows the view, the whole 4:3 picture, or on a small display the picture with the view's words.
import { byId } from "../elements.js";

const wide = matchMedia(
  "(orientation: landscape) and (min-width: 1000px) and (min-height: 600px)," +
    "(pointer: fine) and (min-width: 600px) and (min-height: 450px)",
);
const [sideways, touch] = [matchMedia("(orientation: landscape)"), matchMedia("(pointer: coarse)")];
const toggle = byId("whole-screen");
/** @type {boolean | undefined} */
let wantsWhole;
let isSideways = false;
/** @type {Pick<import("../messages").View, "whole" | "field">} */
let shown = { whole: "always" };

export function chooseLook(view = shown) {
  shown = view;
  // A phone's keyboard makes the page wider than it is high, though nothing has been turned.
  if (document.activeElement !== byId("field")) isSideways = sideways.matches;
  const isUsual = wide.matches || (view.whole === "sideways" && isSideways);
  const isWhole = view.whole === "always" || (wantsWhole ?? isUsual);
  const needsWords = !wide.matches || (view.field && touch.matches);
  const look = isWhole ? (needsWords ? "both" : "whole") : "close";
  if (document.body.dataset.look !== look) document.body.dataset.look = look;
  toggle.setAttribute("aria-pressed", String(isWhole));
}

toggle.onclick = () => {
  wantsWhole = toggle.getAttribute("aria-pressed") !== "true";
  chooseLook();
};
for (const query of [wide, sideways]) query.addEventListener("change", () => chooseLook());
chooseLook();
