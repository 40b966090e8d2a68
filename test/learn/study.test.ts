import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { generateProblems, study, train } from "../../src/index.js";
import { PINNED_FILES } from "../../src/learn/data/pinned-files.js";
import { readRecipe } from "../../src/learn/recipe.js";
import { shippedRecipes } from "../../src/learn/recipe-file.js";
import { spreadOf } from "../../src/learn/study/index.js";
import { planRuns } from "../../src/learn/study/plan.js";
import { twinKey } from "../../src/text/index.js";
import { reckoner, temporaryFolder } from "../support/cli.js";

const data = temporaryFolder();
const saved = (name, content) => {
  writeFileSync(join(data, name), JSON.stringify(content));
  return join(data, name);
};
const rowsOf = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const quick = { extends: "tiny", training: { epochs: 1 } };
const validation = [{ generate: 10, steps: 1 }];
const folded = {
  ...quick,
  data: {
    folds: ["a.jsonl", "b.jsonl", "c.jsonl"],
    train: [{ otherFolds: true, slice: [0.2, 1] }],
    validation: [{ otherFolds: true, slice: [0, 0.2] }],
  },
};

beforeAll(() => {
  const problems = generateProblems({ language: "en", seed: 77, steps: 1 });
  for (const name of ["a", "b", "c"]) {
    const rows = Array.from({ length: 30 }, (_, i) => {
      const { text, expression, answer } = problems.next().value;
      // The last problem of every file is the same one, with other numbers.
      const twin = {
        text: `Bo has ${name.charCodeAt(0)} hats and 6 caps. How many in all?`,
        expression: `${name.charCodeAt(0)}+6`,
      };
      return JSON.stringify({ id: `${name}${i}`, ...(i === 29 ? twin : { text, expression, answer }) });
    });
    writeFileSync(join(data, `${name}.jsonl`), rows.join("\n"));
  }
});

test("the spread is the sample standard deviation", () => {
  expect(spreadOf([2, 4, 6])).toEqual({ mean: 4, deviation: 2 });
  expect(spreadOf([5])).toEqual({ mean: 5, deviation: null });
});

test("each fold is tested on by a run that never read it, for each seed", async () => {
  const out = join(data, "folds");
  const args = ["train", saved("folded.json", folded), "--data", data, "--out", out, "--seeds", "2", "--threads", "1"];
  const [result] = (await reckoner([...args, "--json"])).rows();
  expect(result.runs.map(({ name }) => name)).toEqual(
    [0, 1, 2].flatMap((fold) => [1, 2].map((seed) => `fold-${fold}-seed-${seed}`)),
  );
  for (const { name, tests } of result.runs) {
    const { recipe } = JSON.parse(readFileSync(join(out, name, "model.json"), "utf8")).training;
    const read = new Set([...recipe.data.train, ...recipe.data.validation].map(({ file }) => file));
    expect([...read, tests[0].file].sort()).toEqual(folded.data.folds);
  }
  const accuracies = result.runs.map(({ tests }) => tests[0].right / 30);
  expect(result.tests).toMatchObject([{ name: "folds", count: 90, twins: 3, ...spreadOf(accuracies) }]);
  expect(JSON.parse(readFileSync(join(out, "study.json"), "utf8")).tests).toEqual(result.tests);

  expect(await reckoner(args)).toMatchObject({ status: 1, stderr: expect.stringContaining("Add --resume") });
  const resumed = await reckoner([...args, "--resume"]);
  expect(resumed.stderr).not.toContain("Epoch");
  expect(resumed.stdout).toMatch(
    /Test accuracy on folds: [\d.]+%, standard deviation [\d.]+ .*90 problems, 3 with a twin/,
  );
});

test("--folds deals out every problem once, with its twins, and keeps the fold out of training", async () => {
  const recipe = { ...quick, data: { train: [{ file: "a.jsonl" }, { file: "b.jsonl" }], validation } };
  const out = join(data, "cut");
  const result = await study(recipe, { data, out, folds: 2, threads: 1 });
  const folds = [0, 1].map((fold) => rowsOf(join(out, `fold-${fold}.jsonl`)));
  expect(new Set(folds.flat().map(({ id }) => id)).size).toBe(60);
  const keys = new Set(folds[0].map(({ text }) => twinKey(text)));
  expect(folds[1].filter(({ text }) => keys.has(twinKey(text)))).toEqual([]);
  expect(result.tests).toMatchObject([{ name: "folds", count: 60, twins: 0 }]);
  const leftOut = rowsOf(join(out, "fold-0/left-out.jsonl")).map(({ id }) => id);
  expect(leftOut).toEqual(expect.arrayContaining(folds[0].map(({ id }) => id)));
});

test("an analogy recipe with an encoder trains its own tree solver, and is tested by analogy", async () => {
  const analogy = { memoryWidth: 16, candidates: 3, neighbours: 2 };
  const recipe = { ...quick, analogy, data: { train: [{ file: "a.jsonl" }], validation, test: ["b.jsonl"] } };
  const out = join(data, "analogy");
  expect((await study(recipe, { data, out, threads: 1 })).tests).toMatchObject([
    { name: "b.jsonl", count: 30, twins: 1 },
  ]);
  const manifest = (folder) => JSON.parse(readFileSync(join(out, folder, "model.json"), "utf8"));
  expect(manifest("").sha256).toEqual(manifest("tree").sha256);
  expect(manifest("analogy").network.analogy).toMatchObject(analogy);
});

test("a study that cannot finish is refused before it trains", async () => {
  const options = { data, out: join(data, "refused") };
  await expect(study({ ...quick, data: { test: ["none.jsonl"] } }, options)).rejects.toThrow(
    /none.jsonl: there is no such file/,
  );
  await expect(study(folded, { ...options, folds: 3 })).rejects.toThrow(/folds of its own/);
  await expect(study(quick, { ...options, folds: 3 })).rejects.toThrow(/hold 0 different problems/);
  await expect(study(quick, { ...options, seeds: 0 })).rejects.toThrow(/seeds must be a whole number/);
  await expect(study({ ...quick, data: { folds: ["a", "b"] } }, options)).rejects.toThrow(/need each other/);
  await expect(train(folded, options)).rejects.toThrow(/several models/);
});

test("a recipe extends shipped ones and files beside it, and never itself", async () => {
  mkdirSync(join(data, "inner"));
  saved("inner/rates.json", { training: { encoderRate: 0.5, epochs: 9 } });
  const mine = {
    extends: ["tiny", "rates.json"],
    encoder: { untrained: null, pretrained: "x" },
    training: { epochs: 2 },
  };
  const recipe = await readRecipe(saved("inner/mine.json", mine));
  expect(recipe.encoder).toEqual({ pretrained: "x" });
  expect(recipe.training).toMatchObject({ encoderRate: 0.5, epochs: 2, batchTokens: 512 });
  await expect(readRecipe(saved("loop.json", { extends: "loop.json" }))).rejects.toThrow(/extends itself/);
  await expect(readRecipe({ extends: 3 })).rejects.toThrow(/extends: give a recipe's name/);
});

test.each(shippedRecipes())("the recipe %s reads only pinned files, and never trains on its tests", async (name) => {
  const pinned = PINNED_FILES.map(({ file }) => file.replace(/\.gz$/, ""));
  for (const { recipe } of await planRuns(await readRecipe(name), { out: data })) {
    const { train: learned, validation: chosenBy, test: tested, exclude } = recipe.data;
    const read = [...learned, ...chosenBy].flatMap(({ file }) => file ?? []);
    for (const file of [...read, ...tested, ...exclude]) expect(pinned).toContain(file.replace(/\.gz$/, ""));
    expect(read.filter((file) => [...tested, ...exclude].includes(file))).toEqual([]);
  }
});

test("a recipe whose files have absolute paths needs no data folder", async () => {
  const [a, b] = ["a.jsonl", "b.jsonl"].map((file) => join(data, file));
  const recipe = saved("absolute.json", { ...quick, data: { train: [{ file: a }], validation, test: [b] } });
  const { tests } = await study(recipe, { out: join(data, "absolute"), threads: 1 });
  expect(tests).toMatchObject([{ count: 30 }]);
});
