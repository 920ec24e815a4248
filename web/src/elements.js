// Finds and makes the page's elements.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action) {
  const made = document.createElement("button");
  made.textContent = label;
  made.onclick = action;
  return made;
}
