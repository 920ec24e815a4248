// Makes the view's elements. What has not changed keeps its element, so that a finger or a screen
// reader does not lose its place.

/** @type {Map<string, HTMLElement>} */
let before = new Map();
/** @type {Map<string, HTMLElement>} */
let now = new Map();

/** Starts a new view. An element that the last one did not ask for is forgotten. */
export function turnOver() {
  [before, now] = [now, new Map()];
}

/**
 * Returns the element that had this identity in the last view, or else a new one.
 * @param {string} identity
 * @param {string} tag
 * @param {string} [className]
 * @param {(Element | string)[]} [children]
 */
export function part(identity, tag, className = "", children = undefined) {
  const element = before.get(identity) ?? document.createElement(tag);
  now.set(identity, element);
  if (!element.className) element.className = className;
  if (children) fill(element, children);
  return element;
}

/**
 * Leaves alone each child that is already in its place.
 * @param {Element} parent
 * @param {(Element | string)[]} children all elements, or else one text
 */
export function fill(parent, children) {
  const [text] = children;
  if (typeof text === "string") {
    if (parent.textContent !== text) parent.textContent = text;
    return;
  }
  const wanted = /** @type {Node[]} */ (children);
  for (const child of [...parent.childNodes]) {
    if (!wanted.includes(child)) child.remove();
  }
  for (const [place, child] of wanted.entries()) {
    const present = parent.childNodes[place] ?? null;
    if (present !== child) parent.insertBefore(child, present);
  }
}

/**
 * @param {import("../messages").Button} button
 * @param {"key" | "step" | "target" | "cell" | "record"} kind
 * @param {(Element | string)[]} children
 */
export function choice(button, kind = button.step ? "step" : "key", children = [button.text]) {
  const element = part(`${kind} ${button.key}`, "button", kind, children);
  Object.assign(element.dataset, { key: button.key, role: button.role, area: button.area.join() });
  setOrRemove(
    element,
    "aria-label",
    kind !== "record" && element.textContent !== button.label && button.label,
  );
  setOrRemove(element, "aria-current", button.chosen && "true");
  return element;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | false} value
 */
export function setOrRemove(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
