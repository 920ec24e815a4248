// Fetches the large files. They come already compressed, since a plain server compresses nothing,
// and are kept unpacked, so that the next start is quicker.

export class DownloadFailed extends Error {}
export class TooOld extends Error {}
class NoNetwork extends Error {}

// The engine must have this type. No server gives it to a .bin, so it also marks any unpacked file.
const UNPACKED = "application/wasm";
const PIECE = 2 ** 16;
const TRIES = 3;
export const STALLED_MS = 30_000;
export const RETRY_MS = 1000;

/** The names do not end in .gz, which some servers would have the browser unpack by itself. */
export const addressOf = (/** @type {string} */ name) => new URL(`${name}.bin`, import.meta.url);

/** @param {string} name */
export async function isKept(name) {
  return Boolean(await (await openCache())?.match(addressOf(name)));
}

/**
 * @param {string} name
 * @param {object} [how]
 * @param {(length: number) => void} [how.count] is told of each piece that comes.
 * @param {(bytes: ArrayBuffer) => void} [how.check] throws if this browser cannot use the file.
 * @param {() => void} [how.onWait] is told while there is no network, which is then waited for.
 * @param {AbortController} [how.stop]
 * @param {boolean} [how.gently] unpacks in small pieces, between which a key can be answered.
 */
export async function download(
  name,
  { count, check, onWait, gently = false, stop = new AbortController() } = {},
) {
  const address = addressOf(name);
  const cache = await openCache();
  // If the service worker has fetched this release, the file is there but is still packed.
  const kept = await cache?.match(address);
  if (kept && isUnpacked(kept)) {
    count?.(Number(kept.headers.get("Packed-Length")));
    if (name !== "engine") return kept;
    // A browser keeps the engine compiled only if it is fetched, so the service worker is asked.
    const options = /** @type {const} */ ({ cache: "only-if-cached", mode: "same-origin" });
    const served = await fetch(address, options).catch(() => kept);
    return isUnpacked(served) ? served : kept;
  }
  /** @type {ArrayBuffer | undefined} */
  let bytes;
  let packed = 0;
  const note = (/** @type {number} */ length) => {
    packed += length;
    count?.(length);
  };
  for (let tries = 0, faults = 0; !bytes; tries++) {
    try {
      // A file that came cut short stays in the browser's cache, so a further try goes past that.
      const source = tries ? address : (kept ?? address);
      bytes = await receive(source, tries ? "reload" : "default", note, stop, gently);
    } catch (error) {
      if (packed) note(-packed);
      if (onWait && error instanceof NoNetwork) {
        onWait();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      } else if (++faults === TRIES) {
        await cache?.delete(address);
        throw new DownloadFailed(`${name}: ${error instanceof Error ? error.message : error}`);
      }
    }
  }
  check?.(bytes);
  const headers = { "Content-Type": UNPACKED, "Packed-Length": String(packed) };
  const unpacked = new Response(bytes, { headers });
  // Without room, it simply is not kept.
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
 * @param {AbortController} stop
 * @param {boolean} gently
 */
async function receive(source, cache, count, stop, gently) {
  stop.signal.throwIfAborted();
  const attempt = new AbortController();
  stop.signal.onabort = () => attempt.abort();
  const watch = () => setTimeout(() => attempt.abort("nothing has come for a while"), STALLED_MS);
  let timer = watch();
  const ask = (/** @type {URL} */ address) =>
    fetch(address, { cache, signal: attempt.signal }).catch((error) => {
      throw new NoNetwork(String(error));
    });
  const response = source instanceof URL ? await ask(source) : source;
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    async transform(part, onward) {
      clearTimeout(timer);
      timer = watch();
      count(part.length);
      if (!gently) return onward.enqueue(part);
      for (let start = 0; start < part.length; start += PIECE) {
        onward.enqueue(part.subarray(start, start + PIECE));
        await new Promise((resolve) => setTimeout(resolve));
      }
    },
    flush: () => clearTimeout(timer),
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}
