import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { loadSolver, openBank, train } from "../../src/index.js";
import { makeEpisodes } from "../../src/learn/analogy/episodes.js";
import { ROOT, reckoner, temporaryFolder } from "../support/cli.js";

const folder = temporaryFolder();
const opened = [];
afterAll(() => Promise.all(opened.map((solver) => solver.close())));

async function bankOf(name: string, rows) {
  const bank = await openBank(join(folder, name));
  await bank.import(rows, { recover: false, index: false });
  await bank.close();
  return join(folder, name);
}

async function solverWith(name: string, rows, options = {}) {
  opened.push(await loadSolver({ bank: await bankOf(name, rows), threads: 1, ...options }));
  return opened.at(-1);
}

const crate = (weight, length) => `A crate weighs ${weight} kg and is ${length} m long. What is its fee?`;
const coat = (off) => `A $80 coat is ${off}% off. What does it cost?`;
const PENS = "Tom has 12 pens and gives away 5. How many are left?";

describe("a bank's problem that differs only in its numbers", async () => {
  const solver = await solverWith("twins.db", [
    { id: "crate", text: crate(15, 8), expression: "2 * 15 + 8 + 35", answer: "73" },
    { id: "coat", text: coat(25), expression: "80 * 0.75", answer: "60" },
    { id: "wrong", text: PENS, expression: "12 * 5", answer: "7" },
    { id: "same", text: "A zib of 6 and a zob of 6 make what?", expression: "6 * 6 + 6", answer: "42" },
    { id: "sum", text: "Ann works out 12 + 5 on paper. What does she get?", expression: "12 + 5", answer: "17" },
    { id: "size", text: "Rods are 9 m and 4 m. What is twice the longest?", expression: "2 * 9", answer: "18" },
    { id: "repeat", text: "Each of 3 bags has 24 nuts. How many in all?", expression: "24 + 24 + 24", answer: "72" },
  ]);

  test("is followed exactly, with the constant that the text leaves out", async () => {
    expect(await solver.solve(crate(21, 9))).toMatchObject({
      answer: 86,
      source: "twin",
      similar: [{ id: "crate", weight: 1, rank: 1 }],
    });
  });

  test("is not followed by the tree method", async () => {
    expect(await solver.solve(crate(21, 9), { method: "tree" })).toMatchObject({ source: "tree", similar: [] });
  });

  test.each([
    ["its expression hides a number that changed", coat(10)],
    ["its expression misses its own key", PENS],
    ["two of its numbers are equal", "A zib of 9 and a zob of 8 make what?"],
    ["its text has another operator", "Ann works out 12 - 7 on paper. What does she get?"],
    ["it picks a number by size, and the order changed", "Rods are 5 m and 7 m. What is twice the longest?"],
    ["a number that changed is hidden as a repetition", "Each of 5 bags has 20 nuts. How many in all?"],
  ])("is not followed when %s", async (_, text) => {
    expect((await solver.solve(text)).source).not.toBe("twin");
  });

  test("is followed from the command line", async () => {
    const { stdout } = await reckoner(["solve", crate(21, 9), "--bank", join(folder, "twins.db")]);
    expect(stdout).toMatch(/Answer: +86[\s\S]*differs only in its numbers\.\nSimilar:\n {2}crate: A crate weighs 15/);
  });
});

test.each([
  ["empty", []],
  ["Chinese", [{ text: "小明有45元，用去18元，还剩多少元？", expression: "45-18", answer: "27" }]],
])("with an %s bank, the tree solver answers and says so", async (name, rows) => {
  const solver = await solverWith(`${name}.db`, rows, { method: "analogy", minConfidence: 0 });
  expect(await solver.solve(PENS)).toMatchObject({
    answer: 7,
    source: "tree",
    notice: expect.stringContaining("no solved problem in this language"),
  });
});

test("a bank that does not exist is an error, and is not made", async () => {
  await expect(loadSolver({ bank: join(folder, "typo.db") })).rejects.toThrow(/typo\.db/);
  expect(existsSync(join(folder, "typo.db"))).toBe(false);
});

describe.each(["en", "zh"])("the shipped %s analogy solver", async (language) => {
  const episodes = makeEpisodes(language, 99, 30);
  const solver = await solverWith(
    `${language}.db`,
    episodes.map(({ example }) => example),
    { minConfidence: 0 },
  );

  test("follows one example's rule in other words, where the tree solver cannot", async () => {
    const right = { tree: 0, analogy: 0, auto: 0 };
    for (const { text, expression } of episodes) {
      const key = (await solver.solve(`What is ${expression}?`)).exact;
      for (const method of Object.keys(right))
        right[method] += Number((await solver.solve(text, { method })).exact === key);
    }
    expect(Math.min(right.analogy, right.auto)).toBeGreaterThan(right.tree + episodes.length / 3);
  });

  test("shows what it recalled, and is pooled with the tree solver by default", async () => {
    const [{ text, example }] = episodes;
    const { source, similar } = await solver.solve(text, { method: "analogy" });
    expect([source, ...similar.map(({ rank }) => rank)]).toEqual(["analogy", 1, 2, 3]);
    expect(similar[0].text).toBe(example.text);
    expect(similar.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1);
    expect((await solver.solve(text)).source).toBe("both");
  });
});

test("with no bank, the starter bank is recalled on request, and not for an easy problem", async () => {
  opened.push(await loadSolver({ threads: 1 }));
  expect(await opened.at(-1).solve(PENS)).toMatchObject({ answer: 7, source: "tree", similar: [] });
  const { answer, source, similar } = await opened.at(-1).solve(PENS, { method: "analogy" });
  expect([answer, source, similar.length]).toEqual([7, "analogy", 3]);
});

test("an analogy recipe trains a reader beside a copy of its tree solver, which recalls from the starter bank", async () => {
  const [tree, model, losses] = [join(folder, "tree"), join(folder, "analogy"), []];
  await train({ extends: "tiny", training: { epochs: 1 } }, { out: tree, threads: 1 });
  const onEvent = (event) => event.event === "step" && losses.push(event.loss);
  await train("tiny-analogy", { from: tree, out: model, threads: 1, onEvent });
  const sum = (some) => some.reduce((total, loss) => total + loss, 0);
  expect(sum(losses.slice(-10))).toBeLessThan(0.7 * sum(losses.slice(0, 10)));
  expect(readFileSync(join(model, "model.json"), "utf8")).toBe(readFileSync(join(tree, "model.json"), "utf8"));
  opened.push(await loadSolver({ model, method: "analogy", threads: 1 }));
  expect((await opened.at(-1).solve(PENS)).similar).toHaveLength(2);
}, 300_000);

describe("fine-tuning", () => {
  test("learns a bank's own rule, and leaves the model that it started from alone", async () => {
    const things = "apples books cards cookies eggs flowers marbles pencils shells stamps stickers toys".split(" ");
    const rows = things.flatMap((thing, i) =>
      ["Tom", "Sara", "Mike", "Joan", "Fred"].map((name, j) => ({
        text: `${name} zorks ${21 + i} ${thing} and ${8 + j} more. What is the toll?`,
        expression: `(${21 + i} + ${8 + j}) * 2`,
      })),
    );
    const [bank, out] = [await bankOf("own.db", rows), join(folder, "tuned")];
    const shipped = readFileSync(join(ROOT, "models/en/model.json"), "utf8");
    const run = await reckoner(["train", "--bank", bank, "--out", out, "--epochs", "1", "--threads", "1", "--json"]);
    const [{ heldOut, general, trainedOn }] = run.rows();
    expect(trainedOn + heldOut.count).toBe(rows.length);
    expect(heldOut.after).toBeGreaterThan(heldOut.before + 0.5);
    expect(general.after).toBeGreaterThan(general.before - 0.1);
    expect(readFileSync(join(ROOT, "models/en/model.json"), "utf8")).toBe(shipped);
    expect((await reckoner(["solve", "小明有45元，用去18元，还剩多少元？", "--model", out])).stdout).toMatch(/45 - 18/);

    const ontoItself = await reckoner(["train", "--bank", bank, "--from", join(out, "zh"), "--out", join(out, "zh")]);
    expect(ontoItself).toMatchObject({ status: 1, stderr: expect.stringContaining("already holds a model") });
  }, 600_000);

  test("needs enough solved problems", async () => {
    const bank = await bankOf("few.db", [{ text: PENS, expression: "12 - 5" }]);
    expect((await reckoner(["train", "--bank", bank, "--out", join(folder, "few")])).stderr).toMatch(
      /needs 20 problems/,
    );
  });
});
