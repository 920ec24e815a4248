// Runs the PC away from the page's thread. A step is shown only once its saves are stored.
import { Disk, RETRY_MS } from "./disk.js";
import { DownloadFailed, TooOld } from "./download.js";
import { LateParts } from "./late.js";
import { startPython, take } from "./python.js";

/** @type {import("./tab").Tab} */
let tab;
/** @type {import("./tab").Disk} */
let copy;
/** @type {Disk} */
let disk;
/** @type {import("../messages").Input[]} */
const inputs = [];
let isOn = false;
let isHidden = false;
let isStepQueued = false;
let timer = 0;
/** It is null until the page has been told anything. @type {string | null} */
let toldTrouble = null;
const late = new LateParts(tell, () => isOn && queueStep());
/** Jobs run one at a time, and none runs after a failure. */
let jobs = start().catch(fail);
let hasFailed = false;

/** @param {import("../messages").Report} report */
function tell(report) {
  self.postMessage(report);
}

async function start() {
  const pyodide = await startPython(late, tell);
  // The imports make little garbage, and looking for it would only slow them.
  const gc = pyodide.pyimport("gc");
  gc.disable();
  /** @param {import("./tab").Held<import("../messages").Update>} update */
  const send = (update) => tell({ type: "update", update: take(update) });
  tab = pyodide.pyimport("retrotoys.app.page").Tab(new URL("../..", import.meta.url).href, send);
  copy = tab.disk;
  disk = new Disk(tab, queueStep);
  gc.freeze();
  gc.enable();
}

/** @param {string} query */
function fetchFor(query) {
  return late.fetchFor(new URLSearchParams(query).get("game")?.toLowerCase() ?? "");
}

function handOverModules() {
  for (const [part, modules] of late.newModules()) tab.warming.add(part, modules);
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
  isStepQueued = false;
  const events = JSON.stringify(inputs.splice(0));
  handOverModules();
  const wasOn = isOn;
  if (wasOn) isOn = tab.step(events);
  const stepped = performance.now();
  // This runs only if the storage keeps the step waiting.
  const meanwhile = setTimeout(() => wasOn && tab.prepare_picture());
  let wait = 0;
  const isOurs = await store(() => {
    if (wasOn) wait = stepped + 1000 * tab.finish_step() - performance.now();
  });
  clearTimeout(meanwhile);
  if (!isOurs) return;
  if (wasOn && !isOn) tell({ type: "off" });
  if (isOn && !isHidden) timer = setTimeout(queueStep, Math.ceil(wait));
  else if (disk.trouble) timer = setTimeout(queueStep, RETRY_MS);
}

/** Returns false if another tab has the game. The step is then taken back, and never shown. */
async function store(show = () => {}) {
  await disk.store();
  const stem = copy.contested;
  if (stem) {
    isOn = false;
    const [text, query] = take(tab.give_way());
    tell({ type: "elsewhere", text, stem, query });
    queueStep();
  }
  if (disk.trouble !== toldTrouble || (disk.trouble && copy.has_unshown_changes)) {
    toldTrouble = disk.trouble;
    const files = disk.trouble ? take(copy.state()) : [];
    tell({ type: "storage", trouble: disk.trouble, text: tab.in_words(disk.trouble), files });
  }
  if (!stem) show();
  copy.note_shown();
  disk.tidy();
  return !stem;
}

/** Ends any game, and takes in what other tabs have stored. */
async function switchOff() {
  tab.switch_off();
  isOn = false;
  disk.doubt();
  await store();
}

/**
 * @param {string} query
 * @param {string} [stem] names a game to take over from another tab.
 */
async function switchOn(query, stem) {
  await switchOff();
  if (stem) await disk.takeAway(stem);
  await fetchFor(query);
  handOverModules();
  const mistake = tab.switch_on(query);
  isOn = !mistake;
  if (mistake) return tell({ type: "failure", failure: "address", detail: mistake });
  await step();
  if (isOn) tell({ type: "on" });
}

/** @param {string} query */
async function load(query) {
  await switchOff();
  tab.load_offered();
  disk.doubt();
  await disk.store();
  tell({ type: "loaded", text: tab.finish_load(disk.trouble) });
  await switchOn(query);
}

/** @param {import("../messages").Order} order */
async function answer(order) {
  if (order.type === "recall") {
    tab.recall(order.files);
  } else if (order.type === "switch on") {
    await switchOn(order.query, order.stem);
    late.fetchAll();
  } else if (order.type === "load") {
    await load(order.query);
  } else if (order.type === "list kept") {
    tell({ type: "kept", names: take(tab.kept_zips()) });
  } else if (order.type === "zip") {
    const [zip, text] = take(tab.zipped(order.name));
    tell(zip ? { type: "zip", name: order.name, zip } : { type: "no zip", text });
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
  } else if (order.type === "hurry") {
    late.fetchAll();
  } else {
    if (order.type === "switch on") fetchFor(order.query); // It can come while Python starts.
    queue(() => answer(order));
  }
};
