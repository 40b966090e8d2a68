import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readRows, writeRecords, writeRows } from "../../src/formats/index.js";
import { collect, fixture, folder, read, recordsAt } from "./files.js";

const RECORDS = [
  { id: "a 1]", text: '=1+1 "二" {x}: 3 < 4 & \\neq\nNext; line', expression: "-3+4", answer: "1", unit: "m" },
  { text: "@A third?", answer: "1/3", extra: { text: "other", original_text: "raw", Note: "'+1", name: "Third" } },
  { text: "Pick", answer: "-4", choices: ["2", "-4"], correctChoice: "B", tolerance: 0.5, hasFigure: true },
  { text: "Pick two", choices: ["a=b", "c", "d"], correctChoice: "AC", reason: "Several options are right." },
  { text: "Colour?", writtenKey: "red", reason: "The key is not a number.", extra: { category: "Art/Paint" } },
  { text: "Unsolved" },
];

describe.each(["jsonl", "json", "csv", "tsv", "csv.gz", "xlsx", "xml", "gift", "zip"])("%s", (extension) => {
  const path = join(folder, `out.${extension}`);

  test("records come back as they went", async () => {
    expect(await writeRecords(path, RECORDS)).toBe(RECORDS.length);
    expect(await recordsAt(path)).toEqual(RECORDS);
  });

  test.each(["moodle.xml", "bank.xlsx"])("so do those of %s", async (name) => {
    const records = await recordsAt(fixture(name));
    await writeRecords(path, records);
    expect(await recordsAt(path)).toEqual(records);
  });

  test("no records make a file that reads as none", async () => {
    await writeRecords(path, []);
    expect(await recordsAt(path)).toEqual([]);
  });
});

test.each(["csv", "tsv", "xlsx"])("any cell survives %s", (extension) => {
  const cell = fc.string({ unit: fc.constantFrom(..."=+-@'\",;\t\n a1<&二😀", "_x0041_") });
  const path = join(folder, `cells.${extension}`);
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.record({ id: fc.constant("1"), a: cell, b: cell }), { minLength: 1 }),
      async (rows) => {
        await writeRows(path, rows);
        expect((await collect(readRows(path))).map((row) => row.fields)).toEqual(rows);
      },
    ),
    { numRuns: 25 },
  );
});

test("a formula stays text, and a late column gets its header", async () => {
  const rows = [{ a: "=1+1", b: -2 }, { c: [1] }];
  await writeRows(join(folder, "a.csv"), rows);
  expect(readFileSync(join(folder, "a.csv"), "utf8")).toBe("\ufeffa,b,c\r\n'=1+1,-2,\r\n,,[1]\r\n");
  await writeRows(join(folder, "a.xlsx"), rows);
  const sheet = strFromU8(unzipSync(readFileSync(join(folder, "a.xlsx")))["xl/worksheets/sheet1.xml"]);
  expect(sheet).toContain('t="inlineStr"><is><t xml:space="preserve">=1+1<');
});

test.each([
  ["xml", "<text>12</text>", "<text>13</text>"],
  ["gift", "{#12", "{#13"],
])("a key edited in exported %s wins over the notes", async (extension, before, after) => {
  const path = join(folder, `edited.${extension}`);
  await writeRecords(path, [{ text: "Q", expression: "3*4", answer: "12" }]);
  const edited = readFileSync(path, "utf8").replace(before, after);
  expect(await read(`edited.${extension}`, edited)).toEqual([{ text: "Q", expression: "3*4", answer: "13" }]);
});

test.each(["jsonl", "xlsx"])("a failed write of %s leaves the old file and nothing else", async (extension) => {
  const own = join(folder, extension);
  const path = join(own, `kept.${extension}`);
  mkdirSync(own);
  writeFileSync(path, "old");
  function* failing() {
    yield { text: "a" };
    throw new Error("The source broke.");
  }
  await expect(writeRecords(path, failing())).rejects.toThrow("The source broke.");
  expect([readdirSync(own), readFileSync(path, "utf8")]).toEqual([[`kept.${extension}`], "old"]);
});

test("a target that cannot be written is explained", async () => {
  await expect(writeRows(join(folder, "no/a.csv"), [])).rejects.toThrow(/Cannot write.*no such file or folder/);
  await expect(writeRows(folder, [], { format: "csv" })).rejects.toThrow(/is a folder/);
  await expect(writeRows(join(folder, "a.doc"), [])).rejects.toThrow(/The formats are/);
});
