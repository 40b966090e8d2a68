import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { unzipSync } from "fflate";
import pg from "pg";
import { afterAll, beforeAll, expect, test } from "vitest";
import * as results from "../../src/server/results.js";
import { temporaryFolder } from "../support/cli.js";
import { type Served, serve } from "./support.js";

const POSTGRES = process.env.RECKONER_TEST_POSTGRES;
const DATABASE = `reckoner_${randomUUID().slice(0, 8)}`;
const LINES = { accept: "application/x-ndjson" };
const QUIZ = `id,question,equation,answer
unit 1/问1,Tom has 12 pens and gives away 5. How many are left?,12-5,7
q2,A crate holds 6 jars. How many jars do 4 crates hold?,6*4,25
q3,Tom has 30 pens and gives away 9. How many are left?,30-9,21
q4,<b>Ann</b> has 8 red beads and 3 blue beads. How many beads has she in all?,,11
`;

const folder = temporaryFolder();
const scratch = join(folder, "tmp");
let one: Served;
let two: Served;

async function administer(sql: string) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

const linesOf = ({ text }: { text: string }) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

// Two servers start at once on one new bank. The tests run in order, each writing through one and reading through the other.
beforeAll(async () => {
  mkdirSync(scratch);
  if (POSTGRES) await administer(`create database ${DATABASE}`);
  const bank = POSTGRES ? Object.assign(new URL(POSTGRES), { pathname: DATABASE }).href : join(folder, "shared.db");
  const start = () => serve(["--bank", bank, "--max-upload", "2"], { TMPDIR: scratch });
  [one, two] = await Promise.all([start(), start()]);
});

afterAll(async () => {
  const statuses = await Promise.all([one?.stop(), two?.stop()]);
  if (POSTGRES) await administer(`drop database ${DATABASE} with (force)`);
  expect(statuses).toEqual([0, 0]);
});

test("an import streams its progress, and the other server finds the rows", async () => {
  expect((await two.get("/v1/info")).json.bank).toEqual({ writable: true, starter: false });
  expect((await two.post("/v1/search", { text: "Al has 9 figs and eats 2. How many are left?" })).json.hits).toEqual(
    [],
  );

  const lines = linesOf(await one.post("/v1/bank/import?name=quiz.csv", QUIZ, LINES));
  expect(results.importReport.parse(lines.pop().result)).toMatchObject({ added: 4, failed: 0, recovery: { tried: 1 } });
  expect(lines.map(({ progress }) => progress.stage)).toEqual(expect.arrayContaining(["store", "recover"]));

  const { hits } = results.hits.parse((await two.post("/v1/search", { expression: "9 * 2", limit: 1 })).json);
  expect(hits).toMatchObject([{ id: "q2", sameStructure: true }]);
  const like = await two.post("/v1/search", { text: "Tom has 9 pens and gives away 2. How many are left?", limit: 2 });
  expect(like.json.hits.map(({ id }) => id).sort()).toEqual(["q3", "unit 1/问1"]);
  expect(results.stats.parse((await two.get("/v1/bank/stats")).json).count).toBe(4);
  expect(results.rows.parse((await two.get("/v1/bank/rows?contains=tom&offset=1")).json)).toMatchObject({
    total: 2,
    rows: [{ id: "q3", source: { file: "quiz.csv", line: 4 } }],
  });
});

test("importing through both at once adds each row once", async () => {
  const file = "Frage;Lösung\nWhat is 2 + 9?;11\nWhat is 8 * 3?;24\n";
  const path = `/v1/bank/import?recover=false&columns=${encodeURIComponent("text=Frage,answer=Lösung")}`;
  const reports = await Promise.all([one.post(path, file), two.post(path, file)]);
  expect(reports[0].json.added + reports[1].json.added).toBe(2);
  expect(results.recovery.parse((await one.post("/v1/bank/recover")).json).tried).toBe(2);
  const ids = (await one.get("/v1/bank/rows?contains=What")).json.rows.map(({ id }) => id);
  expect((await two.post("/v1/bank/remove", { ids })).json).toEqual({ removed: 2 });
});

test("a suspect key is listed, and is gone once corrected", async () => {
  const suspects = async (server: Served) =>
    results.audit.parse((await server.post("/v1/bank/audit")).json).rows.filter(({ id }) => id === "q2");
  expect(await suspects(one)).toMatchObject([{ status: "suspect", key: 25, answer: 24 }]);
  const corrected = await two.send("PATCH", "/v1/bank/rows/q2", { body: { answer: 24 } });
  expect(results.row.parse(corrected.json)).toMatchObject({ answer: "24", corrected: true });
  expect(await suspects(one)).toEqual([]);
});

test("a worksheet and exports hold the rows, and leave no file behind", async () => {
  const sheet = await one.post("/v1/bank/worksheet", { id: "q3", count: 3 });
  const { html } = results.worksheet.parse(sheet.json);
  const style = createHash("sha256").update(html.split(/<\/?style>/)[1]);
  expect(sheet.headers["content-security-policy"]).toContain(`'sha256-${style.digest("base64")}'`);
  expect(html).toContain("A crate holds 6 jars.");
  const exported = await two.get("/v1/bank/export");
  expect(linesOf(exported).map(({ id }) => id)).toEqual(["unit 1/问1", "q2", "q3", "q4"]);
  const workbook = await two.get("/v1/bank/export?format=xlsx");
  expect(workbook.headers["content-disposition"]).toBe('attachment; filename="bank.xlsx"');
  expect(Object.keys(unzipSync(workbook.bytes))).toContain("xl/workbook.xml");
  expect((await one.post("/v1/bank/import?name=bank.xlsx", workbook.bytes)).json).toMatchObject({ added: 0 });
  await two.send("HEAD", "/v1/bank/export");
  await expect
    .poll(() => readdirSync(scratch).filter((name) => name.startsWith("reckoner")), { timeout: 30_000 })
    .toEqual([]);
});

test("duplicates are grouped, and a removed row is gone from both", async () => {
  const { groups } = results.duplicates.parse((await one.get("/v1/bank/duplicates")).json);
  expect(groups).toMatchObject([{ kind: "numbers", ids: ["unit 1/问1", "q3"] }]);
  const path = `/v1/bank/rows/${encodeURIComponent("unit 1/问1")}`;
  expect((await two.get(path)).json.answer).toBe("7");
  expect((await one.send("DELETE", path)).json).toEqual({ removed: 1 });
  expect((await two.get(path)).status).toBe(404);
  const { hits } = (await two.post("/v1/search", { id: "q3" })).json;
  expect(hits.map(({ id }) => id)).not.toContain("unit 1/问1");
});

test.each([
  ["POST", "/v1/bank/import?name=../quiz.csv", QUIZ, 400, "name must be a file's name"],
  ["POST", "/v1/bank/import?path=quiz.csv", QUIZ, 400, "path is not a known field"],
  ["POST", "/v1/bank/import", "", 400, "empty"],
  ["POST", "/v1/bank/import?name=quiz.pdf", "%PDF-1.7\n", 422, "quiz.pdf is a PDF"],
  ["POST", "/v1/bank/import", "a".repeat(2 ** 21 + 1), 413, "An upload may have at most 2,097,152 bytes"],
  ["PATCH", "/v1/bank/rows/nothing", { answer: 1 }, 404, "no row"],
  ["PATCH", "/v1/bank/rows/q2", { expression: "6 *" }, 422, "Expected a number"],
  ["GET", "/v1/bank/rows?limit=many", undefined, 400, "limit"],
  ["GET", "/v1/bank/export?format=exe", undefined, 400, "format"],
])("%s %s is refused (%#)", async (method, path, body, status, message) => {
  const reply = await one.send(method, path, { body });
  expect([reply.status, reply.json.error]).toEqual([status, expect.stringContaining(message)]);
});

test("uploads that break off import nothing, and leave room for the next", async () => {
  const { count } = (await one.get("/v1/bank/stats")).json;
  for (let tries = 0; tries < 6; tries++) {
    const upload = request(`${one.url}/v1/bank/import`, { method: "POST", headers: { "content-length": 1000 } });
    await new Promise((resolve) => upload.on("error", () => {}).write("What is 5 + 5?\n", resolve));
    upload.destroy();
  }
  await expect.poll(async () => (await one.post("/v1/bank/import", "")).status, { timeout: 30_000 }).toBe(400);
  expect((await one.get("/v1/bank/stats")).json.count).toBe(count);
});

test("a stream that fails ends with the error", async () => {
  expect(linesOf(await one.post("/v1/bank/import", "%PDF-1.7\n", LINES)).at(-1)).toMatchObject({ code: "format" });
});

test("solving goes on during a long import, which stops when its caller leaves", async () => {
  const problem = (n: number) => `Van ${n} has ${n + 20} boxes and drops ${n % 17} of them. How many are left?`;
  const body = Array.from({ length: 20_000 }, (_, n) => JSON.stringify({ text: problem(n), answer: n })).join("\n");
  const { body: stream } = await fetch(`${one.url}/v1/bank/import`, { method: "POST", body, headers: LINES });
  const reader = (stream as ReadableStream).getReader();
  await reader.read();
  expect((await one.get("/healthz")).status).toBe(200);
  expect((await one.post("/v1/solve", { text: "What is 3 + 4?" })).json.answer).toBe(7);
  const metrics = async () => (await one.get("/metrics")).text;
  expect(await metrics()).toContain('reckoner_pending_tasks{pool="jobs"} 1\n');
  await reader.cancel();
  await expect.poll(metrics, { timeout: 60_000 }).toContain('reckoner_pending_tasks{pool="jobs"} 0\n');
  expect((await two.get("/v1/bank/stats")).json.expressions.none).toBeGreaterThan(0);
});
