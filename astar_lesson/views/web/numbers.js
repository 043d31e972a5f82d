// Numbers as text. These are the twins of `number` in engine/words.py and of model/lettering.py.

/** @import { Queue } from "./wire" */

const DECIMALS = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2, roundingMode: "halfEven" });
const DIGITS = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3, roundingMode: "halfEven" });

/** @param {number} x */
export function number(x) {
  if (!Number.isFinite(x)) return x > 0 ? "∞" : "−∞";
  if (Number.isInteger(x)) return Math.abs(x) < 1000 ? String(x) : DECIMALS.format(BigInt(x));
  const exact = /** @type {`${number}`} */ (x.toPrecision(60)); // Python rounds from all the digits
  if (Math.abs(x) >= 0.1) return DECIMALS.format(exact);
  const short = Number(DIGITS.format(exact));
  return Math.abs(short) >= 1e-4 ? String(short) : short.toExponential().replace(/-(\d)$/, "-0$1");
}

/**
 * A node's numbers. Where the first is the sum of the others, it is so as printed.
 * @param {number[]} numbers
 * @param {Queue} queue
 */
export function figures(numbers, queue, decimals = 2) {
  if (!numbers.every((x) => x === 0 || (Math.abs(x) >= 0.1 && Math.abs(x) < 1e12))) {
    return numbers.map((x) => (Number.isNaN(x) ? "" : number(x)));
  }
  const units = numbers.map((x) => Math.floor(x * 10 ** decimals + 0.5));
  if (queue.sum) units[units.length - 1] = units.slice(0, -1).reduce((rest, n) => rest - n);
  return units.map((n) => number(n / 10 ** decimals));
}

/**
 * A node's first known number with its label, such as "f 7".
 * @param {number[]} numbers
 * @param {Queue} queue
 */
export function headline(numbers, queue) {
  const labelled = figures(numbers, queue).map((text, i) => text && `${queue.labels[i]} ${text}`);
  return labelled.find(Boolean) ?? "";
}

/**
 * Top left, bottom left and bottom right of a box `room` digits wide; "" for what won't fit.
 * @param {number[]} numbers
 * @param {Queue} queue
 * @param {number} times
 */
export function corners(numbers, queue, times, room = Infinity) {
  let [top, left = "", right = ""] = figures(numbers, queue, room === Infinity ? 2 : 1);
  if (queue.routes) [top, left] = [`${times}×`, ""];
  const fits = (/** @type {string} */ text) => text.length - (text.split(/[.,]/).length - 1) / 2 <= room;
  if (!fits(top)) return ["", "", ""];
  return [top, fits(left) ? left : "", fits(`${left}.${right}`) ? right : ""];
}

/**
 * The type for the numbers in a cell of this size, and the digits that fit across it.
 * @param {number} size
 */
export function cellType(size) {
  const pixels = Math.min(12, Math.max(10, Math.floor(size / 4.4)));
  return [pixels, (size - 9) / (0.636 * pixels)];
}
