import { describe, expect, test } from "vitest";
import { csv, manyProblems, PROBLEMS, ruleSolver } from "./fixtures.js";
import { testStores } from "./stores.js";

describe.each(testStores())("$name", ({ open, fresh }) => {
  test("recovery says how surely, resumes, and tries again only with more to go on", async () => {
    const location = fresh();
    const { solver, calls } = ruleSolver();
    const bank = await open(location, { solver });
    const keysOnly = manyProblems(50).map(({ expression: _, ...row }) => row);
    const unread = { id: "unread", text: "A $250 coat is 12% off and postage is $7. What is paid?", answer: "227" };
    const missed = { id: "missed", text: "Of 9 cakes, 4 are eaten. How many are left?", answer: "7919" };
    await bank.import([...keysOnly, unread, missed], { recover: false });

    const stop = new AbortController();
    await expect(bank.recover({ signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow();
    expect(await bank.recover({ budget: 0 })).toEqual({ tried: 12, sure: 10, doubtful: 0, missed: 2 });
    expect(await bank.recover()).toEqual({ tried: 2, sure: 0, doubtful: 1, missed: 1 });
    expect(await bank.get("p0")).toMatchObject({ expression: "50 - 2", recovered: { sure: true } });
    expect(await bank.get("unread")).toMatchObject({ expression: "250 + 7 - 250 * 12%", recovered: { sure: false } });
    const before = calls.propose;
    expect((await bank.recover()).tried).toBe(0);
    expect(calls.propose).toBe(before);
    expect((await (await open(location, { solver: ruleSolver("newer").solver })).recover()).tried).toBe(2);
  });

  test("the audit lists wrong keys surest first, and takes no recovered expression as evidence", async () => {
    const { solver, calls } = ruleSolver();
    const bank = await open(undefined, { solver });
    await bank.import(
      csv(
        "keys.csv",
        "id,question,expression,answer",
        "operation,6 boxes hold 19 eggs each. How many eggs?,,25",
        "typo,Of 90 cakes 12 are eaten. How many are left?,,87",
        "own,Of 50 cakes 12 are eaten. How many are left?,50-12,48",
        "right,Of 70 cakes 12 are eaten. How many are left?,,58",
        "unsure,There are 70 cakes and maybe 12 more. How many?,,840",
        "words,Name a prime.,,many",
      ),
    );
    expect((await bank.get("operation"))?.expression).toBe("6 + 19");
    expect((await bank.get("unsure"))?.expression).toBe("70 * 12");
    const report = await bank.audit();
    expect(report).toMatchObject({ suspect: 3, confirmed: 1, unchecked: 2 });
    expect(report.rows).toMatchObject([
      { id: "own", evidence: "expression", key: 48, answer: 38, confidence: 1, source: { file: "keys.csv", line: 4 } },
      { id: "typo", evidence: "solver", key: 87, answer: 78, steps: ["90 - 12 = 78"] },
      { id: "operation", status: "suspect", key: 25, answer: 114, expression: "6 * 19" },
    ]);

    await bank.update("typo", { answer: 78 });
    const all = await bank.audit({ all: true });
    expect(all.rows.map(({ status }) => status[0]).join("")).toBe("ssuucc");
    expect(calls.solve).toBe(5);
  });

  test("duplicates are grouped by kind, and stats count structures", async () => {
    const bank = await open();
    await bank.import([
      ...PROBLEMS,
      { id: "copy", text: "a farmer has ５２ sheep  and sells 17.How many sheep are left", answer: "53" },
      { id: "numbers", text: "A farmer has 60 sheep and sells nine. How many sheep are left?", answer: "51" },
      { id: "reworded", text: "After selling 17 of his 52 sheep, how many sheep has the farmer left?", answer: "35" },
      { id: "other story", text: "A shelf holds 52 books and 17 are lent. How many are left?", answer: "35" },
    ]);
    expect(await bank.duplicates()).toMatchObject([
      { kind: "exact", ids: ["sub", "copy"], keysDiffer: true },
      { kind: "numbers", ids: ["sub", "numbers"], keysDiffer: false },
      { kind: "reworded", ids: ["sub", "reworded"] },
    ]);
    expect(await bank.stats({ structures: 2 })).toMatchObject({
      count: 10,
      languages: { en: 9, zh: 1, other: 0 },
      expressions: { given: 6, recovered: 2 },
      distinctStructures: 5,
      structures: [
        { structure: "a - b", count: 4, example: { id: "sub" } },
        { structure: "a + b", count: 1 },
      ],
    });
  });

  test("a worksheet has no copy, suspect key or markup, and its answers stand apart", async () => {
    const bank = await open();
    const given = "Of 20 kites, 6 blow away. How many are left?";
    await bank.import([
      ...PROBLEMS.slice(0, 5),
      ...manyProblems(30),
      { id: "given", text: given, answer: "14" },
      { id: "retold", text: "Of 20 kites, 6 blow away. How many kites are left now?", answer: "14" },
      { id: "suspect", text: "Of 90 cakes 12 are eaten. How many are left?", expression: "90-12", answer: "87" },
      { id: "picture", text: "Of 91 dots 12 go. How many are left?", answer: "79", hasFigure: true },
      { id: "markup", text: "Of 812 <script>x</script> tags, 45 go. How many are left?", answer: "767" },
    ]);
    const { html, problems } = await bank.worksheet(given, { count: 3, title: "<b>Year 3</b>" });
    expect(problems.map(({ id }) => id.replace(/^p\d+$/, "beads")).sort()).toEqual(["beads", "markup", "sub"]);
    expect(html).not.toMatch(/<script|<b>/);
    const [questions, answers] = html.split('<section class="answers">');
    expect(questions).not.toContain("767");
    expect(answers).toContain("812 - 45 = 767");
  });
});
