import { once } from "node:events";
import { cpSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text as readText } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { generateProblems } from "../../src/index.js";
import { ROOT, reckoner, start, temporaryFolder } from "../support/cli.js";

const folder = temporaryFolder();
const PROBLEM = "Tom has 12 pens and gives away 5. How many are left?";

function preloading(name: string, source: string) {
  writeFileSync(join(folder, name), source);
  return { env: { NODE_OPTIONS: `--import=${pathToFileURL(join(folder, name))}` } };
}

test("solve prints the answer, its steps and a confidence", async () => {
  const { status, stdout, stderr } = await reckoner(["solve", PROBLEM]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^Answer: +7.*\nExpression: 12 - 5\n {2}1\. 12 - 5 = 7\nConfidence: \d+%\n$/);
});

test("a pipe gets no colours, even in CI, unless they are forced", async () => {
  const printed = async (env) => (await reckoner(["solve", PROBLEM], { env: { NO_COLOR: "", ...env } })).stdout;
  expect(await printed({ CI: "true", FORCE_COLOR: "" })).not.toContain("\x1b");
  expect(await printed({ FORCE_COLOR: "1" })).toContain("\x1b[1m7");
});

test("a declined problem is work done, and a wrong call is not", async () => {
  expect(await reckoner(["solve", "Hello there."])).toMatchObject({
    status: 0,
    stdout: "Declined. The text has no numbers.\n",
  });
  for (const args of [
    ["solve"],
    ["solve", PROBLEM, "--min-confidence", "7"],
    ["solve", PROBLEM, "--file", "-"],
    ["dissolve"],
  ]) {
    expect(await reckoner(args)).toMatchObject({ status: 2, stdout: "" });
  }
  expect(await reckoner(["solve", "--file", join(folder, "none.jsonl")])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("none.jsonl"),
  });
});

test("a bad row gets an error, and the others are solved in order", async () => {
  const input = [
    JSON.stringify({ id: "a", text: PROBLEM }),
    "{broken",
    JSON.stringify({ id: "c", text: "9".repeat(3000) }),
    JSON.stringify({ id: "d", text: "What is 6 × 7?" }),
  ].join("\n");
  const { status, rows } = await reckoner(["solve", "--file", "-", "--json"], { input });
  expect(status).toBe(0);
  expect(rows()).toMatchObject([
    { id: "a", answer: 7 },
    { line: 2, error: expect.any(String) },
    { id: "c", error: expect.stringContaining("2,000") },
    { id: "d", answer: 42 },
  ]);
});

test("a long file gives the same rows on one thread and on several", async () => {
  const problems = generateProblems({ language: "en", seed: 3, steps: 1 });
  const lines = Array.from({ length: 500 }, (_, id) =>
    id % 100 === 98
      ? "{broken"
      : JSON.stringify({ id, text: id % 100 === 99 ? "9".repeat(3000) : problems.next().value.text }),
  );
  const solve = (threads) =>
    reckoner(["solve", "--file", "-", "--json", "--threads", threads], { input: lines.join("\n") });
  const [one, several] = [await solve("1"), await solve("3")];
  expect(one.rows()).toHaveLength(500);
  expect([several.status, several.stderr, several.rows()]).toEqual([0, "", one.rows()]);
});

test("--out writes a spreadsheet back, with its own columns kept", async () => {
  const [input, out] = [join(folder, "in.csv"), join(folder, "out.csv")];
  writeFileSync(input, "Question,Answer,Topic\nWhat is 6 × 7?,41,tables\nName a prime.,,=primes\n");
  expect((await reckoner(["solve", "--file", input, "--out", out])).status).toBe(0);
  const [header, first, second] = readFileSync(out, "utf8").trim().split(/\r?\n/);
  expect(header).toMatch(/text.*answer.*Topic.*solver answer,solver expression,solver confidence,solver note/);
  expect(first).toMatch(/41,tables,42,6 \* 7,1,$/);
  expect(second).toMatch(/'=primes,,,,The text has no numbers\.$/);
  expect(await reckoner(["solve", "--file", input, "--out", input])).toMatchObject({ status: 2 });
});

test("a result that is longer than any number one may write is printed and saved whole", async () => {
  const [input, out, digits] = [join(folder, "long.csv"), join(folder, "long-out.csv"), String(2n ** 2000n)];
  expect((await reckoner(["solve", "What is 2^2000?"])).stdout).toContain(`Answer:     ${digits}\n`);
  writeFileSync(input, "Question\nWhat is 2^2000?\n");
  expect((await reckoner(["solve", "--file", input, "--out", out])).status).toBe(0);
  expect(readFileSync(out, "utf8")).toContain(digits);
});

test.each([1, 600])("a reader that stops after %i rows ends the command quietly", async (wanted) => {
  const file = join(folder, "many.jsonl");
  writeFileSync(file, `${JSON.stringify({ text: PROBLEM })}\n`.repeat(50_000));
  const child = start(["solve", "--file", file, "--json"]);
  const stderr = readText(child.stderr);
  let read = 0;
  for await (const _ of createInterface(child.stdout)) if (++read === wanted) break;
  child.stdout.destroy();
  expect([(await once(child, "close"))[0], await stderr]).toEqual([0, ""]);
});

test.each([
  ["cut", (model) => truncateSync(join(model, "weights.safetensors"), 1000), /weights.safetensors is damaged/],
  ["garbled", (model) => writeFileSync(join(model, "model.json"), "{"), /model.json is damaged/],
  [
    "newer",
    (model) => writeFileSync(join(model, "model.json"), '{"format":99}'),
    /format 99 is newer.*upgrade Reckoner/,
  ],
])("a %s model gets one clear line", async (name, spoil, message) => {
  const model = join(folder, name);
  cpSync(join(ROOT, "models/en"), model, { recursive: true });
  spoil(model);
  const { status, stdout, stderr } = await reckoner(["solve", PROBLEM, "--model", model]);
  expect([status, stdout, stderr.trim().split("\n").length]).toEqual([1, "", 1]);
  expect(stderr).toMatch(message);
});

test.runIf(process.platform === "linux")("solving opens no socket", async () => {
  // Standard streams may be sockets themselves, so only new ones count. Native code shows up here too.
  const watcher = `
    import { readdirSync, readlinkSync } from "node:fs";
    import { Socket } from "node:net";
    const target = (fd) => { try { return readlinkSync("/proc/self/fd/" + fd); } catch { return ""; } };
    const sockets = () => readdirSync("/proc/self/fd").map(target).filter((name) => name.startsWith("socket"));
    const before = new Set(sockets());
    const look = () => sockets().some((name) => !before.has(name)) && console.error("socket");
    Socket.prototype.connect = () => console.error("connect");
    setInterval(look, 1).unref();
    process.on("exit", () => { look(); console.error("telemetry off:", process.env.ORT_DISABLE_TELEMETRY); });`;
  expect(await reckoner(["solve", PROBLEM], preloading("watch.mjs", watcher))).toMatchObject({
    status: 0,
    stderr: "telemetry off: 1\n",
  });
});

test("without the native runtime, WebAssembly takes over and says so once", async () => {
  const input = `${JSON.stringify({ text: PROBLEM })}\n${JSON.stringify({ text: "小明有45元，买书用去18元，还剩多少元？" })}`;
  const noNativeCode = preloading("no-native.mjs", 'process.dlopen = () => { throw new Error("no binary"); };');
  const { rows, stderr } = await reckoner(["solve", "--file", "-", "--json", "--min-confidence", "0"], {
    input,
    ...noNativeCode,
  });
  expect(rows().map(({ answer }) => answer)).toEqual([7, 27]);
  expect(stderr.match(/npm install onnxruntime-node/g)).toHaveLength(1);
});
