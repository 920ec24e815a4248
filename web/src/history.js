// This tab's entry in the browser's history. It outlives a reload, Back and a discarded tab, so it
// holds the files for as long as the storage does not take them.

/** @param {string} query */
export function setQuery(query) {
  history.replaceState(history.state, "", location.pathname + (query && `?${query}`));
}

export const query = () => location.search.slice(1);

/** @returns {import("./messages").Kept} */
export const kept = () => history.state ?? [];

/**
 * Returns whether the browser had room for them.
 * @param {import("./messages").Kept} files
 */
export function keep(files) {
  try {
    history.replaceState(files, "");
    return true;
  } catch {
    return false;
  }
}
