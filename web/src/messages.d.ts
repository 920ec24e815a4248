// What passes between the page and its worker. Python makes each Update, in host/web/front.py,
// and reads each Input, in host/web/inputs.py.

export type Input =
  | { type: "key"; key: string; code: string; repeat: boolean; leftAlt: boolean }
  | { type: "pointer"; action: "move" | "press" | "release" | "menu"; x: number; y: number }
  | { type: "wheel"; down: number; time: number }
  | { type: "pad"; button: string }
  | { type: "choice"; key: string }
  | { type: "blur" };

/** Each file, as the storage is thought to hold it and as the PC has it. */
export type Kept = [name: string, old: Uint8Array | undefined, data: Uint8Array | undefined][];
export type Trouble = "" | "full" | "refused" | "cut off";

export type Order =
  | { type: "input"; input: Input }
  | { type: "recall"; files: Kept }
  | { type: "switch on"; query: string; stem?: string }
  | { type: "hidden"; hidden: boolean }
  | { type: "list kept" }
  | { type: "zip"; name: string }
  | { type: "offer"; zip: Uint8Array }
  | { type: "load"; query: string };

export type Band = {
  width: number;
  height: number;
  top: number;
  rgba: Uint8Array<ArrayBuffer>;
  border: string;
};
export type Piece = { start: number; now: number; samples: Uint8Array };
export type Button = { key: string; label: string; role: string; area: number[] };

export type Update = {
  band?: Band;
  highlight?: number[];
  text?: string;
  buttons?: Button[];
  caption?: string;
  sound?: Piece;
  news?: string;
  copy?: string;
  query?: string;
  finished?: boolean;
};

export type Failure = "download" | "too old" | "address" | "fault";

export type Report =
  | { type: "progress"; share: number }
  | { type: "update"; update: Update }
  | { type: "on" | "off" }
  | { type: "failure"; failure: Failure; detail: string }
  | { type: "storage"; trouble: Trouble; text: string; files: Kept }
  | { type: "elsewhere"; text: string; stem: string; query: string }
  | { type: "kept"; names: string[] }
  | { type: "zip"; name: string; zip: Uint8Array<ArrayBuffer> }
  | { type: "offered"; usable: boolean; text: string }
  | { type: "loaded" | "no zip"; text: string };
