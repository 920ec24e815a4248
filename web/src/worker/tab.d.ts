// The Python objects that the worker calls, which are in app/page.py and host/web/disk.py.

/** A Python value, which must be freed once it has been converted. */
export type Held<T> = { toJs(options?: object): T; destroy(): void };
export type Change = import("../messages").Kept[number];
export type Files = [name: string, data: Uint8Array][];

export type Disk = {
  contested: string;
  has_unshown_changes: boolean;
  stems_in_use(): Held<string[]>;
  changes(): Held<Change[]>;
  state(): Held<Change[]>;
  note_stored(): void;
  note_shown(): void;
  note_cut_off(): void;
};

export type Tab = {
  disk: Disk;
  warming: { add(part: string, modules: string[]): void };
  switch_on(query: string): string;
  switch_off(): void;
  step(inputs: string): boolean;
  prepare_picture(): void;
  finish_step(): number;
  give_way(): Held<[text: string, query: string]>;
  in_words(trouble: string): string;
  recall(files: Change[]): void;
  see_files(files: Files): void;
  zipped(name: string): Held<[zip: Uint8Array<ArrayBuffer> | undefined, whyNone: string]>;
  kept_zips(): Held<string[]>;
  offer(zip: Uint8Array): Held<[usable: boolean, text: string]>;
  load_offered(): void;
  finish_load(trouble: string): string;
};
