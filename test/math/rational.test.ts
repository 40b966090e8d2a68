import { expect, test } from "vitest";
import { answersMatch, evaluate, exactString, formatNumber, rational, toNumber } from "../../src/math/index.js";
import { failureOf, parse } from "./helpers.js";

test.each([
  ["22.5", "45/2"],
  [0.1, "1/10"],
  [1e-7, "1/10000000"],
  [1e21, "1000000000000000000000"],
  ["-.5", "-1/2"],
  ["6/-4", "-3/2"],
  ["-0", "0"],
  [12n, "12"],
])("reads %s exactly", (input, expected) => {
  expect(exactString(rational(input))).toBe(expected);
});

test.each([
  ["", "syntax"],
  ["1.2.3", "syntax"],
  [Number.NaN, "syntax"],
  [Number.POSITIVE_INFINITY, "syntax"],
  ["1/0", "division-by-zero"],
  ["1e999999999", "limit"],
  ["9".repeat(101), "limit"],
])("refuses %s", (input, code) => {
  expect(failureOf(() => rational(input)).code).toBe(code);
});

test.each([
  ["45/2", "22.5"],
  ["-1/40", "-0.025"],
  ["1/3", "1/3"],
  ["-7", "-7"],
])("formats %s as %s", (input, expected) => {
  expect(formatNumber(rational(input))).toBe(expected);
});

test("converts to a float when both parts overflow one", () => {
  expect(toNumber(evaluate(parse("(3*10^400+1)/(2*10^400)")))).toBe(1.5);
  expect(toNumber(evaluate(parse("-1/10^300")))).toBe(-1e-300);
  expect(toNumber(evaluate(parse("10^400")))).toBe(Number.POSITIVE_INFINITY);
});

test.each([
  ["100000.001", "100000", false],
  ["1/3", "0.3333", true],
  ["1/3", "0.333", false],
  ["1000.55", "1000.5", true],
  ["1000.7", "1000.5", false],
  ["-1000.55", "-1000.5", true],
])("matches %s against the key %s: %s", (value, key, expected) => {
  expect(answersMatch(rational(value), rational(key))).toBe(expected);
});
