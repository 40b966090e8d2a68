import { describe, expect, test } from "vitest";
import { augment } from "../../src/learn/augment/index.js";
import { calibrate, thresholdFor, verdictOf } from "../../src/learn/calibration.js";
import { toExample } from "../../src/learn/examples.js";
import { readSource } from "../../src/learn/sources.js";
import {
  compare,
  evaluate,
  numbersOf,
  parseExpression,
  rational,
  seededRandom,
  toMTree,
} from "../../src/math/index.js";
import { leafChoices } from "../../src/models/choices.js";
import { solverSettings } from "../../src/models/config.js";
import { createTokenizer } from "../../src/models/tokenizer.js";
import { tokenizerFor } from "../../src/models/vocabulary.js";
import { expressionOfSlots } from "../../src/solver/candidates.js";
import { scanQuantities, twinKey } from "../../src/text/index.js";

const solver = solverSettings.parse({});
const settings = { language: "en", solver, tokenizer: createTokenizer(tokenizerFor([])) };

describe("an expression is grounded in its text", () => {
  test.each([
    ["3 boys share 3 pies. How much each?", "3/3", "N0 N1"],
    ["A $80 coat is 25% off. What does it cost?", "80*(1-0.25)", "N0 N0 N1"],
    ["A $80 coat is 25% off. What is saved?", "80*25/100", "N0 N1"],
    ["Ben ate 3/4 of 20 nuts. How many?", "20*3/4", "N0 N1"],
    ["Ben ate a quarter of 20 nuts. How many?", "20/4", "N0 N1"],
    ["A cook has 9 dozen eggs and cracks 71. How many are left?", "9*12-71", "N0 N1"],
    ["A 6 1/2 m rope loses 3 1/8 m. How long is it?", "(6+1/2)-(3+1/8)", "N0 N1"],
    ["How many minutes are in 5 hours?", "5*60", "C60 N0"],
  ])("%s", (text, expression, symbols) => {
    const { tree, problem } = toExample({ text, expression }, settings);
    const expr = expressionOfSlots(tree, leafChoices(solver, problem.quantities));
    expect(
      numbersOf(expr)
        .map(({ symbol }) => symbol)
        .sort()
        .join(" "),
    ).toBe(symbols);
    expect(evaluate(expr).equals(evaluate(parseExpression(expression)))).toBe(true);
  });

  test.each([
    [{ text: "Add 3 and 4.", expression: "3+4", answer: "8" }, "wrong-key"],
    [{ text: "Add 3 and 4.", expression: "3+45" }, "ungrounded"],
    [{ text: "Add 3 and 4." }, "no-expression"],
    [{ text: "Add them.", expression: "1+1" }, "no-numbers"],
    [{ text: "Add 3 nine times over.", expression: "3+3+3+3+3+3+3+3+3" }, "too-wide"],
  ])("or left out with its reason: %j", (problem, code) => {
    expect(() => toExample(problem, settings)).toThrow(expect.objectContaining({ code }));
  });
});

test("twins differ only in numbers, spacing, case and punctuation", () => {
  expect(twinKey("Ann has 3 cats.  How many?")).toBe(twinKey("ann has twelve cats, how many"));
  expect(twinKey("Ann has 3 cats. How many?")).not.toBe(twinKey("Ann has 3 dogs. How many?"));
});

test.each(["en", "zh"])("the %s corpus holds a tenth out, by batch, and its keys are right", async (language) => {
  const read = (corpus) => readSource({ corpus }, { language, leaveOut: (row) => expect.fail(row.reason) }, 0);
  const [train, validation] = [await read("train"), await read("validation")];
  const batches = (problems) => new Set(problems.map(({ id }) => id.split("-")[1]));
  expect([...batches(validation)].filter((batch) => batches(train).has(batch))).toEqual([]);
  expect(validation.length / (train.length + validation.length)).toBeCloseTo(0.1, 1);
  const wrong = [...train, ...validation].filter(
    ({ unanswerable, expression, answer }) =>
      !unanswerable && Math.abs(evaluate(parseExpression(expression)).sub(evaluate(parseExpression(answer)))) > 1e-4,
  );
  expect(wrong).toEqual([]);
});

describe("augmentation keeps the label true", () => {
  const variants = (change, text, expression, language = "en") => {
    const random = seededRandom(1);
    const problem = { text, expression };
    return Array.from({ length: 30 }, () => augment(problem, { [change]: 1 }, { language, solver, random })).filter(
      (changed) => changed !== problem,
    );
  };

  test("another unknown", () => {
    const changed = variants("anotherUnknown", "一本书有120页，小明看了45页，还剩多少页？", "120-45", "zh");
    expect(Object.fromEntries(changed.map(({ text, expression }) => [text, expression]))).toEqual({
      "小明看了45页，还剩75页，一本书有多少页？": "75 + 45",
      "一本书有120页，还剩75页，小明看了多少页？": "120 - 75",
    });
  });

  test("new numbers, which still divide evenly", () => {
    const changed = variants("newNumbers", "Share 48 nuts among 8 bags. How many in each?", "48/8");
    expect(changed.length).toBeGreaterThan(10);
    for (const { text, expression } of changed) {
      const [nuts, bags] = scanQuantities(text).map(({ value }) => Number(value));
      expect(compare(expression, `${nuts}/${bags}`).sameTree).toBe(true);
      expect(nuts % bags).toBe(0);
    }
  });

  test("new names, each the same throughout", () => {
    const changed = variants("newWords", "Tom has 5 figs. Sam has 3. How many more has Tom than Sam?", "5-3");
    expect(changed.length).toBeGreaterThan(20);
    for (const { text } of changed)
      expect(text).toMatch(/^(\w+) has 5 figs\. (?!\1 )(\w+) has 3\. How many more has \1 than \2\?$/);
  });

  test("reordered facts, unless one leans on the other", () => {
    expect(variants("reorderedFacts", "Tom has 5 figs. Sam has 3 figs. How many in all?", "5+3")[0].text).toBe(
      "Sam has 3 figs. Tom has 5 figs. How many in all?",
    );
    expect(variants("reorderedFacts", "Tom has 5 figs. Then he eats 3. How many are left?", "5-3")).toEqual([]);
  });

  test("a fact inside the question", () => {
    expect(variants("factInQuestion", "Tom has 5 figs. He eats 3. How many are left?", "5-3")[0].text).toBe(
      "Tom has 5 figs. How many are left if he eats 3?",
    );
  });

  test("a distractor, unless the question could take it in", () => {
    const changed = variants("distractor", "Tom had 15 figs. He ate 3. How many does Tom have?", "15-3");
    expect(changed.length).toBeGreaterThan(20);
    for (const { text } of changed)
      expect(text.replace(/\b(?!Tom)[A-Z]\w+ had \d+ figs\. /, "")).toBe(
        "Tom had 15 figs. He ate 3. How many does Tom have?",
      );
    expect(variants("distractor", "Tom had 15 figs. Sam had 3. How many do Tom and Sam have in all?", "15+3")).toEqual(
      [],
    );
  });
});

describe("calibration", () => {
  test("brings a boastful network's confidence down to how often it is right", () => {
    const candidate = { tree: toMTree(parseExpression("3+4")), value: rational(7), probability: 0.99 };
    const proposal = { text: "", quantities: [], candidates: [candidate], unanswerable: 0 };
    const trials = Array.from({ length: 200 }, (_, i) => ({ proposal, key: rational(i % 10 < 7 ? 7 : 8) }));
    expect(verdictOf(trials[0], calibrate(trials)).confidence).toBeCloseTo(0.7, 1);
  });

  test("sets the threshold where 95% of the answers above it are right", () => {
    const verdicts = (count, confidence, right) => Array(count).fill({ confidence, right });
    expect(thresholdFor([...verdicts(50, 0.9, true), ...verdicts(10, 0.8, true), ...verdicts(30, 0.6, false)])).toBe(
      0.8,
    );
  });
});
