// Fetches the large files. They come already compressed, since a plain server compresses nothing,
// and are kept unpacked, so that the next start is quicker.
import { sizes } from "./sizes.js";

export class DownloadFailed extends Error {}
export class TooOld extends Error {}

// The engine must have this type. No server gives it to a .bin, so it also marks any unpacked file.
const UNPACKED = "application/wasm";
const STALLED_MS = 30_000;
const total = Object.values(sizes).reduce((sum, size) => sum + size);
let received = 0;

/**
 * @param {keyof typeof sizes} name
 * @param {(share: number) => void} onProgress
 * @param {(bytes: ArrayBuffer) => boolean} suits says whether this browser can use the file
 */
export async function download(name, onProgress, suits = () => true) {
  const address = new URL(name, import.meta.url);
  const count = (/** @type {number} */ length) => {
    received += length;
    onProgress(received / total);
  };
  const cache = await openCache();
  // If the service worker has fetched this release, the file is there but is still packed.
  const kept = await cache?.match(address);
  if (kept && isUnpacked(kept)) {
    count(sizes[name]);
    // A browser keeps the engine compiled only if it is fetched, so the service worker is asked.
    const options = /** @type {const} */ ({ cache: "only-if-cached", mode: "same-origin" });
    const served = await fetch(address, options).catch(() => kept);
    return isUnpacked(served) ? served : kept;
  }
  let bytes;
  try {
    // A file that came cut short stays in the browser's cache, so a second try goes past that.
    bytes = await receive(kept ?? address, "default", count).catch(() =>
      receive(address, "reload", count),
    );
  } catch (error) {
    await cache?.delete(address);
    throw new DownloadFailed(`${name}: ${error instanceof Error ? error.message : error}`);
  }
  if (!suits(bytes)) throw new TooOld();
  // Without room, it simply is not kept.
  const unpacked = new Response(bytes, { headers: { "Content-Type": UNPACKED } });
  await cache?.put(address, unpacked.clone()).catch(() => {});
  return unpacked;
}

/** @param {Response} response */
function isUnpacked(response) {
  return response.headers.get("Content-Type") === UNPACKED;
}

/** Opens this release's cache, unless the browser offers or allows none. */
async function openCache() {
  try {
    return await caches.open(new URL("..", import.meta.url).href);
  } catch {
    return undefined;
  }
}

/**
 * Unpacking also checks that the file is whole.
 * @param {URL | Response} source
 * @param {RequestCache} cache
 * @param {(length: number) => void} count
 */
async function receive(source, cache, count) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort("nothing has come for a while"), STALLED_MS);
  let timer = watch();
  const response =
    source instanceof URL ? await fetch(source, { cache, signal: stall.signal }) : source;
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(part, onward) {
      clearTimeout(timer);
      timer = watch();
      count(part.length);
      onward.enqueue(part);
    },
    flush: () => clearTimeout(timer),
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}
