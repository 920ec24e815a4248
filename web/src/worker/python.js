// Starts Python, and takes values from it.
import { DownloadFailed, download } from "./download.js";
import { loadPyodide } from "./pyodide.js";
import { packageFiles } from "./sizes.js";

/** @param {(share: number) => void} onProgress */
export async function startPython(onProgress) {
  const [engine, library, packages, glue] = await Promise.all([
    download("engine.bin", onProgress, WebAssembly.validate),
    download("library.bin", onProgress),
    download("packages.bin", onProgress),
    import("./glue.js").catch((error) => Promise.reject(new DownloadFailed(String(error)))),
  ]);
  // Pyodide insists on fetching its own files, so it is handed the ones that we have unpacked.
  const networkFetch = self.fetch;
  self.fetch = async (address) => (String(address).endsWith(".wasm") ? engine : library);
  const reading = packages.arrayBuffer();
  const pyodide = await loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule: glue.default,
    lockFileContents: JSON.stringify({ info: glue.info, packages: {} }),
  });
  self.fetch = networkFetch;
  // Unpacking a zip in Python would add an eighth to every start.
  const bytes = await reading;
  let start = 0;
  for (const [name, length] of packageFiles) {
    const path = `/lib/python3.14/site-packages/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, new Uint8Array(bytes, start, length));
    start += length;
  }
  return pyodide;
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
