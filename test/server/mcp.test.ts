import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openBank } from "../../src/bank/index.js";
import { BIN, reckoner, temporaryFolder } from "../support/cli.js";
import { DOUBTFUL, languageModel } from "./support.js";

const location = join(temporaryFolder(), "bank.db");
const client = new Client({ name: "test", version: "1" });
let model: Awaited<ReturnType<typeof languageModel>>;

const call = (name: string, input: Record<string, unknown>) => client.callTool({ name, arguments: input });

beforeAll(async () => {
  const bank = await openBank(location);
  await bank.import([
    { id: "pens", text: "Tom has 12 pens and gives away 5. How many are left?", expression: "12-5", answer: "7" },
    { id: "jars", text: "A crate holds 6 jars. How many jars do 4 crates hold?", expression: "6*4", answer: "24" },
  ]);
  await bank.close();
  model = await languageModel("46 + 19 - 8");
  const args = [BIN, "mcp", "--bank", location, "--threads", "1", "--fallback-url", model.url];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  // Once it has the list, the client checks every result against its tool's output schema.
  await client.listTools();
});

afterAll(async () => {
  await client.close();
  model?.close();
});

test("lists its tools", async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name, inputSchema }) => [name, inputSchema.required])).toEqual([
    ["solve", ["text"]],
    ["compare", ["a", "b"]],
    ["grade", ["key", "response"]],
    ["hint", ["key"]],
    ["search", undefined],
  ]);
});

test.each([
  ["solve", { text: "What is 45 / 2?" }, { answer: 22.5, exact: "45/2" }],
  ["solve", { text: "Hello there" }, { abstained: true, answer: null }],
  ["solve", DOUBTFUL, { answer: 57, source: "fallback" }],
  ["compare", { a: "2*(3+4)", b: "2*3+2*4" }, { sameTree: true }],
  ["grade", { key: "6*4", response: "6 + 4 = 10" }, { correct: false, method: "wrong" }],
  ["hint", { key: "6*4" }, { level: 1, kind: "step" }],
  ["search", { text: "A box holds 3 jars. How many jars do 9 boxes hold?", limit: 1 }, { hits: [{ id: "jars" }] }],
])("%s %j", async (name, input, expected) => {
  const { structuredContent, content } = await call(name, input);
  expect(structuredContent).toMatchObject(expected);
  expect(JSON.parse(content[0].text)).toEqual(structuredContent);
});

test.each([
  ["solve", { text: "a".repeat(2001) }, "2,000 characters"],
  ["solve", { text: "1", model: "models" }, "model"],
  ["compare", { a: "1 +", b: "1" }, "a: Expected a number"],
  ["search", {}, "is required"],
])("a bad call of %s is an error that names the cause (%#)", async (name, input, message) => {
  expect(await call(name, input)).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining(message) }],
  });
});

test("answers what was piped in, past a line of nonsense, and ends with its input", async () => {
  const params = { name: "solve", arguments: { ...DOUBTFUL, minConfidence: 0 } };
  const input = `nonsense\n${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })}\n`;
  const { status, rows } = await reckoner(["mcp", "--bank", location, "--threads", "1"], { input });
  expect([status, rows()]).toMatchObject([0, [{ id: 1, result: { structuredContent: { abstained: false } } }]]);
});
