import { readFileSync } from "node:fs";
import { gzipSync, strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { concat } from "../../src/formats/bytes.js";
import { encodeRecords, readRecords } from "../../src/formats/index.js";
import { readFile } from "../../src/web/site/read-file.js";
import { collect, fixture } from "../formats/files.js";

const read = async (name, bytes) => collect(readFile(name, bytes));

test.each(["bank.xlsx", "bank.gift", "moodle.xml"])("%s reads as it does in Node", async (name) => {
  const rows = await read(name, new Uint8Array(readFileSync(fixture(name))));
  expect(rows.length).toBeGreaterThan(2);
  expect(rows).toEqual(await collect(readRecords(fixture(name))));
});

test("a QTI package is unzipped", async () => {
  const record = { id: "q1", text: "What is 12 times 7?", answer: "84" };
  const bytes = concat(await collect(encodeRecords("qti", [record])));
  expect(await read("bank.zip", bytes)).toMatchObject([{ record }]);
});

test("a file with any other fault names it", async () => {
  const workbook = new Uint8Array(readFileSync(fixture("bank.xlsx")));
  await expect(read("a.xlsx", workbook.subarray(0, 900))).rejects.toThrow("a.xlsx is a damaged or incomplete zip");
  await expect(read("a.pdf", strToU8("%PDF-1.7\n"))).rejects.toThrow("a.pdf is a PDF");
  await expect(read("a.csv.gz", gzipSync(strToU8("question\n")))).rejects.toThrow("Unpack it first");
});

test("an entry that claims to be enormous is refused before it is unpacked", async () => {
  const zip = zipSync({ "xl/workbook.xml": strToU8("<workbook/>") }, { level: 0 });
  const directory = Buffer.from(zip).indexOf("PK\x01\x02", 0, "latin1");
  new DataView(zip.buffer).setUint32(directory + 24, 2 ** 31, true);
  await expect(read("a.xlsx", zip)).rejects.toMatchObject({ code: "limit" });
});
