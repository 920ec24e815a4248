// Starts the worker. A later visit loads this ahead of main.js, so that Python starts without
// waiting for the page's other scripts.
export const worker = new Worker(new URL("worker/worker.js", import.meta.url), { type: "module" });

/** What the worker has said before main.js was there to listen. @type {Event[]} */
export const earlyEvents = [];
worker.onmessage = worker.onerror = (/** @type {Event} */ event) => earlyEvents.push(event);

// A page that is frozen for the Back button would keep its locks, and come back with old files.
addEventListener("pagehide", () => worker.terminate());
addEventListener("pageshow", (event) => event.persisted && location.reload());
