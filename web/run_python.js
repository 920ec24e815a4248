// Runs a Python file under Pyodide, for the build and the tests. The file sees FOLDER as /folder.
// Usage: node run_python.js FILE FOLDER
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [file, folder] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/folder", folder);
try {
  pyodide.runPython(readFileSync(file, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
