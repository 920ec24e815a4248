// Runs the PC away from the page's thread. A step is shown only once its saves are stored.
import { Disk } from "./disk.js";
import { DownloadFailed, TooOld } from "./download.js";
import { startPython, take } from "./python.js";

/** @type {import("./tab").Tab} */
let tab;
/** @type {Disk} */
let disk;
/** @type {import("../messages").Input[]} */
const inputs = [];
let isOn = false;
let isHidden = false;
let isStepQueued = false;
let timer = 0;
let toldTrouble = "";
/** Jobs run one at a time, and none runs after a failure. */
let jobs = start().catch(fail);
let hasFailed = false;

/** @param {import("../messages").Report} report */
function tell(report) {
  self.postMessage(report);
}

async function start() {
  const pyodide = await startPython((share) => tell({ type: "progress", share }));
  /** @param {import("./tab").Held<import("../messages").Update>} update */
  const send = (update) => tell({ type: "update", update: take(update) });
  tab = pyodide.pyimport("retrotoys.app.page").Tab(new URL("../..", import.meta.url).href, send);
  disk = new Disk(tab);
}

/** @param {() => Promise<void> | void} job */
function queue(job) {
  jobs = jobs.then(() => (hasFailed ? undefined : job())).catch(fail);
}

/** @param {unknown} error */
function fail(error) {
  hasFailed = true;
  const lines = (error instanceof Error ? error.message : String(error)).trim().split("\n");
  const failure =
    error instanceof DownloadFailed ? "download" : error instanceof TooOld ? "too old" : "fault";
  if (failure === "fault") console.error(error);
  tell({ type: "failure", failure, detail: failure === "too old" ? "" : lines[lines.length - 1] });
}

function queueStep() {
  if (!isStepQueued) queue(step);
  isStepQueued = true;
}

async function step() {
  clearTimeout(timer);
  if (isOn) await disk.look();
  isStepQueued = false;
  const events = JSON.stringify(inputs.splice(0));
  if (!isOn) return;
  isOn = tab.step(events);
  const stepped = performance.now();
  await commit();
  const wait = stepped + 1000 * tab.finish_step() - performance.now();
  if (!isOn) tell({ type: "off" });
  else if (!isHidden) timer = setTimeout(queueStep, Math.ceil(wait));
}

async function commit() {
  const isStored = await disk.commit();
  if (disk.trouble !== toldTrouble) tell({ type: "storage", trouble: disk.trouble });
  toldTrouble = disk.trouble;
  return isStored;
}

/** @param {string} query */
async function switchOn(query) {
  await disk.look();
  const mistake = tab.switch_on(query);
  isOn = !mistake;
  if (mistake) return tell({ type: "failure", failure: "address", detail: mistake });
  await step();
  if (isOn) tell({ type: "on" });
}

/** @param {string} query */
async function load(query) {
  const refusal = () => `Nothing was loaded: ${disk.trouble || "another tab has just saved"}.`;
  if (disk.trouble) return tell({ type: "loaded", text: refusal() });
  tab.switch_off();
  await commit();
  await disk.look();
  const outcome = tab.load_offered();
  const isStored = await commit();
  if (!isStored) disk.undo();
  tell({ type: "loaded", text: isStored ? outcome : refusal() });
  await switchOn(query);
}

/** @param {import("../messages").Order} order */
async function answer(order) {
  if (order.type === "switch on") return switchOn(order.query);
  if (order.type === "load") return load(order.query);
  await disk.look();
  if (order.type === "list kept") {
    tell({ type: "kept", names: take(tab.kept_zips()) });
  } else if (order.type === "zip") {
    tell({ type: "zip", name: order.name, zip: take(tab.zipped(order.name)) });
  } else if (order.type === "offer") {
    const [usable, text] = take(tab.offer(order.zip));
    tell({ type: "offered", usable, text });
  }
}

self.onmessage = (/** @type {MessageEvent<import("../messages").Order>} */ { data: order }) => {
  if (order.type === "input") {
    // A key that was pressed while Python loaded must not answer a question that nobody has seen.
    if (isOn) inputs.push(order.input);
    queueStep();
  } else if (order.type === "hidden") {
    isHidden = order.hidden;
    if (isHidden && isOn) inputs.push({ type: "blur" });
    if (!isHidden) queue(() => disk.doubt());
    queueStep();
  } else {
    queue(() => answer(order));
  }
};
