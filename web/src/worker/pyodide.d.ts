// The build copies Pyodide's own pyodide.mjs to pyodide.js.
export { loadPyodide } from "pyodide";
