// Starts Python, and takes values from it.
import { DownloadFailed, download } from "./download.js";
import { loadPyodide } from "./pyodide.js";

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
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(engine, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule: glue.default,
    lockFileContents: JSON.stringify({ info: glue.info, packages: {} }),
  });
  self.fetch = networkFetch;
  pyodide.unpackArchive(packages, "zip", { extractDir: "/lib/python3.14/site-packages" });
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
