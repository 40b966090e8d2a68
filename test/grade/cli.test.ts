import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { reckoner, temporaryFolder } from "../support/cli.js";

const folder = temporaryFolder();
const CLASS = fileURLToPath(new URL("fixtures/class.csv", import.meta.url));
const KEY = "360/20*15";

test("compare prints the differences", async () => {
  const args = ["compare", "13*(10+3)+40", "13*(10+3)-40"];
  expect((await reckoner(args)).stdout).toContain("- 40 is added; the key subtracts it");
  expect((await reckoner([...args, "--json"])).rows()).toMatchObject([{ sameValue: false, equivalent: false }]);
});

test("a wrong pupil is work done", async () => {
  const { status, stdout } = await reckoner(["grade", "--key", KEY, "--response", "360÷20=16, 16×15=240"]);
  expect(status).toBe(0);
  expect(stdout.split("\n").slice(0, 4)).toEqual([
    "Not correct, credit 0.75",
    "Read as   240",
    "Method    same",
    "Slip      arithmetic, line 1: 360÷20=16",
  ]);
});

test("options reach the grader", async () => {
  const { rows } = await reckoner([
    "grade",
    "--key",
    "1.26",
    "--response",
    "1,250",
    "--decimal-comma",
    "--tolerance",
    "1%",
    "--json",
  ]);
  expect(rows()).toMatchObject([{ correct: true, readAs: "1.25" }]);
});

test("hint prints the nudge", async () => {
  const { stdout } = await reckoner(["hint", "--key", KEY, "--working", "360/20=18", "--level", "3"]);
  expect(stdout).toBe("Work out 18 × 15.\n");
});

test.each([
  [["grade", "--key", "1"], 2, "--response or --file"],
  [["grade", "--response", "1"], 2, "--key"],
  [["grade", "--key", "1", "--response", "1", "--tolerance", "lots"], 2, "0.01"],
  [["hint", "--key", "1+2", "--level", "4"], 2, "1, 2, 3"],
  [["grade", "--key", "13*(10+", "--response", "1"], 1, "13*(10+▸"],
  [["compare", "9^9^9", "1"], 1, "10,000 digits"],
])("%j fails with status %i", async (args, status, words) => {
  expect(await reckoner(args)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(words) });
});

describe("a key from the solver", () => {
  const problem = "What is 12 × 3 + 4?";

  test("is named in the grade, with its confidence", async () => {
    const { rows } = await reckoner(["grade", "--problem", problem, "--response", "12×3=36, 36+4=40", "--json"]);
    expect(rows()).toMatchObject([
      { correct: true, method: "same", key: "12 * 3 + 4", keySource: "solver", keyConfidence: 1 },
    ]);
  });

  test("is kept out of a hint", async () => {
    const [row] = (await reckoner(["hint", "--problem", problem, "--level", "3", "--json"])).rows();
    expect(row).toMatchObject({ text: "Work out 12 × 3.", keySource: "solver", keyConfidence: 1 });
    expect(row).not.toHaveProperty("key");
  });

  test("is an error when the problem is declined", async () => {
    const result = await reckoner(["grade", "--problem", "How many pens has Tom?", "--response", "3"]);
    expect(result).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("The text has no numbers."),
    });
  });
});

describe("a class", () => {
  test("is marked row by row", async () => {
    const rows = (await reckoner(["grade", "--file", CLASS, "--json"])).rows();
    expect(rows.map(({ pupil, credit }) => `${pupil} ${credit}`)).toEqual([
      "P1 1",
      "P2 0.25",
      "P3 0.25",
      "P4 0.75",
      "P5 0",
      "P1 1",
      "P2 0",
    ]);
  });

  test("has its commonest mistakes summed up for each problem", async () => {
    const [boats, money] = (await reckoner(["grade", "--file", CLASS, "--summary", "--json"])).rows();
    expect(boats).toMatchObject({ key: KEY, responses: 5, correct: 1, meanCredit: 0.45 });
    expect(boats.mistakes.map(({ code, count }) => `${count} ${code}`)).toEqual([
      "2 wrong-operator",
      "1 arithmetic",
      "1 blank",
    ]);
    expect(money).toMatchObject({ key: "$0.75", responses: 2, mistakes: [{ code: "wrong-unit", count: 1 }] });
    expect((await reckoner(["grade", "--file", CLASS])).stdout).toContain(
      `Key ${KEY}: 1 of 5 correct, mean credit 0.45`,
    );
  });

  test("goes on past bad rows", async () => {
    const input = [
      '{"id":"a","key":"2+","response":"2"}',
      "{oops",
      '{"id":"c","response":"2"}',
      '{"id":"d","key":"2"}',
      '{"id":"e","key":2,"response":2.05,"tolerance":0.1}',
      '{"id":"f","problem":"What is 6 × 7?","response":"42"}',
      '{"id":"g","key":"B","choices":["10","12"],"response":"b"}',
    ].join("\n");
    const { status, stderr, rows } = await reckoner(["grade", "--file", "-", "--json"], { input });
    expect(status).toBe(0);
    expect(stderr).toContain("4 rows could not be marked.");
    expect(rows()).toMatchObject([
      { id: "a", line: 1, error: expect.stringContaining("Cannot use the key") },
      { line: 2, error: expect.any(String) },
      { id: "c", error: expect.stringContaining("no key") },
      { id: "d", error: expect.stringContaining("no response") },
      { id: "e", correct: true },
      { id: "f", correct: true, keySource: "solver" },
      { id: "g", correct: true, readAs: "12" },
    ]);
  });

  test("may share one key, and its text cannot drive the terminal", async () => {
    const file = join(folder, "one-key.csv");
    writeFileSync(file, "pupil,Antwort\nP\u001b[2J1,270\n");
    const { stdout } = await reckoner(["grade", "--file", file, "--key", KEY, "--column", "response=Antwort"]);
    expect(stdout.split("\n")[0]).toBe("P [2J1: correct, credit 1, read as 270. Correct.");
  });
});
