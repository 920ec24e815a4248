// Starts Python, and takes values from it.
import { download, TooOld } from "./download.js";
import { env, layOut } from "./files.js";
import { loadPyodide } from "./pyodide.js";
import { parts, pyodideInfo, sizes } from "./sizes.js";

/**
 * @param {import("./late.js").LateParts} late
 * @param {(report: import("../messages").Report) => void} tell
 */
export async function startPython(late, tell) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  let isWaiting = false;
  const onWait = () => {
    isWaiting = true;
    tell({ type: "waiting", reason: "no network" });
  };
  const count = (/** @type {number} */ length) => {
    received += length;
    if (isWaiting) tell({ type: "waiting", reason: "" });
    isWaiting = false;
    tell({ type: "progress", share: received / total });
  };
  /** @type {Map<string, ArrayBuffer>} */
  const first = new Map();
  const fetchFirst = async (/** @type {string} */ name) =>
    first.set(name, await (await download(name, { count, onWait })).arrayBuffer());
  const [engine, glue] = await Promise.all([
    download("engine", { count, onWait, check: checkEngine }),
    download("glue", { count, onWait }).then(importScript),
    fetchFirst("boot"),
  ]);
  // The launcher's files come while Python starts, and so do the late parts that have been kept.
  const start = Promise.all([fetchFirst("start"), late.takeKept()]).then(late.noteLineIsFree);
  start.catch(() => {}); // It is awaited below.
  // Pyodide insists on fetching its own files. It is handed the engine, and an empty library.
  const networkFetch = self.fetch;
  self.fetch = async (address, options) => {
    if (String(address).endsWith(".wasm")) return engine;
    return String(address).endsWith(".zip") ? new Response("") : networkFetch(address, options);
  };
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule: glue.default,
    lockFileContents: JSON.stringify({ info: pyodideInfo, packages: {} }),
    env,
    fsInit: async (FS) => {
      const unpack = (/** @type {Uint8Array} */ packed) => gunzip(pyodide, packed);
      for (const [name, { listing }] of Object.entries(parts)) {
        layOut(FS, listing, () => first.get(name) ?? late.get(name, unpack));
      }
    },
  });
  self.fetch = networkFetch;
  await start;
  return pyodide;
}

/**
 * A browser unpacks only in the background, and a file that is being read cannot wait for that.
 * @param {any} pyodide
 * @param {Uint8Array} packed
 * @returns {ArrayBuffer}
 */
function gunzip(pyodide, packed) {
  // Python lets go of its global lock while it reads a file.
  const lock = pyodide._module._PyGILState_Ensure();
  const [zlib, held] = [pyodide.pyimport("zlib"), pyodide.toPy(packed)];
  try {
    return take(zlib.decompress(held, 16 + zlib.MAX_WBITS)).buffer;
  } finally {
    held.destroy();
    zlib.destroy();
    pyodide._module._PyGILState_Release(lock);
  }
}

/** @param {ArrayBuffer} bytes */
function checkEngine(bytes) {
  if (!WebAssembly.validate(bytes)) throw new TooOld();
}

/** @param {Response} response */
async function importScript(response) {
  const script = new Blob([await response.blob()], { type: "text/javascript" });
  return import(URL.createObjectURL(script));
}

/**
 * @template T
 * @param {import("./tab").Held<T>} held
 */
export function take(held) {
  const value = held.toJs({ dict_converter: Object.fromEntries });
  held.destroy();
  return value;
}
