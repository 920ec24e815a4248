// Draws the PC's dots, its border and the highlight.
import { byId, find } from "./elements.js";

/** The border is this share of the picture's width and height, on each side. */
const BORDER = 1 / 20;

const canvas = find("picture", HTMLCanvasElement);
const dots = document.createElement("canvas");
const pen = penOf(canvas);
const dotsPen = penOf(dots);
let border = "#000000";

/** @param {HTMLCanvasElement} surface */
function penOf(surface) {
  // Without a graphics card's copy, a blinking cursor costs least.
  const context = surface.getContext("2d", { alpha: false, willReadFrequently: true });
  if (!context) throw new Error("The browser cannot draw");
  return context;
}

/**
 * Each dot gets the same whole number of the canvas's pixels, and the browser then shrinks that a
 * little, smoothly. So the dots stay even at any size.
 */
function scale() {
  const { width, height } = canvas.getBoundingClientRect();
  const toDots = devicePixelRatio / (1 + 2 * BORDER);
  const across = Math.max(Math.ceil((width * toDots) / dots.width - 0.001), 1);
  const down = Math.max(Math.ceil((height * toDots) / dots.height - 0.001), 1);
  return { across, down };
}
let { across, down } = scale();

/**
 * @param {number} top
 * @param {number} lines
 */
function paint(top, lines) {
  const [width, height] = [dots.width * across, dots.height * down];
  const [x, y] = [Math.round(width * BORDER), Math.round(height * BORDER) + top * down];
  pen.drawImage(dots, 0, top, dots.width, lines, x, y, width, lines * down);
}

function paintAfresh() {
  ({ across, down } = scale());
  const [width, height] = [dots.width * across, dots.height * down];
  canvas.width = width + 2 * Math.round(width * BORDER);
  canvas.height = height + 2 * Math.round(height * BORDER);
  pen.imageSmoothingEnabled = false;
  pen.fillStyle = border;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  paint(0, dots.height);
}

/** @param {import("./messages").Band} band */
export function draw(band) {
  const isResized = band.width !== dots.width || band.height !== dots.height;
  if (isResized) [dots.width, dots.height] = [band.width, band.height];
  const { buffer, byteOffset, length } = band.rgba;
  const image = new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), band.width);
  dotsPen.putImageData(image, 0, band.top);
  if (isResized || band.border !== border) {
    border = band.border;
    paintAfresh();
  } else {
    paint(band.top, image.height);
  }
}

/** @param {number[]} shares the left, top, width and height, or nothing for no highlight */
export function highlight(shares) {
  const box = byId("highlight");
  const [left, top, width, height] = shares.map((share) => `${100 * share}%`);
  box.hidden = shares.length === 0;
  Object.assign(box.style, { left, top, width, height });
  byId("tube").classList.toggle("pointing", !box.hidden);
}

new ResizeObserver(paintAfresh).observe(canvas);
addEventListener("resize", paintAfresh); // A zoom can change the pixels but not the size.
