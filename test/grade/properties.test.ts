import fc from "fast-check";
import { expect, test } from "vitest";
import { describeSolution } from "../../src/cli/describe-solution.js";
import { hint } from "../../src/grade/index.js";
import { tryEvaluate } from "../../src/grade/parts.js";
import {
  binary,
  evaluate,
  exactString,
  formatNumber,
  parseExpression,
  printExpression,
  rational,
  stepsOf,
} from "../../src/math/index.js";
import { answered } from "../../src/solver/solution.js";
import { mark } from "./helpers.js";

const whole = fc.integer({ min: 2, max: 400 }).map(String);
const written = fc.oneof(
  { weight: 5, arbitrary: whole },
  fc.integer({ min: 1, max: 999 }).map((n) => String(n / 100)),
  fc.constantFrom("25%", "8%", "12.5%", "1 1/2", "π", "1"),
);
const fraction = fc.constantFrom("1/3", "3/4", "2/5").map((text) => ({ type: "number", value: rational(text), text }));
const operator = fc.constantFrom("+", "-", "*", "/");

const trees = (leaf, depth) =>
  fc
    .tuple(operator, ...[0, 1].map(() => (depth > 1 ? fc.oneof(leaf, trees(leaf, depth - 1)) : leaf)))
    .map((parts) => binary(...parts));
const expressions = fc
  .tuple(
    trees(fc.oneof({ weight: 6, arbitrary: written.map((text) => parseExpression(text)) }, fraction), 3),
    fc.constantFrom("", "", "", "ceil", "floor", "round"),
  )
  .map(([expr, step]) => (step ? { type: "finish", step, args: [expr] } : expr))
  .filter((expr) => tryEvaluate(expr) !== undefined);

const workingOf = (expr) => stepsOf(expr).map(({ text }) => text);

test("every answer and every working that we display is correct", () => {
  const isRight = (expr, language) => {
    const [key, value] = [printExpression(expr), evaluate(expr)];
    const shown = describeSolution(answered(language, [], [{ expr, value, confidence: 0.9 }]));
    for (const response of [formatNumber(value), exactString(value), shown]) {
      expect(mark(key, response), response).toMatchObject({ correct: true, slips: [] });
    }
    for (const response of [key, workingOf(expr).join("\n")]) {
      expect(mark(key, response), `${key}: ${response}`).toMatchObject({ correct: true, credit: 1, slips: [] });
    }
  };
  fc.assert(fc.property(expressions, fc.constantFrom("en", "zh"), isRight), { numRuns: 400 });
});

/** Working in whole numbers that all differ, with `slip` added to one line's result and carried through. */
function chain(start, links, at = -1, slip = 0) {
  let value = start;
  const numbers = [start];
  const lines = links.map(([op, operand], index) => {
    const before = value;
    value = { "+": value + operand, "-": value - operand, "*": value * operand }[op] + (index === at ? slip : 0);
    numbers.push(operand, value);
    return `${before} ${op} ${operand} = ${value}`;
  });
  fc.pre(new Set(numbers).size === numbers.length && numbers.every((number) => number > 1));
  return { lines, value, key: links.reduce((key, [op, operand]) => `(${key}${op}${operand})`, String(start)) };
}

const starts = fc.integer({ min: 100, max: 900 });
const chains = fc.array(fc.tuple(fc.constantFrom("+", "-", "*"), fc.integer({ min: 2, max: 60 })), {
  minLength: 2,
  maxLength: 5,
});

test("one planted slip is found on its line", () => {
  const isFound = (start, links, place, slip) => {
    const at = place % links.length;
    const { key, lines } = chain(start, links, at, slip);
    expect(mark(key, lines.join("\n"))).toMatchObject({
      correct: false,
      method: "same",
      credit: 0.75,
      slips: [{ code: "arithmetic", line: at + 1, text: lines[at] }],
    });
  };
  fc.assert(fc.property(starts, chains, fc.nat(), fc.constantFrom(-10, -1, 1, 2, 100), isFound), { numRuns: 200 });
});

test("one planted operator is found on its line", () => {
  const isFound = (start, links, place) => {
    const at = place % links.length;
    const { lines } = chain(start, links.with(at, [links[at][0] === "+" ? "-" : "+", links[at][1]]));
    expect(mark(chain(start, links).key, lines.join("\n"))).toMatchObject({
      method: "wrong",
      slips: [{ code: "wrong-operator", line: at + 1, expected: links[at][0] }],
    });
  };
  fc.assert(fc.property(starts, chains, fc.nat(), isFound), { numRuns: 200 });
});

test("unfinished working is incomplete, and its hints lead on without the answer", () => {
  const leadsOn = (start, links) => {
    const { key, lines, value } = chain(start, links);
    for (const [done, line] of lines.entries()) {
      const working = lines.slice(0, done).join("\n");
      expect(mark(key, working).method).toBe(done === 0 ? "none" : "incomplete");
      const texts = [1, 2, 3].map((level) => hint({ key, working, level }).text);
      expect(texts[2]).toBe(`Work out ${line.split(" =")[0].replace("*", "×")}.`);
      expect(texts.join(" ").match(/\d+/g)).not.toContain(String(value));
    }
  };
  fc.assert(fc.property(starts, chains, leadsOn), { numRuns: 60 });
});

test("any text gets a grade whose spans lie in it, and a hint", () => {
  const pieces = [
    ..."0137+-*/×÷=()%$.,:^ \n{}x≈½π…元答余R",
    "12",
    "2.5",
    "3/4",
    " or ",
    " min ",
    "\\frac{",
    "\\boxed{",
    "**",
    "ceil(",
    "half",
    "五",
    "Answer: ",
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 16 }).map((parts) => parts.join(""));
  const holds = (key, response) => {
    const { credit, slips, feedback } = mark(key, response);
    expect(credit >= 0 && credit <= 1 && feedback !== "").toBe(true);
    for (const { start, end } of slips) expect(0 <= start && start <= end && end <= response.length).toBe(true);
    expect(hint({ key, working: response }).text).not.toBe("");
  };
  fc.assert(
    fc.property(fc.constantFrom("12", "3*7+1", "ceil(7/3)", "mod(7,3)", "7 R 1", "3/4", "0*3", "12 min"), text, holds),
    { numRuns: 3000 },
  );
});
