// Runs a Python file on the page's own files, for the build. Its global `files_read` gives the
// paths of those read so far, `read_by_pyodide` those read before it began, and its last value is
// printed.
// Usage: node survey.js FILE FOLDER, where FOLDER has listing.json, files.bin and empty.zip
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { env, layOut } from "./src/worker/files.js";

const [file, folder] = process.argv.slice(2);
const listing = JSON.parse(readFileSync(`${folder}/listing.json`, "utf8"));
const bytes = new Uint8Array(readFileSync(`${folder}/files.bin`)).buffer;
const read = new Set();

function note(path) {
  read.add(path);
  return bytes;
}

const pyodide = await loadPyodide({
  env,
  stdLibURL: `${folder}/empty.zip`,
  fsInit: async (FS) => layOut(FS, listing, note),
});
pyodide.globals.set("read_by_pyodide", [...read]);
pyodide.globals.set("files_read", () => [...read]);
try {
  console.log(pyodide.runPython(readFileSync(file, "utf8")));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
