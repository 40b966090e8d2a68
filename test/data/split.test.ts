import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkFiles } from "../../src/learn/data/check.js";
import { searchExpression } from "../../src/learn/data/search-expression.js";
import { splitFile } from "../../src/learn/data/split.js";
import { compare, rational } from "../../src/math/index.js";
import { fileMaker } from "../score/helpers.js";
import { reckoner } from "../support/cli.js";

describe("the search for an expression", () => {
  it.each([
    ["Bo has 9 cups and loses 4. How many are left?", "5", "9-4"],
    ["20 boats earn $360. How much do 15 earn?", "270", "360/20*15"],
    ["A $80 coat is 15% off. What does it cost?", "68", "80*(1-15%)"],
    ["Ann, who is 31, has 9 pens and gets 4. How many now?", "13", "9+4"],
    ["How many days are in 3 weeks?", "21", "3*7"],
    ["Share 1 pie among 3. How much each?", "0.3333", "1/3"],
    ["It is 3 degrees and falls by 8. What is it now?", "-5", "3-8"],
    ["一袋米24千克，吃了(3/8)，还剩多少千克？", "15", "24*(1-3/8)"],
  ])("finds the method of: %s", (text, key, method) => {
    const search = searchExpression(text, rational(key));
    expect(search.status === "found" && compare(search.expression, method).equivalent).toBe(true);
  });

  it.each([
    ["There are 2 bags of 2 figs. How many figs?", "4", "ambiguous"],
    ["Bo has 8 cups and loses 4. How many are left?", "4", "ambiguous"],
    ["5 boats earn $20. What do 4 earn?", "16", "ambiguous"],
    ["Bo has 3 cats. How many legs?", "12", "not-found"],
    [`Add ${Array.from({ length: 20 }, (_, at) => at + 2).join(" and ")}.`, "230", "too-many"],
  ])("gives none for: %s", (text, key, status) => {
    expect(searchExpression(text, rational(key))).toEqual({ status });
  });

  it("stops at its budget, however many operators are allowed", () => {
    const text = "Use 3, 11, 19, 23, 37, 41, 53 and 67.";
    expect(searchExpression(text, rational("123456789123"), 1e9)).toEqual({ status: "too-many" });
  });
});

describe("data split", () => {
  const { folder, save } = fileMaker();
  const things = "pens cups figs hats nuts toys maps keys jars eggs pots mugs caps bags rugs pins pies fans nets logs";
  const rows = things.split(" ").flatMap((thing, at) =>
    [13, 29].map((had) => ({
      id: `${thing} ${had}`,
      question: `Ann has ${had} ${thing} and gets ${at + 30}. How many now?`,
      answer: had + at + 30,
    })),
  );
  const others = [
    { question: "Who is taller?", answer: "Ann" },
    { question: "小明有3个苹果，又买了4个，一共有多少个？", answer: 7 },
  ];
  const file = save("mine.jsonl", [...rows, ...others]);
  const read = (out: string, name: string) =>
    readFileSync(join(folder, out, `${name}.jsonl`), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  it("keeps twins together, loses no row, and writes a recipe that can use what it found", async () => {
    const out = join(folder, "a");
    const [result] = (await reckoner(["data", "split", file, "--out", out, "--json"])).rows();
    expect(result).toMatchObject({ train: 32, validation: 4, test: 4, leftOut: 2, expressions: { found: 32 } });
    expect(read("a", "left-out").map(({ reason }) => reason)).toEqual([
      "The key is not a number.",
      "The text is not in English.",
    ]);
    const splits = ["train", "validation", "test"].map((name) => join(out, `${name}.jsonl`));
    const checks = await checkFiles(splits, { recipe: result.recipe });
    expect(checks.map(({ usable, noExpression }) => [usable, noExpression])).toEqual([
      [32, 0],
      [0, 4],
      [0, 4],
    ]);
    expect(checks.flatMap(({ twinsAcross }) => twinsAcross.map(({ count }) => count))).toEqual(Array(6).fill(0));
    await expect(splitFile(file, { out })).rejects.toThrow(/not empty/);
  });

  it("follows the seed, and not the order of the rows", async () => {
    const tested = async (out: string, source: string, seed: number) => {
      await splitFile(source, { out: join(folder, out), seed });
      return read(out, "test")
        .map(({ id }) => id)
        .sort();
    };
    const first = await tested("b", file, 7);
    expect(await tested("c", save("reversed.jsonl", rows.toReversed()), 7)).toEqual(first);
    expect(await tested("d", file, 8)).not.toEqual(first);
  });

  it("refuses a file that is one group of twins, and shares that leave no training data", async () => {
    const out = join(folder, "e");
    await expect(splitFile(save("twins.jsonl", rows.slice(0, 2)), { out })).rejects.toThrow(/split would be empty/);
    expect((await reckoner(["data", "split", file, "--out", out, "--test", "0.9"])).status).toBe(2);
  });
});
