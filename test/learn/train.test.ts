import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { loadSolver, train } from "../../src/index.js";
import { CHECKPOINT_FILE, readCheckpoint } from "../../src/learn/checkpoint.js";
import { readRecipe } from "../../src/learn/recipe.js";
import { ROOT, reckoner, start, temporaryFolder } from "../support/cli.js";

const folder = temporaryFolder();
const tiny = JSON.parse(readFileSync(join(ROOT, "recipes/tiny.json"), "utf8"));
const brief = {
  ...tiny,
  data: { train: [{ generate: 200, steps: 1 }], validation: [{ generate: 20, steps: 1 }] },
  training: { ...tiny.training, epochs: 2, dropout: 0.1, checkpointSeconds: 0 },
};

function saved(name: string, content: unknown) {
  writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  return join(folder, name);
}

describe("the tiny recipe", () => {
  const out = join(folder, "tiny");
  let run: Awaited<ReturnType<typeof reckoner>>;
  beforeAll(async () => {
    run = await reckoner(["train", "tiny", "--out", out, "--threads", "1", "--json"]);
  });

  test("learns, and shows its progress on standard error", () => {
    expect(run.status).toBe(0);
    expect(run.rows()[0].accuracy).toBeGreaterThan(0.5);
    expect(run.stderr).toMatch(/left \| step \d+/);
    expect(run.stderr).toMatch(/Epoch 1: loss [\d.]+, validation/);
  });

  test("leaves a model that solves its own language and declines the other", async () => {
    const solver = await loadSolver({ model: out, minConfidence: 0 });
    expect((await solver.solve("Tom had 12 pens. He lost 5 pens. How many pens does he have left?")).answer).toBe(7);
    expect((await solver.solve("小明有12支笔，丢了5支，还剩几支？")).reasonCode).toBe("no-model");
  });

  test("can be gone on from, in int8", async () => {
    const firstLoss = async (name, from) => {
      const losses = [];
      const onEvent = (event) => event.event === "step" && losses.push(event.loss);
      await train(
        { ...brief, training: { ...brief.training, epochs: 0.05 } },
        { out: join(folder, name), from, threads: 1, onEvent },
      );
      return losses[0];
    };
    expect(await firstLoss("warm", out)).toBeLessThan((await firstLoss("cold")) / 3);
  });

  test("is never overwritten", async () => {
    await expect(train("tiny", { out })).rejects.toThrow(/already holds a run. Add --resume/);
    await expect(train("tiny", { out: join(out, "float32"), resume: true })).rejects.toThrow(/already holds a model/);
    await expect(train({ ...tiny, language: "zh" }, { out, resume: true })).rejects.toThrow(/another "language"/);
  });
});

test.each(["SIGKILL", "SIGINT"])("after %s, a resumed run ends with the weights of an unbroken one", async (signal) => {
  const args = (name) => [
    "train",
    saved("brief.json", brief),
    "--out",
    join(folder, name),
    "--threads",
    "1",
    "--resume",
  ];
  const checkpoint = join(folder, signal, CHECKPOINT_FILE);
  const child = start(args(signal));
  await vi.waitUntil(() => existsSync(checkpoint), { timeout: 60_000, interval: 5 });
  child.kill(signal);
  await once(child, "close");
  expect((await readCheckpoint(checkpoint)).position.epoch).toBeLessThan(2);

  for (const name of [signal, "unbroken"]) expect((await reckoner(args(name))).status).toBe(0);
  const [resumed, unbroken] = await Promise.all(
    [signal, "unbroken"].map((name) => readCheckpoint(join(folder, name, CHECKPOINT_FILE))),
  );
  expect(resumed.position.step).toBe(unbroken.position.step);
  expect(isDeepStrictEqual(resumed.weights, unbroken.weights)).toBe(true);
});

test("each problem left out is reported with its reason, twins of test problems among them", async () => {
  const lines = (...rows) => rows.map((row) => JSON.stringify(row)).join("\n");
  saved("test.jsonl", lines({ text: "Ann has 1 cat and 2 dogs. How many pets?", answer: "3" }));
  saved(
    "mine.jsonl",
    `${lines(
      { id: "good", text: "Bo has 5 hats and 6 caps. How many in all?", expression: "5+6" },
      { id: "twin", text: "Ann has 8 cat and 9 dogs. How many pets?", expression: "8+9" },
      { id: "key", text: "Cy has 5 figs and eats 3. How many are left?", expression: "5-3", answer: "4" },
    )}\n{broken`,
  );
  const data = { ...brief.data, train: [{ file: "mine.jsonl" }], exclude: ["test.jsonl"] };
  await train({ ...brief, data }, { out: join(folder, "report"), data: folder, threads: 1 });
  const report = readFileSync(join(folder, "report/left-out.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(report.map(({ id, code }) => `${id}: ${code}`)).toEqual(["line 4: bad-row", "twin: twin", "key: wrong-key"]);
});

test("a faulty recipe or checkpoint is refused by the name of its fault", async () => {
  await expect(readRecipe(saved("typo.json", { ...tiny, training: { epoks: 1 } }))).rejects.toThrow(
    /training: Unrecognized key: "epoks"/,
  );
  await expect(readRecipe(saved("range.json", { ...tiny, training: { dropout: 2 } }))).rejects.toThrow(
    /training\.dropout/,
  );
  await expect(readRecipe(saved("text.json", "{"))).rejects.toThrow(/Cannot read the recipe/);
  await expect(readRecipe("nothing")).rejects.toThrow(/There is no recipe nothing.*tiny/);
  await expect(train("zh", { out: join(folder, "none") })).rejects.toThrow(/needs --data DIR/);
  await expect(readCheckpoint(saved("cut.safetensors", "12345678 cut"))).rejects.toThrow(/Cannot resume from/);
});
