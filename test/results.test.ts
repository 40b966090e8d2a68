import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pairedChance } from "../bench/methods.js";
import { readResult } from "../bench/result-files.js";
import { generatedFiles } from "../bench/results-page.js";
import { readStarterIndex } from "../src/bank/starter-problems.js";
import { loadSolver } from "../src/index.js";
import { ROOT } from "./support/cli.js";

test.each(Object.entries(generatedFiles()))(
  "%s shows what results/ holds; else run `npm run results`",
  (path, content) => {
    expect(readFileSync(join(ROOT, path), "utf8")).toBe(content);
  },
);

test.each(["en", "zh"])("the %s figures are those of the shipped weights", async (language) => {
  expect(readResult(`shipped/${language}`).model).toBe(await (await loadSolver()).modelId(language));
});

test.each(["en", "zh"])("the %s starter vectors are current; else run `npm run embed-starter`", async (language) => {
  const [index, solver] = [await readStarterIndex(language), await loadSolver({ threads: 1 })];
  const { model, maths } = await solver.embed(index.problems.at(-1).text);
  expect(index.model).toBe(model);
  expect(index.vectors.at(-1).reduce((sum, value, i) => sum + value * maths[i], 0)).toBeCloseTo(1, 1);
  await solver.close();
});

test("the paired test is the exact binomial one", () => {
  expect(pairedChance({ gained: 9, lost: 1 })).toBeCloseTo(22 / 1024, 10);
  expect(pairedChance({ gained: 4, lost: 4 })).toBe(1);
});
