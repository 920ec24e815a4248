// The build writes sizes.js, which gives the length of each large download.
export const sizes: Record<"engine.bin" | "library.bin" | "packages.bin", number>;
