// Lays out Python's files, none of which is fetched or copied until it is read.

/** All of them are under this folder: the standard library, the other libraries and ours. */
export const env = { PYTHONPATH: "/lib/python3.14" };

/**
 * The build uses this too, to see which files are read.
 * @param {any} FS is Emscripten's file system.
 * @param {import("./sizes").Listing} listing has one part's files, which lie end to end in it.
 * @param {(path: string) => ArrayBuffer} partFor is called whenever a file is opened or read.
 */
export function layOut(FS, listing, partFor) {
  let start = 0;
  for (const [folder, files] of listing) {
    FS.mkdirTree(`${env.PYTHONPATH}/${folder}`);
    const parent = FS.lookupPath(`${env.PYTHONPATH}/${folder}`).node;
    for (const [name, length] of files) {
      const [file, offset] = [parent.node_ops.mknod(parent, name, 0o100444, 0), start];
      const get = () => new Uint8Array(partFor(folder + name), offset, length);
      Object.defineProperties(file, { contents: { get }, usedBytes: { value: length } });
      // Unpacking a part can move Python's memory, which a read has by then taken hold of.
      file.stream_ops = { ...file.stream_ops, open: get };
      start += length;
    }
  }
}
