import { describe, expect, test } from "vitest";
import { readRecords, readRows } from "../../src/formats/index.js";
import { collect, file, fixture, read } from "./files.js";

const CSV = 'ID,Question,Answer,Topic\n1,"Ann has 2, Bo 3.\nHow many?",5,sums\n';
const RECORD = { id: "1", text: "Ann has 2, Bo 3.\nHow many?", answer: "5", extra: { Topic: "sums" } };

test.each([
  ["plain", CSV],
  ["a mark and CRLF", `\ufeff${CSV.replaceAll("\n", "\r\n")}`],
  ["CR", CSV.replaceAll("\n", "\r")],
  ["UTF-16", Buffer.from(`\ufeff${CSV}`, "utf16le")],
  ["UTF-16, big-endian", Buffer.from(CSV, "utf16le").swap16()],
  ["semicolons", `sep=;\n${CSV.replace(/,(?! )/g, ";")}`],
  ["tabs", CSV.replace(/,(?! )/g, "\t")],
  ["titles and empty rows", `Questions,,,\n\nYear 4, spring\n${CSV},,,\n\n`],
  ["a repeated header", `${CSV}ID,Question,Answer,Topic\n`],
])("a table with %s", async (_, content) => expect(await read("a.csv", content)).toEqual([RECORD]));

test("GBK and Windows-1252 are told from UTF-8, even after many ASCII rows", async () => {
  const gbk = Buffer.from("cce2c4bf2cb4f0b0b80ad2bbb9b2b6e0c9d92c35d4aa0a", "hex");
  expect(await read("gbk.csv", gbk)).toEqual([{ text: "一共多少", answer: "5", unit: "元" }]);
  const late = Buffer.from(`text\n${"a".repeat(70_000)}\nZo\xeb\x92s \xa35 and \x806\n`, "latin1");
  expect((await read("late.csv", late))[1]).toEqual({ text: "Zoë’s £5 and €6" });
});

test("a damaged row spares the others", async () => {
  const start = Buffer.from('text,answer\n"open,1\n一二三四五,2\n"c",3\nd, e,4\n');
  expect(await read("a.csv", Buffer.concat([start, Buffer.from('\xff,5\n"Two" and 5" nails,6', "latin1")]))).toEqual([
    expect.stringMatching(/^2: A quote/),
    { text: "一二三四五", answer: "2" },
    { text: "c", answer: "3" },
    expect.stringMatching(/^5: This row has 3 cells and the header has 2/),
    expect.stringMatching(/^6: .*encoding/),
    { text: '"Two" and 5" nails', answer: "6" },
  ]);
});

test("columns can be named, and a missing one is explained", async () => {
  const csv = "Aufgabe;Lösung\nWie viel?;3,5\nUnd?;1,250\n";
  const columns = { text: "aufgabe", answer: "Lösung" };
  const [first, second] = await read("a.csv", csv, { columns });
  expect(first).toEqual({ text: "Wie viel?", answer: "3.5" });
  expect(second.reason).toMatch(/may be 1250 or 1.250/);
  expect((await read("a.csv", csv, { columns, decimal: "," }))[1].answer).toBe("1.250");
  await expect(read("a.csv", csv)).rejects.toThrow(/no header with a "text" column.*"Aufgabe", "Lösung"/);
  await expect(read("a.csv", csv, { columns: { text: "Frage" } })).rejects.toThrow(/no column named "Frage"/);
  await expect(read("a.csv", csv, { columns: { txt: "Aufgabe" } })).rejects.toThrow(/not a field/);
});

test("under one column, commas belong to the problem", async () => {
  expect(await read("a.csv", "Question\nAnn has 2, Bo 3.\n")).toEqual([{ text: "Ann has 2, Bo 3." }]);
});

describe("grading files", () => {
  const rows = (csv) => collect(readRows(file("marks.csv", csv), { kind: "grading" }));

  test.each(["Student,Correct answer,Answer", "Name,Answer,Response", "姓名,标准答案,学生答案"])(
    "%s",
    async (header) => {
      expect(await rows(`${header},Class\nA,3*4,,4b`)).toEqual([
        { line: 2, fields: { pupil: "A", key: "3*4", response: "", Class: "4b" } },
      ]);
    },
  );

  test("a date is not marked as a subtraction", async () => {
    expect((await rows("key,response\n1/2,2026-01-02"))[0].error).toMatch(/response is a date.*1\/2 or 2\/1/);
  });
});

test("a workbook is read as its owner sees it", async () => {
  const warnings = [];
  const rows = await collect(readRecords(fixture("bank.xlsx"), { onWarning: (text) => warnings.push(text) }));
  expect(rows.map(({ part, line, record }) => [part, line, record.id, record.answer])).toEqual([
    ["Year 4", 4, "001", "48"],
    ["Year 4", 5, "002", "25%"],
    ["Year 4", 6, "003", "1/3"],
    ["Year 4", 8, "004", "1/2"],
    ["Year 4", 9, "005", undefined],
    ["Year 4", 10, "006", "0.3"],
    ["Year 4", 11, "007", "25"],
    ["Year 4", 12, "008", "6"],
    ["五年级", 2, undefined, "18"],
  ]);
  expect(rows[4].record.reason).toMatch(/is a date.*3\/4 or 4\/3/);
  expect(rows[6].record.text).toBe("What is 5²?");
  expect(rows.filter((row) => row.record.hasFigure).map((row) => row.line)).toEqual([12]);
  expect(warnings).toEqual([expect.stringContaining('"Notes"')]);
  expect(await collect(readRecords(fixture("bank.xlsx"), { sheet: "Old" }))).toHaveLength(1);
});

test.each(["", ";;", '"'])("the delimiter %j is refused", async (delimiter) => {
  await expect(collect(readRecords(file("a.csv", CSV), { delimiter }))).rejects.toThrow(/must be one character/);
});
