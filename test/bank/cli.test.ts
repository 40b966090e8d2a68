import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reckoner, temporaryFolder } from "../support/cli.js";

const cwd = temporaryFolder();
const bank = (...args: string[]) => reckoner(["bank", ...args], { cwd });
const QUERY = "Ann has 30 sweets and eats 4. How many sweets are left?";

test("a teacher imports, searches, audits, corrects, prints and exports, with the shipped model", async () => {
  const lines = [
    "ID;Question;Working;Answer",
    "1;Tom has 12 pens and gives away 5. How many pens are left?;;7",
    "2;A box holds 6 eggs. How many eggs are in 14 boxes?;6*14;48",
    "3;=Sue has 23 apples and buys 19 more. How many apples does she have now?;23+19;42",
    "4;;;9",
  ];
  writeFileSync(join(cwd, "year3.csv"), lines.join("\r\n"));
  const imported = await bank("import", "a.db", "year3.csv", "--json");
  expect(imported.status).toBe(0);
  expect(imported.rows()).toMatchObject([
    { line: 5, error: expect.any(String) },
    { added: 3, failed: 1 },
  ]);
  expect((await bank("search", "a.db", QUERY, "--json")).rows()[0]).toMatchObject({
    id: "1",
    expression: "12 - 5",
    answer: 7,
    sameStructure: true,
  });

  const audit = await bank("audit", "a.db", "--json", "--out", "audit.csv");
  expect(audit.rows()).toMatchObject([{ id: "2", status: "suspect", key: 48, answer: 84, confidence: 1 }]);
  expect(audit.stderr).toContain("1 suspect, 2 confirmed, 0 could not be checked.");
  expect(readFileSync(join(cwd, "audit.csv"), "utf8").trim().split("\n")).toHaveLength(4);
  expect((await bank("update", "a.db", "2", "--answer", "84")).stdout).toContain("6*14 = 84  (corrected)");

  await bank("worksheet", "a.db", QUERY, "--count", "1", "--out", "sheet.html");
  expect(readFileSync(join(cwd, "sheet.html"), "utf8")).toContain("Tom has 12 pens");
  expect((await bank("export", "a.db", "--format", "csv")).stdout).toContain("'=Sue");
  expect((await bank("remove", "a.db", "3", "--json")).rows()).toEqual([{ removed: 1 }]);
  expect((await bank("stats", "a.db", "--json")).rows()).toMatchObject([{ count: 2 }]);
});

test("a wrong call makes no bank, and shows no password", async () => {
  expect(await bank("stats", "typo.db")).toMatchObject({ status: 1, stderr: expect.stringContaining("no bank") });
  expect((await bank("search", "typo.db")).status).toBe(2);
  const swapped = await bank("import", "typo.db", "postgres://ann:hunter2@127.0.0.1/school");
  expect(swapped).toMatchObject({ status: 1, stderr: expect.not.stringContaining("hunter2") });
  const noCommand = await bank("postgres://ann:hunter2@127.0.0.1/school");
  expect(noCommand).toMatchObject({ status: 2, stderr: expect.not.stringContaining("hunter2") });
  expect(existsSync(join(cwd, "typo.db"))).toBe(false);
});
