import { PassThrough } from "node:stream";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { readRecords } from "../../src/formats/index.js";
import { readJsonDocument } from "../../src/formats/json.js";
import { collect, folder, read, recordsAt } from "./files.js";

afterEach(() => vi.restoreAllMocks());

const ROWS = [
  { id: "1", text: 'A "]" and a {', answer: "3" },
  { id: "2", text: "小明有5个" },
];

test.each([
  ["lines.jsonl", ROWS.map((row) => JSON.stringify(row)).join("\r\n\r\n")],
  ["lines.json", ROWS.map((row) => JSON.stringify(row)).join("\n")],
  ["list.json", JSON.stringify(ROWS)],
  ["list.jsonl", JSON.stringify(ROWS, null, 2)],
  ["objects.json", ROWS.map((row) => JSON.stringify(row, null, 2)).join("\n")],
  ["wrapped.json", JSON.stringify({ title: "x", questions: ROWS, tags: ["a"] }, null, 1)],
  ["wrapped-flat.json", JSON.stringify({ problems: ROWS })],
  ["packed", gzipSync(JSON.stringify(ROWS))],
  ["wide.json", Buffer.from(JSON.stringify(ROWS), "utf16le")],
])("reads %s", async (name, content) => expect(await read(name, content)).toEqual(ROWS));

test("a document reads the same however it is cut into pieces", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.record({ text: fc.string(), list: fc.array(fc.array(fc.string())) })),
      fc.integer({ min: 1, max: 9 }),
      async (rows, size) => {
        const json = JSON.stringify({ data: rows }, null, 1);
        const pieces = json.match(new RegExp(`.{1,${size}}`, "gs"));
        expect((await collect(readJsonDocument(pieces))).map((row) => row.fields)).toEqual(rows);
      },
    ),
  ));

test("a bad row is named by its line and stops nothing", async () => {
  const lines = ['{"text": "a', "[1]", '{"text": 5}', '{"id": 3}', `"${"x".repeat(2 ** 21)}"`, '{"text": ""}'];
  expect(await read("bad.jsonl", lines.join("\n"))).toEqual([
    expect.stringMatching(/^1: .*not valid JSON/),
    "2: A row must be a JSON object, and this is a list.",
    "3: The text must be a string, and this is 5.",
    '4: This row has no "text" field, only id.',
    "5: A row may have at most 1,048,576 characters.",
    { text: "" },
  ]);
  expect(await read("bad.json", '[\n{"text": oops},\n7,\n"plain",\n{"text": "cut')).toEqual([
    expect.stringMatching(/^2: .*not valid JSON/),
    "3: A row must be a JSON object, and this is a number.",
    { text: "plain" },
    expect.stringMatching(/^5: .*cut short/),
  ]);
});

test("long whole numbers keep every digit", async () => {
  expect(await read("long.jsonl", '{"id": 12345678901234567891, "text": "a", "answer": 1e-7}')).toEqual([
    { id: "12345678901234567891", text: "a", answer: "0.0000001" },
  ]);
});

test("plain text is a problem a line", async () => {
  expect(await read("a.txt", "Ann has 2, Bo has 3. How many?\n\n[1] 一共多少？\n")).toEqual([
    { text: "Ann has 2, Bo has 3. How many?" },
    { text: "[1] 一共多少？" },
  ]);
  expect(await read("empty.csv", "")).toEqual([]);
});

test.each(['{"text":"一"}\n', "一\n", "id,text\n,一\n"])("standard input answers %j before it ends", async (sent) => {
  const input = new PassThrough();
  vi.spyOn(process, "stdin", "get").mockReturnValue(input);
  const rows = readRecords("-");
  input.write(sent);
  expect((await rows.next()).value.record).toEqual({ text: "一" });
  input.end();
  expect((await rows.next()).done).toBe(true);
});

test("a file that cannot be read at all is one error", async () => {
  await expect(recordsAt(`${folder}/none.csv`)).rejects.toThrow(/no such file/);
  await expect(recordsAt(folder)).rejects.toThrow(/is a folder/);
  await expect(read("a.jsonl", Buffer.from([0x89, 0x50, 0, 0, 0, 1, 2, 3]))).rejects.toThrow(/binary file/);
  await expect(read("a.pdf", "%PDF-1.7\n")).rejects.toThrow(/is a PDF/);
  await expect(read("a.xls", Buffer.from("d0cf11e0a1b11ae1", "hex"))).rejects.toThrow(/Save it as .xlsx/);
  await expect(read("a.gz", gzipSync("abc\n".repeat(99)).subarray(0, 20))).rejects.toThrow(/cut short/);
});

test.each(['{"text": "b"', '{"text": "b", "tags": [1}'])("the open row %s spoils no other", async (open) => {
  expect(await read("open.json", `[{"text": "a"},\n${open},\n{"text": "c", "more": {"n": [{}]}}]`)).toMatchObject([
    { text: "a" },
    expect.stringMatching(/^2: .*never closed/),
    { text: "c" },
  ]);
});
