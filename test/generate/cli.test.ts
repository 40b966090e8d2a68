import { join } from "node:path";
import { expect, test } from "vitest";
import { readRecords } from "../../src/formats/index.js";
import { generateProblems } from "../../src/learn/generate/index.js";
import { reckoner, temporaryFolder } from "../support/cli.js";

const folder = temporaryFolder();
const FLAGS = "generate --topic sharing --steps 2 --language zh --seed 8 --count 2".split(" ");
const [first, second] = generateProblems({ language: "zh", seed: 8, topic: "sharing", steps: 2 });

test("prints numbered problems with their keys", async () => {
  const { status, stdout } = await reckoner(FLAGS);
  expect(status).toBe(0);
  expect(stdout).toBe(
    `1. ${first.text}\n   ${first.expression} = ${first.answer}\n2. ${second.text}\n   ${second.expression} = ${second.answer}\n`,
  );
});

test("--json prints the library's problems", async () => {
  expect((await reckoner([...FLAGS, "--json"])).rows()).toEqual([first, second]);
});

test("--out writes a file that reads back", async () => {
  const file = join(folder, "practice.csv");
  expect((await reckoner([...FLAGS, "--out", file, "--json"])).rows()).toEqual([{ file, problems: 2 }]);
  const rows = [];
  for await (const row of readRecords(file)) rows.push(row);
  expect(rows).toMatchObject(
    [first, second].map(({ id, text, expression, answer }) => ({ record: { id, text, expression, answer } })),
  );
});

test.each([
  ["--topic calculus", "Allowed choices are change"],
  ["--topic time --steps 3", "Choose from 1."],
  ["--count 0", "at least 1"],
])("%s is a wrong call", async (flags, message) => {
  const { status, stdout, stderr } = await reckoner(["generate", ...flags.split(" ")]);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
});
