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
function imageOf({ dots, colours, width }) {
  const parts = Uint8Array.from(colours.flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb, 255]));
  const inks = new Uint32Array(parts.buffer);
  const image = new ImageData(width, dots.length / width);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < dots.length; at++) pixels[at] = inks[dots[at]];
  return image;
}

/** @param {import("./messages").Band} band */
export function draw(band) {
  const isResized = band.width !== dots.width || band.height !== dots.height;
  if (isResized) [dots.width, dots.height] = [band.width, band.height];
  const image = imageOf(band);
  dotsPen.putImageData(image, 0, band.top);
  if (isResized || band.border !== border) {
    border = band.border;
    paintAfresh();
  } else {
    paint(band.top, image.height);
  }
}

/**
 * Copies a part of the picture to a canvas that will be shown at least that many pixels wide.
 * @param {number[]} shares the left, top, width and height
 * @param {HTMLCanvasElement} target
 * @param {number} pixels
 */
export function copyPart([left, top, width, height], target, pixels) {
  const [x, w] = [left, width].map((share) => Math.round(share * dots.width));
  const [y, h] = [top, height].map((share) => Math.round(share * dots.height));
  const shape = (25 * dots.width) / (40 * dots.height); // This makes a cell of 40 columns square.
  const wide = w * Math.ceil(pixels / w);
  const high = Math.round((wide * h * shape) / w);
  if (target.width !== wide || target.height !== high) [target.width, target.height] = [wide, high];
  const targetPen = penOf(target);
  targetPen.imageSmoothingEnabled = false;
  targetPen.drawImage(dots, x, y, w, h, 0, 0, wide, high);
}

/**
 * @param {HTMLElement} element
 * @param {number[]} shares the left, top, width and height, as shares of what it lies in
 */
export function place(element, shares) {
  const [left, top, width, height] = shares.map((share) => `${100 * share}%`);
  Object.assign(element.style, { left, top, width, height });
  return element;
}

/** @param {number[]} shares the left, top, width and height, or nothing for no highlight */
export function highlight(shares) {
  place(byId("highlight"), shares).hidden = shares.length === 0;
  byId("tube").classList.toggle("pointing", shares.length > 0);
}

new ResizeObserver(paintAfresh).observe(canvas);
addEventListener("resize", paintAfresh); // A zoom can change the pixels but not the size.
