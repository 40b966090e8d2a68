import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { reckoner, start } from "../support/cli.js";
import { csv, manyProblems, PROBLEMS } from "./fixtures.js";
import { testStores } from "./stores.js";

const HEADER = "id,question,answer";
const SHEEP = "A farmer has 52 sheep and sells 17. How many sheep are left?";
const STORE_ONLY = { index: false, recover: false };

describe.each(testStores())("$name", ({ open, fresh, connect, folder }) => {
  function saved({ name, bytes }) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
    return path;
  }

  test("a mixed file goes in whole, a bad row is named, and a second import adds nothing", async () => {
    const bank = await open();
    const file = csv(
      "mixed.csv",
      "question,answer,A,B,topic",
      `${SHEEP},35,,,farm`,
      "What is 3 + 4?,B,6,7,",
      "Name the capital of France.,Paris,,,",
      ",12,,,",
      "Draw a square.,,,,",
    );
    const report = await bank.import(file, STORE_ONLY);
    expect(report).toMatchObject({ added: 4, failed: 1, withoutKey: 2, notices: [{ kind: "failed", line: 5 }] });
    expect((await bank.list()).rows).toMatchObject([
      { text: SHEEP, answer: "35", language: "en", extra: { topic: "farm" }, source: { file: "mixed.csv", line: 2 } },
      { answer: "7", choices: ["6", "7"], correctChoice: "B" },
      { writtenKey: "Paris", reason: "The key is not a number." },
      { reason: "There is no key." },
    ]);
    expect(await bank.import(file, STORE_ONLY)).toMatchObject({ added: 0, updated: 0, unchanged: 4 });
  });

  test("an import undoes no correction or removal unless it is told to", async () => {
    const bank = await open();
    const file = csv("a.csv", HEADER, `1,${SHEEP},53`, "2,What is 2 + 2?,4");
    await bank.import(file);
    expect(await bank.update("1", { answer: 35 })).toMatchObject({ answer: "35", corrected: true });
    expect(await bank.remove(["2", "absent"])).toBe(1);

    const again = await bank.import(file);
    expect(again).toMatchObject({ kept: 2, added: 0, updated: 0 });
    expect(again.notices.map(({ message }) => message)).toEqual([
      expect.stringContaining("corrected"),
      expect.stringContaining("removed"),
    ]);
    expect((await bank.list()).rows).toMatchObject([{ id: "1", answer: "35", expression: "52 - 17" }]);

    expect(await bank.import(file, { overwrite: true })).toMatchObject({ added: 1, updated: 1 });
    expect(await bank.get("1")).toMatchObject({ answer: "53", recovered: { sure: false } });
  });

  test("a newer file updates a row and says how, and the older one does not bring the fault back", async () => {
    const bank = await open();
    const old = csv("v1.csv", HEADER, `1,${SHEEP},53`);
    await bank.import(old);
    const { notices } = await bank.import(csv("v2.csv", HEADER, `1,${SHEEP},35`));
    expect(notices).toMatchObject([{ kind: "updated", message: "Updated: the answer was 53 and is now 35." }]);
    expect(await bank.import(old)).toMatchObject({ kept: 1, updated: 0 });
    expect((await bank.get("1"))?.answer).toBe("35");
  });

  test("problems that only share an id or a text never replace each other", async () => {
    const bank = await open();
    const first = csv("a.csv", HEADER, `1,${SHEEP},35`, "1,What is 6 * 7?,42", `1,${SHEEP},35`);
    expect(await bank.import(first)).toMatchObject({
      added: 2,
      unchanged: 1,
      notices: [{ kind: "renamed", id: "1~2" }],
    });
    expect(await bank.import(first)).toMatchObject({ added: 0, updated: 0, unchanged: 3 });
    const second = saved(csv("b.csv", HEADER, "1,A bus has 9 rows of 4 seats. How many seats?,36"));
    expect((await bank.import(second)).notices[0].message).toContain("another problem from a.csv, line 2");
    await bank.import(second, { idPrefix: "b-" });
    expect((await bank.list()).rows.map(({ id }) => id)).toEqual(["1", "1~2", "b-1"]);
  });

  test("nor do they from files of one name in two folders", async () => {
    const bank = await open();
    await bank.import(saved(csv("y5/quiz.csv", HEADER, `1,${SHEEP},35`)), STORE_ONLY);
    const other = saved(csv("y6/quiz.csv", HEADER, "1,A bus has 9 rows of 4 seats. How many seats?,36"));
    expect(await bank.import(other, STORE_ONLY)).toMatchObject({ kept: 1, updated: 0 });
  });

  test("uploads of one name keep both problems, once, and still update and respect a removal", async () => {
    const bank = await open();
    const upload = (row) => bank.import(csv("quiz.csv", HEADER, row), STORE_ONLY);
    const bus = "1,A bus has 9 rows of 4 seats. How many seats?";
    await upload(`1,${SHEEP},53`);
    const { added, notices } = await upload(`${bus},13`);
    expect([added, notices]).toMatchObject([1, [{ kind: "renamed", id: expect.stringMatching(/^1~\w+$/) }]]);
    expect(await upload(`${bus},13`)).toMatchObject({ added: 0, unchanged: 1, notices: [] });
    await upload(`${bus},36`);
    await upload(`1,${SHEEP},35`);
    expect((await bank.list()).rows.map(({ answer }) => answer)).toEqual(["35", "36"]);
    await bank.remove([notices[0].id]);
    expect(await upload(`${bus},36`)).toMatchObject({ added: 0, kept: 1 });
  });

  test("a row's place follows it through the file", async () => {
    const bank = await open();
    await bank.import(csv("a.csv", HEADER, `1,${SHEEP},35`));
    await bank.import(csv("a.csv", HEADER, "0,What is 1 + 1?,2", `1,${SHEEP},35`));
    expect((await bank.get("1"))?.source).toEqual({ file: "a.csv", line: 3 });
  });

  test.each(["jsonl", "csv", "xlsx", "moodle", "gift", "qti"] as const)(
    "an export to %s comes back",
    async (format) => {
      const [bank, copy] = [await open(), await open()];
      await bank.import([...PROBLEMS, { id: "keyed", text: SHEEP, answer: "35", extra: { by: "=A1" } }]);
      const file = { name: "export", bytes: await buffer(bank.exportBytes(format)) };
      expect(await bank.import(file, { format })).toMatchObject({ unchanged: 7, added: 0, updated: 0 });
      await copy.import(file, { format, recover: false });
      const content = async (each: typeof bank) => (await each.list()).rows.map(({ source: _, ...row }) => row);
      expect(await content(copy)).toEqual(await content(bank));
      expect(await copy.get("keyed")).toMatchObject({ expression: "52 - 17", recovered: { sure: true } });
    },
  );

  test("any text is only text", async () => {
    const bank = await open();
    const id = `'); DROP TABLE reckoner_problems; -- $1 "\\`;
    await bank.import([
      { id, text: "100% of $1_ \\ ?\0 \ud83d 😀", extra: { note: "\0" } },
      { id: "equal", text: `Marks: ${"9, ".repeat(30)}and so on. Which is typical?`, answer: "9" },
      { id: "long", text: "9 ".repeat(5000), answer: "9" },
      ...PROBLEMS,
    ]);
    expect(await bank.get(id)).toMatchObject({ text: "100% of $1_ \\ ? \ufffd 😀", extra: { note: "\0" } });
    expect((await bank.list({ contains: "%" })).total).toBe(1);
    expect(await bank.list({ contains: "FARMER", offset: 1 })).toMatchObject({ total: 2, rows: [{ id: "mul" }] });
  });

  test("a bad change is refused, and the right option follows the key", async () => {
    const bank = await open();
    await bank.import([{ id: "q", text: "What is 3 + 4?", choices: ["6", "7"], correctChoice: "A", answer: "6" }]);
    await expect(bank.update("none", { answer: 1 })).rejects.toMatchObject({ code: "not-found" });
    await expect(bank.update("q", { answer: "Paris" })).rejects.toThrow("not one number");
    await expect(bank.update("q", { expression: "3 +" })).rejects.toMatchObject({ code: "syntax" });
    expect(await bank.update("q", { answer: "7" })).toMatchObject({ answer: "7", correctChoice: "B" });
    expect(await bank.update("q", { answer: "a" })).toMatchObject({ answer: "6", correctChoice: "A" });
  });

  test("a bank is made only when asked, and one from a later release is refused", async () => {
    const location = fresh();
    await expect(open(location, { create: false })).rejects.toMatchObject({ code: "no-bank" });
    await (await open(location)).import(PROBLEMS);
    await expect((await open(location, { readOnly: true })).remove("sub")).rejects.toMatchObject({ code: "read-only" });
    const database = await connect(location);
    await database.run("UPDATE reckoner_bank SET version = 99");
    await database.close();
    await expect(open(location)).rejects.toThrow(/format 99.*Upgrade/);
  });

  test("imports at once, from the bank's first moment, add each row once", async () => {
    const location = fresh();
    const reports = await Promise.all(
      [0, 500, 1000].map(async (from) => (await open(location)).import(manyProblems(1200, from), STORE_ONLY)),
    );
    expect(reports.reduce((sum, { added }) => sum + added, 0)).toBe(2200);
    expect((await (await open(location)).list({ limit: 0 })).total).toBe(2200);
  });

  test("an import that is killed leaves whole rows, and two more at once finish it", async () => {
    const [location, file] = [fresh(), join(folder, "many.jsonl")];
    const lines = manyProblems(4000).map((row) => `${JSON.stringify(row)}\n`);
    writeFileSync(file, lines.join(""));
    const bank = await open(location);
    const args = (input: string) => ["bank", "import", location, input, "--no-index", "--no-recover", "--json"];
    const child = start(args("-"));
    child.stdin.on("error", () => {}).write(lines.slice(0, 3500).join(""));
    while ((await bank.list({ limit: 0 })).total === 0) await setTimeout(20);
    child.kill("SIGKILL");
    await once(child, "close");

    const { rows } = await bank.list({ limit: 4000 });
    expect(rows).toMatchObject(manyProblems(rows.length));
    const runs = await Promise.all([reckoner(args(file)), reckoner(args(file))]);
    expect(runs[0].rows()[0].added + runs[1].rows()[0].added).toBe(4000 - rows.length);
  });
});
