import { expect, test } from "vitest";
import { structureOf } from "../../src/bank/entries.js";
import { fitKey } from "../../src/bank/fit-key.js";
import { openBank } from "../../src/bank/index.js";
import { inLetters, shapeCache, shapeOf } from "../../src/bank/shape.js";
import { plainWording } from "../../src/bank/words.js";
import { equivalent, parseExpression, rational } from "../../src/math/index.js";
import { judgeKey } from "../../src/solver/key-check.js";
import { ruleSolver } from "./fixtures.js";

const shape = (expression: string, text = "") => shapeOf(parseExpression(expression), text);

test("a shape blanks the numbers and keeps their forms", () => {
  expect(shape("360 / 20 * 15")).toBe("+(*(1/n,n,n))");
  expect(shape("6 * 4 / 4")).toBe("+(*(1/n,n,n))");
  expect(shape("5 * (3 + 2)")).toBe(shape("7 * 4 + 9 * 7"));
  expect(shape("9 - 4")).not.toBe(shape("9 + 4"));
  expect(shape("12 * 3 / 4", "What is three quarters of 12?")).toBe("+(*(n,n))");
  expect(shape("ceil(50 / 8)")).toBe("ceil(+(*(1/n,n)))");
  expect(inLetters(parseExpression("80 - 80 * 25%"), "")).toBe("a * (1 - b)");
});

test("copies are told by their wording, and numbers are never run together", () => {
  expect(plainWording("Tom  has ３ pens.How many？")).toBe(plainWording("tom has 3 pens. How many?"));
  const different = ["1.5 kg", "15 kg", "1 5 kg", "1½ kg", "11/2 kg", ".5 kg", "5 kg", "-5 kg", "1:5 kg"];
  expect(new Set(different.map(plainWording)).size).toBe(different.length);
});

test.each([
  ["confirmed", { expression: "10 / 3", answer: "3.33" }],
  ["suspect", { expression: "9 / 4", answer: "2.3" }],
  ["confirmed", { expression: "9 / 4", answer: "2.3", text: "Share 9 by 4. Round to the nearest tenth." }],
  ["confirmed", { expression: "9 / 4", answer: "2.3", tolerance: 0.05 }],
  ["confirmed", { expression: "1 / 3", answer: "33.3%" }],
  ["confirmed", { expression: "5 / 20", answer: "25", text: "What percent of 20 is 5?" }],
  ["suspect", { expression: "5 / 20", answer: "25" }],
  ["suspect", { expression: "100000 + 1", answer: "100000" }],
  ["unchecked", { expression: "42", answer: "42" }],
  ["unchecked", { expression: "3 +", answer: "3" }],
  ["unchecked", { expression: "3 + 4" }],
])("a key is %s against %j", (status, problem) => {
  expect(judgeKey({ text: "", ...problem }).status).toBe(status);
});

test("the search fits five numbers to a key, and keeps to its budget", () => {
  const ingredients = [137, 23, 41, 17, 8].map((value) => ({
    number: { type: "number", value: rational(value) } as const,
    use: 0,
    omit: 2,
  }));
  const key = (137 * 23 - 41 * 17) / 8;
  expect(equivalent(fitKey(ingredients, key, 100_000)[0].expr, parseExpression("(137 * 23 - 41 * 17) / 8"))).toBe(true);
  expect(fitKey(ingredients, key, 50)).toEqual([]);
});

test("the starter bank is sound, holds no validation batch, and searches without embedding it all", async () => {
  const { solver, calls } = ruleSolver();
  const bank = await openBank(undefined, { solver });
  const quickShape = shapeCache();
  const faults = [];
  for await (const { id, ...record } of bank.rows()) {
    const { shape: slow, trust } = structureOf({ id, record });
    const agrees = slow === null || (trust === 1 && slow === quickShape(record.expression as string, record.text));
    if (!agrees || /5-\d+$/.test(id)) faults.push(id);
  }
  expect(faults).toEqual([]);
  const hits = await bank.search("A train has 90 passengers and 33 get off. How many are left?");
  expect(hits.map(({ sameStructure }) => sameStructure)).toEqual(Array(10).fill(true));
  expect(calls.embed).toBe(24);
  await expect(bank.remove(hits[0].id)).rejects.toMatchObject({ code: "read-only" });
  await bank.close();
});
