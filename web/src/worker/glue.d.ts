// The build makes glue.js from Pyodide's pyodide.asm.mjs, and the head of its lock file.
import type { loadPyodide } from "pyodide";

declare const createModule: NonNullable<Parameters<typeof loadPyodide>[0]>["createPyodideModule"];
export default createModule;
export const info: object;
