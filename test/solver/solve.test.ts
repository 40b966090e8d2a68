import { afterAll, describe, expect, test } from "vitest";
import { compare, loadSolver } from "../../src/index.js";
import { parseExpression } from "../../src/math/index.js";
import { poolCandidates } from "../../src/solver/candidates.js";

const solver = await loadSolver({ threads: 1 });
afterAll(() => solver.close());

describe("the shipped models", () => {
  test.each([
    ["Tom has 12 pens and gives away 5. How many are left?", "12 - 5", "7"],
    ["A park's 20 boats earn $360 a day. How much more would 15 extra boats earn?", "360 / 20 * 15", "270"],
    ["Mia has 14 shells and 9 stones. Leo has 6 shells. How many more shells does Mia have than Leo?", "14 - 6", "8"],
    ["Each box holds three dozen eggs. How many eggs are in 7 boxes?", "36 * 7", "252"],
    ["小明有45元，买书用去18元，还剩多少元？", "45 - 18", "27"],
    ["一条路长２４０米，已经修了五分之二，还剩多少米没修？", "240 * (1 - 0.4)", "144"],
    ["把45米长的绳子平均分成2段，每段长多少米？", "45 / 2", "45/2"],
  ])("solve %s", async (text, expression, exact) => {
    const solution = await solver.solve(text, { minConfidence: 0 });
    expect(solution.exact).toBe(exact);
    expect(compare(solution.expression, expression).sameValue).toBe(true);
  });

  test("give every field, with the quantities' places in the text", async () => {
    const text =
      "Sam, who is 9 years old, had 15 stickers. He gave 6 stickers to Ana. How many stickers does he have left?";
    const solution = await solver.solve({ id: "a", text });
    expect(solution).toMatchObject({
      id: "a",
      language: "en",
      abstained: false,
      reason: null,
      answer: 9,
      unit: "stickers",
      expression: "15 - 6",
      parts: [],
    });
    expect(solution.steps.map((step) => step.text)).toEqual(["15 - 6 = 9"]);
    expect(solution.quantities.map(({ start, end, used }) => [text.slice(start, end), used])).toEqual([
      ["9", false],
      ["15", true],
      ["6", true],
    ]);
    expect(solution.alternatives[0]).toMatchObject({ answer: 9, confidence: solution.confidence });
    expect(solution.alternatives.reduce((sum, { confidence }) => sum + confidence, 0)).toBeLessThanOrEqual(1);
  });

  test.each([
    ["130 pupils go on a trip. Each bus holds 40 pupils. How many buses are needed?", "ceil(130 / 40)", 4],
    ["Ben packs 50 eggs in boxes of 6. How many eggs are left over?", "mod(50, 6)", 2],
    [
      "3 friends share 10 pounds of nuts equally. How many pounds does each get, to the nearest tenth?",
      "round(10 / 3, 1)",
      3.3,
    ],
  ])("finish %s", async (text, expression, answer) => {
    expect(await solver.solve(text, { minConfidence: 0 })).toMatchObject({ expression, answer });
  });

  test("answer two questions in parts", async () => {
    const text =
      "Ann has 14 apples and Bob has 9 apples. How many apples do they have in all? How many more apples does Ann have than Bob?";
    expect((await solver.solve(text, { minConfidence: 0 })).parts.map(({ answer }) => answer)).toEqual([23, 5]);
  });

  test("decline below the confidence asked for, and still give their readings", async () => {
    const solution = await solver.solve("Tom has 12 pens and gives away 5. How many are left?", { minConfidence: 1 });
    expect(solution).toMatchObject({ abstained: true, reasonCode: "low-confidence", answer: null, steps: [] });
    expect(solution.alternatives[0].answer).toBe(7);
  });

  test("agree with themselves on WebAssembly", async () => {
    const wasm = await loadSolver({ backend: "wasm" });
    const text = "A shop sold 38 pies on Monday and 25 pies on Tuesday. How many pies did it sell in all?";
    const [ours, native] = [await wasm.solve(text), await solver.solve(text)];
    expect(ours.expression).toBe(native.expression);
    expect(ours.confidence).toBeCloseTo(native.confidence, 1);
    await wasm.close();
  });
});

describe("bad input", () => {
  test.each([
    ["", "empty"],
    [" \n", "empty"],
    ["How many apples are left?", "no-numbers"],
    ["У Маши 5 яблок и 3 груши. Сколько всего фруктов?", "language"],
    ["Juan tiene 5 manzanas y compra 3 más. ¿Cuántas manzanas tiene ahora?", "language"],
    ["Tom has 12 pens and 5 pencils.", "no-question"],
    ["In the figure below, the base is 4 cm. What is the shaded area?", "figure"],
    ["What is 7 / (3 - 3)?", "division-by-zero"],
  ])("%j is declined as %s", async (text, reasonCode) => {
    expect(await solver.solve(text)).toMatchObject({
      abstained: true,
      reasonCode,
      reason: expect.any(String),
      answer: null,
    });
  });

  test("division by zero is never an answer", async () => {
    const text = "Share 12 apples among 0 children. How many does each get?";
    expect((await solver.solve(text)).abstained).toBe(true);
    const written = ["12 / 0", "12 + 1"].map((each) => ({
      inner: parseExpression(each),
      outcome: "exact",
      probability: 0.5,
    }));
    expect(poolCandidates(written, []).map(({ value }) => Number(value))).toEqual([13]);
  });

  test.each([
    [`${"Tom has pens. ".repeat(150)}How many is 1?`, /2,000 characters/],
    [`Tom has ${Array.from({ length: 33 }, (_, i) => `${i + 2} pens`).join(" and ")}. How many pens?`, /32 quantities/],
    [`Tom has 3 pens${" a b".repeat(260)}. How many are there?`, /500 tokens/],
    [`Tom has ${"9".repeat(101)} pens. How many are there?`, /100 digits/],
  ])("a limit is refused by name (%#)", async (text, message) => {
    await expect(solver.solve(text)).rejects.toThrow(message);
  });

  test("a wrong argument is named", async () => {
    await expect(solver.solve(5)).rejects.toThrow(/A problem is a string/);
    await expect(solver.solve("1 + 1?", { minConfidence: 2 })).rejects.toThrow(/minConfidence must be/);
    await expect(loadSolver({ method: "guess" })).rejects.toThrow(/method must be/);
  });
});
