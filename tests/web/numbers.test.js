import assert from "node:assert/strict";
import { test } from "node:test";
import { corners, figures, number } from "../../astar_lesson/views/web/numbers.js";

const SUM = { sum: "g + h", routes: false };

test("numbers are written for people", () => {
  assert.deepEqual([16, Math.SQRT2, 5265, 3e-12, 0.125, Infinity].map(number), [
    "16",
    "1.41",
    "5,265",
    "3e-12",
    "0.12",
    "∞",
  ]);
});

test("a sum adds up as printed", () => {
  for (let i = 1; i < 500; i++) {
    const [g, h] = [i * Math.SQRT2, 700 / i];
    const [f, ...parts] = figures([g + h, g, h], SUM).map((text) => Math.round(100 * text.replace(",", "")));
    assert.equal(f, parts[0] + parts[1]);
    assert.ok(Math.abs(parts[1] - 100 * h) <= 1);
  }
});

test("what does not fit in a cell is left out, never cut short", () => {
  const shown = [8, 5, 3].map((room) => corners([14.1, 7.4, 6.7], SUM, 0, room));
  assert.deepEqual(shown, [
    ["14.1", "7.4", "6.7"],
    ["14.1", "7.4", ""],
    ["", "", ""],
  ]);
});
