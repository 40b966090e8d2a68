import { join } from "node:path";
import { expect, it } from "vitest";
import { evaluateFiles } from "../../src/learn/score/evaluate.js";
import { scoreFile } from "../../src/learn/score/predictions.js";
import { evaluate, parseExpression, toMTree } from "../../src/math/index.js";
import { UNCALIBRATED } from "../../src/solver/confidence.js";
import { createSolver } from "../../src/solver/solver.js";
import type { TreeSolver } from "../../src/solver/tree-solver.js";
import { fileMaker } from "./helpers.js";

const { folder, save } = fileMaker();

/** The real solver, over a network that always adds, and is unsure about hats. */
function adder() {
  const asked: string[] = [];
  const propose: TreeSolver["propose"] = async (text, quantities) => {
    asked.push(text);
    const expr = parseExpression(quantities.map((quantity) => quantity.text).join("+"));
    const candidate = { tree: toMTree(expr), value: evaluate(expr), probability: text.includes("hats") ? 0.25 : 0.85 };
    return { text, quantities, candidates: [candidate], unanswerable: 0 };
  };
  const model = { calibration: UNCALIBRATED, propose, release: async () => {} } as TreeSolver;
  return { asked, solver: createSolver({ en: { id: "adder", load: async () => model } }) };
}

const data = save("data.jsonl", [
  { id: "right", text: "Ann has 3 pens and gets 4. How many now?", expression: "4+3", answer: "7" },
  { id: "wrong", text: "Bo has 9 cups and loses 4. How many are left?", expression: "9-4", answer: "5" },
  { id: "lucky", text: "There are 2 bags of 2 figs. How many figs?", expression: "2*2", answer: "4" },
  { id: "unsure", text: "Cy has 1 hats, 5 hats and 6 hats. How many hats?", expression: "1+5+6", answer: "12" },
  { id: "no question", text: "Di has 5 nuts and gets 6.", answer: "11" },
  { id: "too long", text: `${"word ".repeat(500)} 1 and 2?`, answer: "3" },
  { id: "word key", text: "Who has more, Al with 3 or Ed with 4?", answer: "Ed" },
  { id: "declined", text: "Fay has 2 hats. How old is she?", unanswerable: "missing-fact" },
  { id: "answered", text: "Gil has 2 cats. How old is he?", unanswerable: true },
  { id: "broken" },
]);

it("counts every keyed problem, and runs the network once for each", async () => {
  const { solver, asked } = adder();
  const [{ report }] = await evaluateFiles(solver, [data]);
  expect(report).toMatchObject({
    count: 6,
    right: 4,
    failed: 1,
    setAside: { noNumericKey: 1, unreadable: 1, twins: 0 },
    answered: { count: 3, coverage: 0.5, precision: 2 / 3 },
    unanswerable: { count: 2, declined: 0.5 },
    trees: { count: 4, mtreeAccuracy: 0.5, refMtreeAccuracy: 0.5, expressionAccuracy: null },
    byBranchNumber: [
      { branches: 2, count: 3, right: 2 },
      { branches: 3, count: 1, right: 1 },
    ],
    byOperatorCount: [
      { operators: 1, count: 3, right: 2 },
      { operators: 2, count: 1, right: 1 },
    ],
    errorKinds: [{ kind: "operator", count: 1 }],
    rightValueOtherTree: { count: 1, cases: [{ id: "lucky", expression: "2*2" }] },
  });
  expect(report.standardError).toBeCloseTo(Math.sqrt(((2 / 3) * (1 / 3)) / 6));
  expect(report.calibration?.error).toBeCloseTo((3 * (0.85 - 2 / 3) + 0.75 + 2 * 0.5) / 6);
  expect(asked).toHaveLength(7);
});

it.each(["jsonl", "csv", "xlsx"])("writes predictions as %s that score to the same report", async (format) => {
  const predictions = join(folder, `predictions.${format}`);
  const other = save("other.jsonl", [{ text: "Ida has 1/2 a pie and gets 1/3. How much?", expression: "1/2+1/3" }]);
  const results = await evaluateFiles(adder().solver, [data, other], { predictions });
  const expected = results.map(({ report }) => ({
    ...report,
    trees: { ...report.trees, expressionAccuracy: expect.any(Number) },
  }));
  expect(expected[1].accuracy).toBe(1);
  expect((await scoreFile(predictions)).map(({ report }) => report)).toEqual(expected);
});

it("leaves out twins before it solves or counts to the limit", async () => {
  const { solver, asked } = adder();
  const train = save("train.jsonl", [{ text: "ann has twelve pens, and gets 40. How many now" }]);
  const [{ report }] = await evaluateFiles(solver, [data], { withoutTwinsOf: [train], limit: 2 });
  expect(report).toMatchObject({ count: 2, right: 1, setAside: { twins: 1 } });
  expect(asked).toHaveLength(2);
});
