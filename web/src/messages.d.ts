// What passes between the page and its worker. Python makes each Update, in host/web/front.py,
// and reads each Input, in host/web/inputs.py.

export type Input =
  | { type: "key"; key: string; code: string; repeat: boolean; leftAlt: boolean }
  | { type: "pointer"; action: "move" | "press" | "release" | "menu"; x: number; y: number }
  | { type: "wheel"; down: number; time: number }
  | { type: "pad"; button: string }
  | { type: "choice"; key: string; role: string; label?: string; tap?: Tap }
  | { type: "edit"; before: string; after: string }
  | { type: "blur" };

/** Where and when a choice was tapped. `box` has the edges of its element. */
export type Tap = { x: number; y: number; time: number; box: number[]; onPanel: boolean };

/** Each file, as the storage is thought to hold it and as the PC has it. */
export type Kept = [name: string, old: Uint8Array | undefined, data: Uint8Array | undefined][];
export type Trouble = "" | "full" | "refused" | "cut off";

export type Order =
  | { type: "input"; input: Input }
  | { type: "recall"; files: Kept }
  | { type: "switch on"; query: string; stem?: string }
  | { type: "hidden"; hidden: boolean }
  | { type: "list kept" | "hurry" }
  | { type: "zip"; name: string }
  | { type: "offer"; zip: Uint8Array }
  | { type: "load"; query: string };

export type Band = {
  width: number;
  height: number;
  top: number;
  dots: Uint8Array<ArrayBuffer>;
  colours: number[];
  border: string;
};
export type Piece = { start: number; now: number; samples: Uint8Array };

// An area or a box is a left, a top, a width and a height, as shares of what it lies in.
export type Button = {
  key: string;
  label: string;
  text: string;
  role: string;
  chosen: boolean;
  step: boolean;
  area: number[];
};
export type Table = {
  heads: string[];
  rows: { cells: string[]; buttons: (Button | undefined)[]; button?: Button }[];
};
export type Block =
  | { kind: "title"; text: string }
  | { kind: "text"; text: string; strong: boolean }
  | ({ kind: "table" } & Table)
  | ({ kind: "records" } & Table)
  | { kind: "buttons"; buttons: Button[]; letters: number };
export type Crop = {
  area: number[];
  size: number[];
  targets: { button: Button; box: number[] }[];
  drags: boolean;
};
export type Panel = { name: string; crops: Crop[]; caption: string[]; unseen: Block[] };
export type Card = Panel & { paper: string; buttons: Button[] };
export type Field = { prompt: string; line: string; digits: boolean };
export type View = {
  form: "board" | "table" | "page";
  whole: "always" | "sideways" | "never";
  colours: string[];
  mono: boolean;
  asks: boolean;
  banner: Panel[];
  head: Block[];
  stage: Panel[];
  aside: Panel[];
  cards: Card[];
  body: Block[];
  field?: Field;
  hand: Panel[];
  bar: Button[][];
};

export type Update = {
  band?: Band;
  highlight?: { key: string; area: number[] };
  text?: string;
  view?: View;
  sound?: Piece;
  news?: string;
  copy?: string;
  query?: string;
  finished?: boolean;
};

/** Why the PC stands still. A part is `gone` if the server has had a new release meanwhile. */
export type Wait = "" | "coming" | "no network" | "gone";
export type Failure = "download" | "too old" | "address" | "fault";

export type Report =
  | { type: "progress"; share: number }
  | { type: "update"; update: Update }
  | { type: "on" | "off" | "complete" }
  | { type: "waiting"; reason: Wait }
  | { type: "failure"; failure: Failure; detail: string }
  | { type: "storage"; trouble: Trouble; text: string; files: Kept }
  | { type: "elsewhere"; text: string; stem: string; query: string }
  | { type: "kept"; names: string[] }
  | { type: "zip"; name: string; zip: Uint8Array<ArrayBuffer> }
  | { type: "offered"; usable: boolean; text: string }
  | { type: "loaded" | "no zip"; text: string };
