import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type RunningServer, startServer } from "../../src/server/server.js";
import { reckoner, temporaryFolder } from "../support/cli.js";
import { completion, DOUBTFUL, languageModel, send, serve } from "./support.js";

const folder = temporaryFolder();
const SUM = { text: "What is 3 + 4?" };
const PATIENT = { timeout: 60_000 };

describe("one worker and a queue of two", () => {
  let server: RunningServer;
  const page = join(folder, "page");

  beforeAll(async () => {
    mkdirSync(join(page, "assets"), { recursive: true });
    writeFileSync(join(page, "index.html"), "<h1>Reckoner</h1>");
    writeFileSync(join(page, "assets/app-1a2b.wasm"), "\0asm");
    writeFileSync(join(folder, "private.txt"), "private");
    server = await startServer({ port: 0, workers: 1, queue: 2, page });
  });
  afterAll(() => server?.close());

  test("serves the page under a strict policy, and nothing beside it", async () => {
    const { text, headers } = await send(server.url, "/");
    expect([text, headers["cache-control"]]).toEqual(["<h1>Reckoner</h1>", "no-cache"]);
    expect(headers["content-security-policy"]).toContain("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';");
    expect(headers["content-security-policy"]).not.toContain("unsafe-inline");
    expect((await send(server.url, "/assets/app-1a2b.wasm")).headers).toMatchObject({
      "content-type": "application/wasm",
      "cache-control": "max-age=31536000, immutable",
    });
    for (const path of ["/../private.txt", "/%2e%2e/private.txt", "/assets/..%2f..%2fprivate.txt", "/assets/", "/%00"])
      expect((await send(server.url, path)).status, path).toBeOneOf([400, 404]);
  });

  test("refuses what its queue cannot hold, and stays healthy", async () => {
    // Filled from inside and kept full, so that the outcome does not depend on the machine's speed.
    let filling = true;
    const fillers = Array.from({ length: 4 }, async () => {
      while (filling) await server.pool.run("solve", DOUBTFUL);
    });
    const refused = await send(server.url, "/v1/solve", { body: SUM });
    const health = await send(server.url, "/healthz");
    filling = false;
    await Promise.all(fillers);
    expect(refused).toMatchObject({ status: 503, headers: { "retry-after": "1" }, json: { code: "busy" } });
    expect(health.json).toEqual({ status: "ok" });
    const batch = await send(server.url, "/v1/solve/batch", { body: { items: Array(20).fill(SUM) } });
    expect(batch.json.results.map(({ answer }) => answer)).toEqual(Array(20).fill(7));
  });

  test("replaces a worker that dies, and loses only the task that it had", async () => {
    const [worker] = server.pool.threads;
    const ended = worker.terminate();
    const [lost, queued] = [server.pool.run("solve", SUM), server.pool.run("solve", SUM)];
    await expect(lost).rejects.toMatchObject({ code: "worker-lost" });
    expect((await queued).answer).toBe(7);
    await ended;
    expect((await send(server.url, "/v1/solve", { body: DOUBTFUL })).json.alternatives).not.toEqual([]);
    expect((await send(server.url, "/metrics")).text).toContain("reckoner_workers_lost_total 1\n");
  });

  test("says so when its port is taken", async () => {
    const { status, stderr } = await reckoner(["serve", "--port", new URL(server.url).port, "--workers", "1"]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("another program has that port")]);
  });
});

test("waiting for the language model holds up no one, and SIGTERM lets that request finish", async () => {
  const asked = new EventTarget();
  let held: ServerResponse | undefined;
  const model = await languageModel((response) => {
    held = response;
    asked.dispatchEvent(new Event("asked"));
  });
  onTestFinished(model.close);
  const flags = ["--bank", join(folder, "examples.db"), "--fallback-url", model.url];
  const server = await serve(flags, { RECKONER_FALLBACK_KEY: "k1" });
  onTestFinished(async () => void (await server.stop()));
  const example = { text: "A cart has 5 figs and 6 pears, and 2 fall off. How many are left?", expression: "5+6-2" };
  await server.post("/v1/bank/import?name=one.jsonl", JSON.stringify(example));

  const inFlight = server.post("/v1/solve", DOUBTFUL);
  await once(asked, "asked");
  expect((await server.post("/v1/solve", SUM)).json).toMatchObject({ answer: 7 });
  const stopped = server.stop();
  await expect.poll(server.log, PATIENT).toContain("Stopping");
  held?.end(completion("46 + 19 - 8"));

  expect((await inFlight).json).toMatchObject({ answer: 57, source: "fallback" });
  expect(await stopped).toBe(0);
  expect(model.requests).toMatchObject([{ headers: { authorization: "Bearer k1" } }]);
  expect(model.requests[0].body.messages[1].content).toBe(example.text);
});

describe("beyond loopback", () => {
  test("it does not start without a token", async () => {
    const { status, stderr } = await reckoner(["serve", "--host", "0.0.0.0", "--port", "0"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("RECKONER_TOKEN")]);
  });

  test("the token guards the API and the metrics", async () => {
    const server = await serve(["--host", "0.0.0.0", "--log"], { RECKONER_TOKEN: "open-sesame" });
    onTestFinished(async () => void (await server.stop()));
    const headers = { authorization: "Bearer open-sesame", host: "maths.example" };
    expect((await server.post("/v1/solve", SUM, headers)).json.answer).toBe(7);
    expect((await server.post("/v1/solve", SUM, { authorization: "Bearer open" })).status).toBe(401);
    for (const path of ["/v1/info", "/%761/info", "/v1/bank/export", "/metrics"])
      expect(await server.get(path), path).toMatchObject({ status: 401, headers: { "www-authenticate": "Bearer" } });
    for (const path of ["/healthz", "/openapi.json", "/"]) expect((await server.get(path)).status, path).toBe(200);
    expect(server.log()).not.toContain("sesame");
  });
});

test.each([
  [["--port", "70000"], 2, "0 to 65535"],
  [["--allow-origin", "*"], 2, "An origin looks like"],
  [["--fallback-url", "nonsense"], 2, "must start with http"],
  [["--model", join(folder, "none")], 1, "Cannot load the model"],
])("serve %j fails at the start", async (flags, expected, message) => {
  const { status, stdout, stderr } = await reckoner(["serve", "--port", "0", "--workers", "1", ...flags]);
  expect([status, stdout, stderr]).toEqual([expected, "", expect.stringContaining(message)]);
});
