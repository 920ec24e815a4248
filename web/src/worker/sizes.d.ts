// The build writes sizes.js, which gives the length of each large download, and the name and
// length of each file in packages.bin.
export const sizes: Record<"engine.bin" | "library.bin" | "packages.bin", number>;
export const packageFiles: [string, number][];
