import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { compare, grade, hint } from "../../src/grade/index.js";
import * as results from "../../src/server/results.js";
import { reckoner } from "../support/cli.js";
import { type Served, serve } from "./support.js";

const FRIEND = "https://maths.example";
let server: Served;

beforeAll(async () => {
  server = await serve(["--log", "--allow-origin", FRIEND]);
});
afterAll(() => server?.stop());

describe("results", () => {
  test("solve gives the fields of the command", async () => {
    const text = "Tom has 12 pens and gives away 5. How many are left?";
    const { json } = await server.post("/v1/solve", { text, minConfidence: 0 });
    const [printed] = (await reckoner(["solve", text, "--min-confidence", "0", "--threads", "1", "--json"])).rows();
    expect(json).toEqual(printed);
    expect(results.solution.parse(json).answer).toBe(7);
  });

  test("solve takes a method", async () => {
    const text = "Tom has 12 pens and gives away 5. How many are left?";
    expect((await server.post("/v1/solve", { text, method: "analogy" })).json.source).toBe("analogy");
  });

  test("solve takes a record of a file, and a decline is no error", async () => {
    const record = { id: 7, text: "3加4等于多少？", expression: "1+1", answer: "2" };
    expect((await server.post("/v1/solve", record)).json).toMatchObject({ id: "7", answer: 7, language: "zh" });
    expect(await server.post("/v1/solve", { text: "Hello there" })).toMatchObject({
      status: 200,
      json: { abstained: true },
    });
  });

  test("compare, grade and hint give what the library gives", async () => {
    const compared = (await server.post("/v1/compare", { a: "13*(10+3)+40", b: "13*(10+3)-40" })).json;
    expect(results.comparison.parse(compared)).toEqual(compare("13*(10+3)+40", "13*(10+3)-40"));
    const work = { id: "p1", key: "360/20*15", response: "360/20 = 16\n16*15 = 240" };
    const graded = (await server.post("/v1/grade", { ...work, language: "zh" })).json;
    expect(results.grade.parse(graded)).toEqual(grade(work, { language: "zh" }));
    expect(graded).toMatchObject({ correct: false, slips: [{ code: "arithmetic", line: 1 }] });
    const asked = { key: "360/20*15", working: "360/20 = 18", level: 2 };
    expect(results.hint.parse((await server.post("/v1/hint", asked)).json)).toEqual(hint(asked));
  });

  test("a batch keeps its order, and a bad item stops no other", async () => {
    const items = [{ text: "What is 3 + 4?" }, { id: "b", text: 5 }, null, { text: "What is 6 * 7?" }];
    expect((await server.post("/v1/solve/batch", { items })).json.results).toMatchObject([
      { answer: 7 },
      { id: "b", code: "bad-request", field: "items.1.text" },
      { id: null, field: "items.2" },
      { answer: 42 },
    ]);
    const pupils = [
      { id: 1, key: "3 +", response: "3" },
      { id: 2, key: 0.5, response: "1/2" },
    ];
    expect((await server.post("/v1/grade/batch", { items: pupils })).json.results).toMatchObject([
      { id: 1, code: "syntax" },
      { id: 2, correct: true },
    ]);
  });

  test("with no bank it searches the starter bank, and changes nothing", async () => {
    expect(results.info.parse((await server.get("/v1/info")).json)).toMatchObject({
      languages: ["en", "zh"],
      bank: { writable: false, starter: true },
      fallback: false,
    });
    for (const refused of [server.post("/v1/bank/import", "text\nx"), server.send("DELETE", "/v1/bank/rows/1")])
      expect(await refused).toMatchObject({ status: 403, json: { code: "read-only" } });
    expect((await server.get("/v1/bank/stats")).json.count).toBeGreaterThan(100);
  });

  test("the OpenAPI document states what is enforced", async () => {
    const { openapi, paths } = (await server.get("/openapi.json")).json;
    expect(openapi).toBe("3.1.0");
    expect(paths["/v1/solve"].post.requestBody.content["application/json"].schema).toMatchObject({
      required: ["text"],
      additionalProperties: false,
      properties: { text: { type: "string", maxLength: 2000 } },
    });
    expect(Object.keys(paths["/v1/bank/rows/{id}"])).toEqual(["get", "patch", "delete"]);
  });

  test("metrics count by route", async () => {
    await server.post("/v1/hint/batch", { items: [] });
    const { text } = await server.get("/metrics");
    expect(text).toContain('reckoner_requests_total{method="POST",route="/v1/hint/batch",status="200"} 1\n');
    expect(text).toContain('reckoner_pending_tasks{pool="requests"} 0\n');
  });
});

describe("bad requests", () => {
  const manyNumbers = `${Array.from({ length: 40 }, (_, n) => `Box has ${n + 2} pens.`).join(" ")} How many pens?`;
  test.each([
    ["/v1/solve", {}, 400, "text is required"],
    ["/v1/solve", { text: 5 }, 400, "text is not valid: expected string"],
    ["/v1/solve", { text: "1", minConfidence: 2 }, 400, "minConfidence"],
    ["/v1/solve", { txt: "1" }, 400, "txt is not a known field"],
    ["/v1/solve", { text: "1", model: "models/en" }, 400, "model is not a known field"],
    ["/v1/solve", { text: "1", fallbackUrl: "x" }, 400, "fallbackUrl is not a known field"],
    ["/v1/search", { text: "1", bank: "other.db" }, 400, "bank is not a known field"],
    ["/v1/solve", { text: "a".repeat(2001) }, 400, "text may have at most 2,000 characters"],
    ["/v1/solve", { text: manyNumbers }, 422, "at most 32 quantities"],
    ["/v1/solve", '{"text": ', 400, "not valid JSON"],
    ["/v1/solve", "[".repeat(200_000) + "]".repeat(200_000), 400, "expected object"],
    ["/v1/solve", Buffer.from('{"text":"\xd0\xa1\xc3\xf7"}', "latin1"), 400, "UTF-8"],
    ["/v1/solve", { text: "a".repeat(2 ** 20) }, 413, "at most 1,048,576 bytes"],
    ["/v1/solve/batch", { items: Array(257).fill({}) }, 400, "items may hold at most 256 items"],
    ["/v1/compare", { a: "1", b: "2 +" }, 422, "b: "],
    ["/v1/compare", { a: "9^9^9^9", b: "1" }, 422, "a: "],
    ["/v1/grade", { key: "1", response: null }, 400, "response must be a string or a number"],
    ["/v1/grade", { key: "1", response: "1".repeat(20_001) }, 400, "response may have at most 20,000"],
    ["/v1/search", {}, 400, "text is required, unless"],
    ["/v1/nothing", {}, 404, "/openapi.json"],
    ["/healthz", {}, 405, "takes GET"],
  ])("%# to %s", async (path, body, status, message) => {
    const reply = await server.post(path, body);
    expect([reply.status, results.failure.parse(reply.json).error]).toEqual([status, expect.stringContaining(message)]);
  });

  test("a body of no stated length is cut off at the limit", async () => {
    const reply = await server.post("/v1/solve", " ".repeat(2 ** 20 + 1), { "transfer-encoding": "chunked" });
    expect(reply.status).toBe(413);
  });

  test("a body must be declared as JSON", async () => {
    const reply = await server.post("/v1/solve", { text: "1+1" }, { "content-type": "text/plain" });
    expect([reply.status, reply.json.error]).toEqual([415, expect.stringContaining("application/json")]);
  });
});

describe("on loopback", () => {
  test.each([
    [{ host: "localhost:1234" }, 200],
    [{ host: "[::1]:1234" }, 200],
    [{ host: "localhost:1234", origin: "http://localhost:1234" }, 200],
    [{ host: "maths.example", origin: FRIEND }, 200],
    [{ "sec-fetch-site": "same-origin" }, 200],
    [{ host: "other.example" }, 403],
    [{ host: "localhost.other.example" }, 403],
    [{ host: "127.0.0.1.other.example" }, 403],
    [{ origin: "https://other.example" }, 403],
    [{ origin: "null" }, 403],
    [{ host: "localhost:1234", origin: "http://localhost:4321" }, 403],
    [{ "sec-fetch-site": "cross-site" }, 403],
  ])("%j gets %d", async (headers, status) => {
    expect((await server.get("/v1/info", headers)).status).toBe(status);
  });

  test("only an allowed origin gets CORS headers, on errors too", async () => {
    const preflight = await server.send("OPTIONS", "/v1/solve", { headers: { origin: FRIEND } });
    expect(preflight).toMatchObject({ status: 204, headers: { "access-control-allow-origin": FRIEND } });
    expect((await server.post("/v1/solve", {}, { origin: FRIEND })).headers["access-control-allow-origin"]).toBe(
      FRIEND,
    );
    expect((await server.get("/v1/info")).headers["access-control-allow-origin"]).toBeUndefined();
  });
});

test("users' text stays out of the log and the metrics", async () => {
  await server.post("/v1/solve", { text: "Zebedee has 3 pens and gets 4. How many has he?" });
  await server.post("/v1/solve", '{"text": Zebedee');
  await server.post("/v1/grade", { key: "Zebedee +", response: "Zebedee" });
  await server.get("/Zebedee?text=Zebedee");
  await server.get("/v1/bank/rows/Zebedee");
  await expect.poll(server.log).toContain("GET /v1/bank/rows/{id} 404");
  expect(server.log() + (await server.get("/metrics")).text).not.toContain("Zebedee");
});
