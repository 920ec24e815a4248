// The build writes sizes.js, in tools/building/site/parts.py.

/** Each folder, with the name and length of each of its files. */
export type Listing = [folder: string, files: [name: string, length: number][]][];

/** The length of each download without which the PC cannot start. */
export const sizes: Record<"engine" | "glue" | "boot" | "start", number>;
/** Python's files, in the order in which they are fetched. Each module follows those it imports. */
export const parts: Record<string, { listing: Listing; modules: string[] }>;
export const pyodideInfo: object;
