import type { ServerResponse } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { type FallbackOptions, withFallback } from "../../src/solver/fallback/index.js";
import type { Solution } from "../../src/solver/solution.js";
import { createSolver } from "../../src/solver/solver.js";
import { completion, languageModel } from "./support.js";

const BOATS = "A park's 20 boats earn $360 a day. How much more would 15 extra boats earn?";

/** A solver with no model declines every word problem. */
async function setUp(replies: Parameters<typeof languageModel>, options: FallbackOptions = {}, recall = undefined) {
  const model = await languageModel(...replies);
  onTestFinished(model.close);
  const solver = withFallback(createSolver({}), { fallbackUrl: model.url, ...options }, recall);
  const solve = (problem = BOATS): Promise<Solution> => solver.solve(problem);
  return { ...model, solve };
}

const status =
  (code: number, headers = {}) =>
  (response: ServerResponse) =>
    response.writeHead(code, headers).end("secret-key");

test("without a URL the solver is untouched", () => {
  const solver = createSolver({});
  expect(withFallback(solver, { fallbackModel: "small" })).toBe(solver);
});

test("sends the examples and the problem, and does the arithmetic itself", async () => {
  const recall = async () => [
    { text: "nearest", expression: "8 / 2 * 3" },
    { text: "unsolved", expression: null },
    { text: "doubtful", expression: "90 - 12", trusted: false },
    { text: "second", expression: "1 + 2" },
  ];
  const options = { fallbackModel: "small", fallbackKey: "secret-key" };
  const { solve, requests } = await setUp(["360/20*15 = 999"], options, recall);
  const solution = await solve({ id: "b1", text: BOATS });
  expect(solution).toMatchObject({
    id: "b1",
    abstained: false,
    reason: null,
    answer: 270,
    expression: "360 / 20 * 15",
    unit: "$",
    confidence: 0,
    source: "fallback",
    fallback: { status: "answered", model: "small" },
  });
  expect(solution.steps.map(({ text }) => text)).toEqual(["360 / 20 = 18", "18 * 15 = 270"]);
  expect(solution.quantities.map(({ used }) => used)).toEqual([true, true, true]);
  const [{ path, headers, body }] = requests;
  expect([path, headers.authorization, body.model]).toEqual(["/v1/chat/completions", "Bearer secret-key", "small"]);
  expect(body.messages.slice(1).map(({ content }) => content)).toEqual([
    "second",
    "1 + 2",
    "nearest",
    "8 / 2 * 3",
    BOATS,
  ]);
});

test("asks without examples when recall fails", async () => {
  const { solve } = await setUp(["360/20*15"], {}, () => Promise.reject(new Error("down")));
  expect((await solve()).answer).toBe(270);
});

test.each(["What is 3 + 4?", "What is 3 / 0?", "Tom has some pens. How many?", "Tom has 3 pens and 4 cups.", ""])(
  "sends nothing for %j",
  async (text) => {
    const { solve, requests } = await setUp(["3+4"]);
    expect(await solve(text)).toEqual(await createSolver({}).solve(text));
    expect(requests).toEqual([]);
  },
);

test.each([
  [BOATS, "```text\n360 / 20 * 15\n```", 270],
  [BOATS, "<think>maybe 20 + 15</think>\nExpression: `360 ÷ 20 × 15`", 270],
  [BOATS, "**$360 / 20 * 15**", 270],
  [BOATS, "x = 360 / 20 * 15 = 270.", 270],
  ["A coat costs $80 and is 25% off. What does it cost now?", "80 * (1 - 25/100)", 60],
  ["Ann ate 3/5 of 40 nuts. How many did she eat?", "40 / 5 * 3", 24],
  ["A cube has edges of 5 cm. What is its volume?", "5^3", 125],
  ["A van holds 8 people. How many vans do 50 people need?", "ceil(50/8)", 7],
  ["Share 50 nuts among 8 people. How many are left over?", "mod(50, 8)", 2],
  ["一件衣服200元，打八折出售，现价多少元？", "200×0.8", 160],
])("%s reads %j as %d", async (text, reply, answer) => {
  expect((await (await setUp([reply])).solve(text)).answer).toBe(answer);
});

test("asks about each question of several", async () => {
  const { solve } = await setUp(["9 + 4", "9 - 4"]);
  const solution = await solve(
    "Ann has 9 pens and Bo has 4. (a) How many do they have in all? (b) How many more has Ann?",
  );
  expect(solution).toMatchObject({ abstained: false, source: "fallback", parts: [{ answer: 13 }, { answer: 5 }] });
});

describe("the problem stays declined", () => {
  test.each([
    ["18 * 15", "rejected", "used 18, which is not in the text"],
    ["270", "rejected", "used 270"],
    ["360", "rejected", "no calculation"],
    ["100 + 2", "rejected", "no calculation"],
    ["360 / (20 - 20)", "rejected", "has a value"],
    ["360^360^360", "rejected", "has a value"],
    ["process.exit(1)", "rejected", "expression"],
    ["I think the boats would earn rather a lot.", "rejected", "expression"],
    ["360 / 20\n* 15", "rejected", "expression"],
    ["20+".repeat(5000), "rejected", "expression"],
    ["", "rejected", "expression"],
    ["NONE", "declined", "no answer either"],
    [(response) => response.end(completion("360 / 20", "length")), "rejected", "expression"],
    [(response) => response.end(completion(null)), "rejected", "expression"],
    [(response) => response.end(completion({ a: 1 })), "failed", "chat completion"],
    [(response) => response.end("<html>secret-key</html>"), "failed", "chat completion"],
    [(response) => response.end('{"choices":[]}'), "failed", "chat completion"],
    [(response) => response.end(" ".repeat(2 ** 21)), "failed", "too long"],
    [(response) => response.destroy(), "failed", "could not be reached"],
    [status(401), "failed", "status 401"],
  ])("for reply %#", async (reply, outcome, why) => {
    const solution = await (await setUp([reply])).solve();
    expect(solution).toMatchObject({ abstained: true, answer: null, reasonCode: "no-model" });
    expect([solution.fallback?.status, solution.source]).toEqual([outcome, null]);
    expect(solution.reason).toContain(why);
    expect(solution.reason).not.toContain("secret-key");
  });

  test.each([() => {}, (response) => response.write("{")])("when no whole reply comes in time (%#)", async (reply) => {
    const { solve } = await setUp([reply], { fallbackTimeout: 0.2 });
    expect(await solve()).toMatchObject({ abstained: true, fallback: { status: "timeout" } });
  });

  test("after three 429s, or one that asks for too long a wait", async () => {
    for (const [seconds, tries] of [
      ["0", 3],
      ["600", 1],
    ]) {
      const { solve, requests } = await setUp([status(429, { "retry-after": seconds })]);
      expect((await solve()).fallback?.status).toBe("busy");
      expect(requests.length).toBe(tries);
    }
  });

  test("when the endpoint redirects", async () => {
    const elsewhere = await setUp(["360/20*15"]);
    const { solve } = await setUp([status(307, { location: elsewhere.url })]);
    expect((await solve()).fallback?.status).toBe("failed");
    expect(elsewhere.requests).toEqual([]);
  });
});

test("tries again after a 429 and a 503", async () => {
  const { solve } = await setUp([status(429, { "retry-after": "0" }), status(503), "360/20*15"]);
  expect((await solve()).answer).toBe(270);
});

test("drops the temperature for a model that refuses one", async () => {
  const { solve, requests } = await setUp([status(400), "360/20*15"]);
  expect((await solve()).answer).toBe(270);
  expect(requests.map(({ body }) => body.temperature)).toEqual([0, undefined]);
});

test("leaves an endpoint alone after five failures in a row", async () => {
  const { solve, requests } = await setUp([status(404)]);
  for (let count = 0; count < 8; count++) await solve();
  expect(requests.length).toBe(5);
});

test.each([
  ["not a url", "must start with http"],
  ["ftp://127.0.0.1/v1", "must start with http"],
  ["http://me:hunter2@127.0.0.1/v1", "may not hold a password"],
])("refuses the URL %s when it is set up", (fallbackUrl, message) => {
  expect(() => withFallback(createSolver({}), { fallbackUrl })).toThrow(message);
});
