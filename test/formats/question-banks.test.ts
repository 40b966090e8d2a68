import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { fixture, read, recordsAt } from "./files.js";

test("Moodle XML", async () => {
  const extra = { category: "Year 4" };
  expect(await recordsAt(fixture("moodle.xml"))).toEqual([
    {
      id: "m1",
      text: "A rope of 9 m is cut in 2.\nHow long is each piece?",
      answer: "4.5",
      unit: "m",
      tolerance: 0.1,
      extra: { ...extra, name: "Rope" },
    },
    {
      text: "What part is shaded?",
      answer: "3/4",
      choices: ["1/2", "\\(\\frac{3}{4}\\)"],
      correctChoice: "B",
      hasFigure: true,
      extra,
    },
    { text: "3 bags of 5 pears hold ____ pears.", answer: "15", extra },
    { text: "Which shape has 3 sides?", writtenKey: "triangle", reason: "The key is not a number.", extra },
    { text: "Explain rounding.", reason: "This is an open question, with no key.", extra },
    { text: "Add {a} and {b}.", reason: "A calculated question has no single numeric key.", extra },
  ]);
});

test("GIFT, under any name", async () => {
  expect(await read("gift.txt", readFileSync(fixture("bank.gift")))).toMatchObject([
    {
      id: "g1",
      text: "Red and blue are mixed 1:2 = 3 parts.\nHow much red is in 12 l?",
      answer: "4",
      tolerance: 0.5,
      extra: { name: "Paint", category: "Year 4", feedback: "Divide by 3.", tags: ["ratio"] },
    },
    { answer: "5", tolerance: 1 },
    { text: "What is \\frac{1}{2} of 8?", answer: "4", choices: ["2", "4", "16"] },
    { text: "A week has ____ days.", answer: "7" },
    { writtenKey: "false" },
    { reason: expect.stringContaining("matching") },
    expect.stringMatching(/^21: A brace/),
    { text: "What is 2 = 1 + ?", answer: "1" },
  ]);
});

const manifest = (type, ...files) =>
  strToU8(`<manifest>${files.map((href) => `<resource type="${type}" href="${href}"/>`).join("")}</manifest>`);

test("QTI, alone or in a package with a file missing", async () => {
  const item = {
    id: "q7",
    text: "Take \\frac{3}{4} of 8 cakes. That is ____ cakes.",
    answer: "6",
    tolerance: 0.6,
    extra: { name: "Cake" },
  };
  expect(await recordsAt(fixture("item.xml"))).toEqual([item]);
  const zip = zipSync({
    "p/imsmanifest.xml": manifest("imsqti_item_xmlv2p1", "../../gone.xml", "an%20item.xml"),
    "p/an item.xml": readFileSync(fixture("item.xml")),
  });
  expect(await read("a.zip", zip)).toEqual([expect.stringContaining("gone.xml"), item]);
});

test("an unclosed question spares the next, and a file cut short says so", async () => {
  const question = '<question type="essay"><questiontext><text>Why?</text></questiontext>';
  expect(await read("a.xml", `<quiz>\n${question}\n${question}</question>\n${question}`)).toMatchObject([
    "2: This <question> is never closed.",
    { text: "Why?" },
    "4: This <question> is never closed.",
  ]);
  expect((await read("a.xml", `<quiz>${question}</question>`))[1]).toMatch(/cut short/);
});

test("XML and archives are bounded", async () => {
  await expect(read("a.xml", '<!DOCTYPE q [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><quiz>&b;</quiz>')).rejects.toThrow(
    /entities/,
  );
  await expect(read("a.xml", `<quiz>${"<a>".repeat(9999)}`)).rejects.toThrow(/nesting/);
  const stating = (size) => {
    const zip = Buffer.from(zipSync({ "imsmanifest.xml": new Uint8Array(100_000).fill(32) }));
    zip.writeUInt32LE(size, zip.indexOf("PK\x01\x02") + 24);
    return zip;
  };
  await expect(read("a.zip", stating(2 ** 31))).rejects.toThrow(/at most 1,073,741,824 bytes/);
  await expect(read("a.zip", stating(10))).rejects.toThrow(/damaged/);
});

test("files of a neighbouring kind are named", async () => {
  await expect(read("a.zip", zipSync({ "imsmanifest.xml": manifest("imsqti_xmlv1p2", "a") }))).rejects.toThrow(
    /QTI 1.2/,
  );
  await expect(read("a.docx", zipSync({ "word/document.xml": strToU8("") }))).rejects.toThrow(/Word document/);
  await expect(read("a.xlsx", readFileSync(fixture("bank.xlsx")).subarray(0, 999))).rejects.toThrow(/incomplete/);
  await expect(read("a.xml", "<html><p>Hi</p></html>")).rejects.toThrow(/root <html>/);
});
