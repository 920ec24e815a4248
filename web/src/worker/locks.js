// A Web Lock for each game that this tab saves. The browser frees them when the tab closes.
// A page that is not served securely has no locks, and then every claim is granted.

const PREFIX = "retrotoys ";
/** Each stem has the function that releases its lock. @type {Map<string, () => Promise<void>>} */
const held = new Map();

export const holdsAny = () => held.size > 0;

export async function heldElsewhere() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return (locks?.held ?? [])
    .map((lock) => lock.name ?? "")
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => name.slice(PREFIX.length))
    .filter((stem) => !held.has(stem));
}

/**
 * Returns the stems that another tab has.
 * @param {string[]} stems
 */
export async function acquire(stems) {
  const refused = [];
  for (const stem of stems) {
    if (!held.has(stem) && !(await request(stem))) refused.push(stem);
  }
  return refused;
}

/** @param {string[]} stems */
export async function releaseAllBut(stems) {
  for (const [stem, release] of held) {
    if (!stems.includes(stem)) {
      held.delete(stem);
      await release();
    }
  }
}

/**
 * @param {string} stem
 * @returns {Promise<boolean>}
 */
function request(stem) {
  return new Promise((answer) => {
    const released = navigator.locks?.request(PREFIX + stem, { ifAvailable: true }, (lock) => {
      answer(lock !== null);
      if (lock === null) return;
      return new Promise((end) => {
        held.set(stem, async () => {
          end(undefined);
          await released;
        });
      });
    });
    if (released) released.catch(() => answer(true));
    else answer(true);
  });
}
