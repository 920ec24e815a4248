// The Python objects that the worker calls, which are in browser.py and host/web/disk.py.

/** A Python value, which must be freed once it has been converted. */
export type Held<T> = { toJs(options?: object): T; destroy(): void };
export type Change = [name: string, old: Uint8Array | undefined, data: Uint8Array | undefined];
export type Files = [name: string, data: Uint8Array][];

export type Disk = {
  trouble: string;
  changes(): Held<Change[]> | undefined;
  note_stored(): void;
  lose_claim(stem: string): void;
  undo_all(): void;
};

export type Tab = {
  disk: Disk;
  switch_on(query: string): string;
  switch_off(): void;
  step(inputs: string): boolean;
  finish_step(): number;
  claims(): Held<string[]>;
  see_locks(stems: string[]): void;
  see_files(files: Files): void;
  zipped(name: string): Held<Uint8Array<ArrayBuffer>>;
  kept_zips(): Held<string[]>;
  offer(zip: Uint8Array): Held<[usable: boolean, text: string]>;
  load_offered(): string;
};
