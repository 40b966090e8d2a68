import { describe, expect, test } from "vitest";
import type { Embedding } from "../../src/solver/embedding.js";
import { dot } from "../../src/solver/embedding.js";
import { manyProblems, PROBLEMS, ruleSolver } from "./fixtures.js";
import { testStores } from "./stores.js";

const QUERY = "A train has 90 passengers and 33 get off. How many are left?";
const ids = (hits: { id: string }[]) => hits.map(({ id }) => id);
const embed = async (text: string) => (await ruleSolver().solver.embed(text)) as Embedding;

describe.each(testStores())("$name", ({ open, fresh }) => {
  test("search finds the same maths, the same story, or a given shape", async () => {
    const bank = await open();
    expect(await bank.search(QUERY)).toEqual([]);
    await bank.import(PROBLEMS);
    const hits = await bank.search(QUERY);
    expect(hits[0]).toMatchObject({ id: "sub", expression: "52-17", answer: 35, sameStructure: true, trusted: true });
    expect(ids(hits.filter(({ sameStructure }) => sameStructure))).toEqual(["sub", "zh"]);
    expect(hits.map(({ score }) => score)).toEqual(hits.map(({ score }) => score).sort((a, b) => b - a));
    expect(ids(await bank.search("A train has 9 adults and 5 children left.", { by: "story", limit: 1 }))).toEqual([
      "add",
    ]);
    for (const expression of ["a / b * c", "9 * (5 / 3)"])
      expect(ids(await bank.search({ expression }))).toEqual(["rate"]);
    expect(ids(await bank.search({ id: "sub" }, { limit: 1 }))).toEqual(["zh"]);
  });

  test("a query that cannot be searched says why", async () => {
    const bank = await open();
    await expect(bank.search(" ")).rejects.toMatchObject({ code: "bad-input" });
    await expect(bank.search("9 ".repeat(2000))).rejects.toMatchObject({ code: "limit" });
    await expect(bank.search({ expression: "3 +" })).rejects.toMatchObject({ code: "syntax" });
    await expect(bank.search({ id: "x" })).rejects.toMatchObject({ code: "not-found" });
    await expect(bank.search(QUERY, { limit: 0 })).rejects.toThrow("from 1 to 200");
  });

  test("a language with no model is searched by its words", async () => {
    const bank = await open();
    await bank.import([
      { id: "pommes", text: "Marie a 12 pommes et elle en mange 3. Combien de pommes reste-t-il ?" },
      { id: "billes", text: "Il y a 9 billes dans une boîte et 4 dans un sac. Combien de billes ?" },
    ]);
    expect((await bank.search("Il y a des pommes et Marie les mange. Combien ?"))[0].id).toBe("pommes");
  });

  test("search sees another writer's changes, and embeds only what is new to its model", async () => {
    const location = fresh();
    const { solver, calls } = ruleSolver();
    const [bank, other] = [await open(location, { solver }), await open(location)];
    await bank.import(PROBLEMS);
    await bank.search(QUERY);
    await other.remove(["sub", "zh"]);
    await other.update("add", { text: "A bus has 41 seats and 26 are taken. How many are left?", expression: "41-26" });
    expect((await bank.search(QUERY))[0]).toMatchObject({ id: "add", sameStructure: true });
    expect(calls.embed).toBe(PROBLEMS.length + 1);

    const newer = ruleSolver("newer");
    expect((await (await open(location, { solver: newer.solver })).search(QUERY))[0].id).toBe("add");
    expect(newer.calls.embed).toBe(4);
    expect(await bank.index()).toBe(0);
    for (const model of ["third", "fourth"]) await (await open(location, { solver: ruleSolver(model).solver })).index();
    expect((await bank.search(QUERY))[0].id).toBe("add");
    expect(calls.embed).toBe(PROBLEMS.length + 1 + 4);
  });

  test("a read-only bank with no vectors embeds only a short list", async () => {
    const location = fresh();
    await (await open(location)).import([...manyProblems(300), ...PROBLEMS], { index: false });
    const { solver, calls } = ruleSolver();
    const bank = await open(location, { solver, readOnly: true });
    expect(ids(await bank.search("6 boxes hold 9 eggs each. How many eggs?", { limit: 1 }))).toEqual(["mul"]);
    expect(calls.embed).toBe(15);
    expect((await bank.nearest(await embed(PROBLEMS[3].text), 1))[0].row.id).toBe("div");
  });

  test("recall leaves out doubtful and disagreeing expressions", async () => {
    const bank = await open();
    await bank.import([
      { id: "given", text: "Of 30 cakes, 4 are eaten. How many are left?", expression: "30-4", answer: "26" },
      { id: "sure", text: "Of 31 cakes, 4 are eaten. How many are left?", answer: "27" },
      { id: "doubtful", text: "Of 32 cakes, 4 are eaten. How many are left?", answer: "128" },
      { id: "disagrees", text: "Of 33 cakes, 4 are eaten. How many are left?", expression: "33-4", answer: "92" },
    ]);
    expect(await bank.get("doubtful")).toMatchObject({ expression: "32 * 4", recovered: { sure: false } });
    const near = await bank.nearest(await embed("Of 31 cakes, 4 are eaten. How many are left?"));
    expect(near.map(({ row }) => row.id)).toEqual(["sure", "given"]);
    expect(near[0].similarity).toBeCloseTo(1, 2);
  });

  test("past the scan limit, the approximate index finds what a scan would, new rows included", async () => {
    const location = fresh();
    const problems = manyProblems(700);
    await (await open(location, { scanLimit: 300 })).import(problems.slice(0, 650));
    const bank = await open(location, { scanLimit: 300 });
    await bank.import(problems.slice(650));
    await bank.remove(ids(problems.slice(0, 100)));
    const live = await Promise.all(problems.slice(100).map(async ({ id, text }) => ({ id, ...(await embed(text)) })));
    let found = 0;
    for (const { text } of problems.filter((_, at) => at % 35 === 34)) {
      const query = await embed(text);
      const best = ids(live.toSorted((a, b) => dot(b.maths, query.maths) - dot(a.maths, query.maths)).slice(0, 10));
      found += (await bank.nearest(query, 10)).filter(({ row }) => best.includes(row.id)).length;
    }
    expect(found).toBeGreaterThanOrEqual(190);
  });
});
