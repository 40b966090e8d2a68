import { describe, expect, test } from "vitest";
import { toExample } from "../../src/learn/examples.js";
import { type GenerateOptions, generateProblems, TOPICS } from "../../src/learn/generate/index.js";
import { evaluate, numbersOf, parseExpression } from "../../src/math/index.js";
import { solverSettings } from "../../src/models/config.js";
import { createTokenizer } from "../../src/models/tokenizer.js";
import { tokenizerFor } from "../../src/models/vocabulary.js";
import { scanQuantities } from "../../src/text/index.js";

const CONSTANTS = "1 2 3 4 7 10 12 24 60 100 1000 3.14".split(" ");
const solver = solverSettings.parse({ constants: CONSTANTS });
const tokenizer = createTokenizer(tokenizerFor(["how many 多少"]));
const exact = (text = "") => evaluate(parseExpression(text));

function take(count: number, options: GenerateOptions) {
  const problems = generateProblems(options);
  return Array.from({ length: count }, () => problems.next().value);
}

describe.each(["en", "zh"] as const)("%s", (language) => {
  const mixed = take(1000, { language, seed: 3 });
  const all = [...mixed, ...TOPICS.flatMap((topic) => take(50, { language, seed: 4, topic }))];

  test("each key is the exact value of its expression, and is positive", () => {
    for (const { text, expression, answer } of all) {
      expect(exact(expression).toString(), text).toBe(exact(answer).toString());
      expect(Number(exact(answer)), text).toBeGreaterThan(0);
    }
  });

  test("every number of an expression is in the text or is a constant", () => {
    for (const { text, expression = "" } of all) {
      const allowed = [...scanQuantities(text).map(({ value }) => value), ...CONSTANTS.map(exact)];
      const fractions = (expression.match(/\(\d+\/\d+\)/g) ?? []).map(exact);
      const others = numbersOf(parseExpression(expression.replace(/\(\d+\/\d+\)/g, "1"))).map(({ value }) => value);
      const strays = [...fractions, ...others].filter((value) => !allowed.some((known) => known.equals(value)));
      expect(strays, `${text} ${expression}`).toEqual([]);
    }
  });

  test("the trainer accepts every problem, and no template mark is left in it", () => {
    for (const problem of all) {
      expect(problem.text).not.toMatch(/[{}[\]#|⟨¦§+^~]|undefined|NaN/);
      expect(toExample(problem, { language, solver, tokenizer }).tree, problem.text).not.toEqual([]);
    }
  });

  test("the default mix is mostly short, and often has an irrelevant number", () => {
    const share = (isOne: (problem: (typeof mixed)[0]) => boolean) => mixed.filter(isOne).length / mixed.length;
    expect(share(({ steps }) => steps === 1)).toBeCloseTo(0.5, 1);
    expect(share(({ steps }) => steps === 2)).toBeCloseTo(0.33, 1);
    expect(share(({ text, steps }) => scanQuantities(text).length > steps + 1)).toBeGreaterThan(0.28);
    expect(new Set(mixed.map(({ text }) => text)).size).toBeGreaterThan(995);
  });

  test("every topic gives each length that it offers, and names them when asked for another", () => {
    for (const topic of TOPICS) {
      let offered: string[] = [];
      try {
        generateProblems({ language, seed: 1, topic, steps: 9 });
      } catch (error) {
        offered = /Choose from (.*)/.exec(String(error))?.[1].match(/\d/g) ?? [];
      }
      expect(offered, topic).not.toEqual([]);
      for (const steps of offered.map(Number)) {
        for (const problem of take(2, { language, seed: 5, topic, steps })) {
          expect(problem).toMatchObject({ topic, steps });
          expect(problem.expression?.match(/ [-+*/] |mod/g)).toHaveLength(steps);
        }
      }
    }
  });

  test("the seed decides the problems", () => {
    expect(take(50, { language, seed: 3 })).toEqual(mixed.slice(0, 50));
    expect(take(1, { language, seed: 4 })[0].text).not.toBe(mixed[0].text);
  });

  test("unanswerable problems come in the share asked for, with a reason and without a key", () => {
    const flawed = take(1000, { language, seed: 6, unanswerable: 0.4 }).filter(({ unanswerable }) => unanswerable);
    expect(flawed.length / 1000).toBeCloseTo(0.4, 1);
    expect(new Set(flawed.map(({ unanswerable }) => unanswerable))).toEqual(
      new Set(["missing-fact", "other-subject", "no-arithmetic"]),
    );
    for (const { text, expression, answer } of flawed) {
      expect([expression, answer]).toEqual([undefined, undefined]);
      expect(toExample({ text, unanswerable: true }, { language, solver, tokenizer }).outcome, text).toBe(
        "unanswerable",
      );
    }
  });
});

test("an English percent is counted in hundredths, and a Chinese one is the ratio", () => {
  const asked = (language: "en" | "zh", question: RegExp) =>
    take(200, { language, seed: 1, topic: "percents" }).filter(({ text }) => question.test(text));
  const [english, chinese] = [asked("en", /what percent/i), asked("zh", /百分之几/)];
  expect(Math.min(english.length, chinese.length)).toBeGreaterThan(5);
  for (const { expression } of english) expect(expression).toMatch(/\* 100$/);
  for (const { answer } of chinese) expect(Number(answer)).toBeLessThan(1);
});

test.each([
  [{ topic: "calculus" }, /no topic "calculus"/],
  [{ topic: "time", steps: 4 }, /no "time" problems with steps = 4. Choose from 1\./],
  [{ language: "fr" }, /en or zh, not "fr"/],
  [{ seed: 0.5 }, /seed must be a whole number/],
  [{ unanswerable: 2 }, /from 0 to 1/],
])("%j is refused", (options, message) => {
  expect(() => generateProblems({ language: "en", seed: 1, ...options } as GenerateOptions)).toThrow(message);
});
