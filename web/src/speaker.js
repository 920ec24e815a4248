// Plays the speaker's samples through Web Audio, which a browser allows from the first touch.

const RATE = 48_000;
const LEAD = 0.04; // The sound runs this many seconds behind the PC, so that each piece is in time.
const LONGEST_LAG = 0.25;
const IDLE_MS = 10_000; // An open device costs CPU, but a Bluetooth one swallows a beep as it wakes.

/** @type {AudioContext | undefined} */
let audio;
/** Each source has the time at which it ends. @type {Map<AudioBufferSourceNode, number>} */
const playing = new Map();
/** The PC's sample 0 falls on this sample of the audio clock. */
let origin = -Infinity;
let idleTimer = 0;
let isPrepared = false;

/** A browser is slow to make its first context, and that must not fall on the first key. */
export function prepare() {
  if (!isPrepared && !audio && typeof AudioContext !== "undefined") new AudioContext().close();
  isPrepared = true;
}

export function allow() {
  if (!audio && typeof AudioContext !== "undefined") {
    audio = new AudioContext({ sampleRate: RATE, latencyHint: "interactive" });
  }
  // Safari opens the device only during a touch, so it is tried at each one until it has run.
  if (audio?.currentTime === 0) wake(audio);
}

/** @param {AudioContext} context */
function wake(context) {
  if (context.state !== "running") context.resume().catch(() => {});
  clearTimeout(idleTimer);
  idleTimer = setTimeout(hush, IDLE_MS);
}

export function hush() {
  for (const source of playing.keys()) source.stop();
  playing.clear();
  origin = -Infinity;
  audio?.suspend().catch(() => {});
}

/** @param {import("./messages").Piece} piece */
export function play({ start, now, samples }) {
  if (!audio || document.hidden) return;
  wake(audio);
  const present = Math.ceil(audio.currentTime * RATE);
  if (origin + start < present || origin + now > present + LONGEST_LAG * RATE) {
    origin = present + LEAD * RATE - Math.min(start, now);
  }
  const begins = (origin + start) / RATE;
  for (const [source, ends] of playing) {
    if (ends > begins) source.stop(begins);
    playing.set(source, Math.min(ends, begins));
  }
  const levels = new Int16Array(samples.buffer, samples.byteOffset, samples.length / 2);
  const buffer = new AudioBuffer({ length: levels.length, sampleRate: RATE });
  buffer.getChannelData(0).set(Float32Array.from(levels, (level) => level / 32_768));
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.onended = () => playing.delete(source);
  source.connect(audio.destination);
  source.start(begins);
  playing.set(source, begins + buffer.duration);
}
