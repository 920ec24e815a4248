// The dialog that downloads the saves, and loads them again. Python checks and words everything.
import { button, byId, find } from "./elements.js";
import * as entry from "./history.js";

const dialog = find("saves", HTMLDialogElement);
const picker = find("saves-file", HTMLInputElement);
const LARGEST_READ = 64 * 2 ** 20 + 1; // This is enough for Python to see that a file is too large.

export class Saves {
  #order;

  /** @param {(order: import("./messages").Order) => void} order */
  constructor(order) {
    this.#order = order;
    byId("saves-open").onclick = () => this.#open();
    byId("trouble-download").onclick = () => {
      this.#open();
      order({ type: "zip", name: "" });
    };
    byId("saves-download").onclick = () => order({ type: "zip", name: "" });
    byId("saves-pick").onclick = () => picker.click();
    byId("saves-no").onclick = () => this.#say("Nothing was loaded.");
    byId("saves-yes").onclick = () => {
      this.#say("Loading...");
      order({ type: "load", query: entry.query() });
    };
    picker.onchange = async () => {
      const bytes = await picker.files?.[0]?.slice(0, LARGEST_READ).arrayBuffer();
      picker.value = "";
      if (bytes) order({ type: "offer", zip: new Uint8Array(bytes) });
    };
  }

  /** @param {import("./messages").Report} report */
  hear(report) {
    if (report.type === "zip") download(report.name || "retrotoys-saves.zip", report.zip);
    if (report.type === "offered") this.#say(report.text, report.usable);
    if (report.type === "loaded" || report.type === "no zip") this.#say(report.text);
    if (report.type === "kept") {
      const downloads = report.names.map((name) =>
        button(name, () => this.#order({ type: "zip", name })),
      );
      byId("saves-kept").hidden = downloads.length === 0;
      byId("saves-kept-list").replaceChildren(...downloads);
    }
  }

  #open() {
    this.#say("");
    this.#order({ type: "input", input: { type: "blur" } });
    dialog.showModal();
  }

  /** @param {string} text */
  #say(text, asks = false) {
    byId("saves-said").textContent = text;
    byId("saves-question").hidden = !asks;
    byId("saves-actions").hidden = asks;
    byId(asks ? "saves-no" : "saves-download").focus();
    this.#order({ type: "list kept" });
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} zip
 */
function download(name, zip) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([zip], { type: "application/zip" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
