// Fills the screen, where the browser lets a page do so.

export const canFillScreen = Boolean(document.fullscreenEnabled);

export function toggleFullScreen() {
  if (!canFillScreen) return;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen().then(keepEscape);
  change.catch(() => {});
}

/** Esc is one of the games' keys. Where it can be locked, only holding it leaves full screen. */
function keepEscape() {
  const { keyboard } = /** @type {{ keyboard?: { lock(keys: string[]): Promise<void> } }} */ (
    navigator
  );
  return keyboard?.lock(["Escape"]);
}
