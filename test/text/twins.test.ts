import { expect, test } from "vitest";
import { twinKey } from "../../src/text/index.js";

test.each([
  ["Tom has 5 pens. How many?", "tom has twelve pens , how many"],
  ["计算：3×（4+5）＝？", "计算 12 * (1.5 + 7) ="],
  ["A 3-day trip (by bus) costs $5.", "A 4 day trip, by bus, costs $9."],
])("%s and %s are twins", (a, b) => {
  expect(twinKey(a)).toBe(twinKey(b));
});

test.each([
  ["Tom has 5 pens.", "Tom had 5 pens."],
  ["What is 3 + 4?", "What is 3 × 4?"],
  ["计算(1+2)*3=", "计算1+2*3="],
])("%s and %s are not", (a, b) => {
  expect(twinKey(a)).not.toBe(twinKey(b));
});
