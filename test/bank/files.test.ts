import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "libsql";
import { expect, test, vi } from "vitest";
import { openBank } from "../../src/bank/index.js";
import type { Embedding } from "../../src/solver/embedding.js";
import { BIN } from "../support/cli.js";
import { manyProblems, PROBLEMS, ruleSolver } from "./fixtures.js";
import { testStores } from "./stores.js";

const [{ open, fresh, folder }] = testStores();

test("a file that is not a bank is left as it is", async () => {
  const foreign = fresh();
  const other = new Sqlite(foreign);
  other.exec("CREATE TABLE marks (pupil text)");
  other.close();
  const files = ["x", "id,text\n".repeat(500)].map((content) => {
    const path = fresh();
    writeFileSync(path, content);
    return path;
  });
  for (const path of [foreign, ...files]) {
    const before = readFileSync(path);
    await expect(openBank(path)).rejects.toMatchObject({ code: "not-a-bank" });
    expect(readFileSync(path).equals(before)).toBe(true);
  }
  await expect(openBank(folder)).rejects.toMatchObject({ code: "not-a-bank" });
  await expect(openBank(join(folder, "new.csv"))).rejects.toThrow("Name the bank first");
  await expect(openBank(join(folder, "absent", "a.db"))).rejects.toThrow("no such file or folder");
});

test("the empty file of an import killed at its start is an empty bank", async () => {
  const path = fresh();
  writeFileSync(path, "");
  expect((await (await open(path, { create: false })).stats()).count).toBe(0);
  expect((await (await open(path)).import(PROBLEMS)).added).toBe(6);
});

test("an export never replaces the bank, and a damaged bank says so", async () => {
  const path = fresh();
  const bank = await open(path);
  await bank.import(manyProblems(300));
  await expect(bank.export(path, { format: "csv" })).rejects.toThrow("the bank itself");
  const cut = fresh();
  writeFileSync(cut, readFileSync(path).subarray(0, 60_000));
  await expect(open(cut).then((damaged) => damaged.stats())).rejects.toThrow("damaged");
});

test.skipIf(process.platform === "win32")("an import that runs out of room leaves a whole bank", async () => {
  const [path, file] = [fresh(), join(folder, "large.json")];
  writeFileSync(file, JSON.stringify(manyProblems(4000)));
  const command = [process.execPath, BIN, "bank", "import", path, file, "--no-index", "--no-recover"];
  const run = spawnSync("bash", ["-c", 'trap "" XFSZ; ulimit -f 800; exec "$@"', "-", ...command], {
    encoding: "utf8",
  });
  expect([run.status, run.stderr]).toEqual([1, expect.stringContaining("full")]);
  const bank = await open(path);
  const { count } = await bank.stats();
  expect([1000, 2000]).toContain(count);
  expect((await bank.import(file, { index: false })).added).toBe(4000 - count);
});

test("a damaged or missing graph is rebuilt, and without its package a scan serves", async () => {
  const [path, problems] = [fresh(), manyProblems(60)];
  const query = (await ruleSolver().solver.embed(problems[7].text)) as Embedding;
  const nearest = async () => (await (await open(path, { scanLimit: 20 })).nearest(query, 1))[0].row.id;
  await (await open(path, { scanLimit: 20 })).import(problems);
  const [name] = readdirSync(`${path}.index`);
  const graph = join(`${path}.index`, name);
  const whole = readFileSync(graph);
  writeFileSync(graph, whole.subarray(0, 500));
  expect(await nearest()).toBe("p7");
  expect(readdirSync(`${path}.index`).map((file) => readFileSync(join(`${path}.index`, file)).length)).toEqual([
    whole.length,
  ]);

  rmSync(`${path}.index`, { recursive: true });
  vi.doMock("usearch", () => Promise.reject(new Error("not installed")));
  expect(await nearest()).toBe("p7");
  expect(existsSync(`${path}.index`)).toBe(false);
  vi.doUnmock("usearch");
});
