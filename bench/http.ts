// Throughput over HTTP beside the library's own, and behaviour at ten times that load. Build first.
//   npm run bench -- http [--seconds 5] [--model DIR]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { packagePath } from "../src/node/package-root.js";
import { builtLibrary } from "./measure.js";

interface Reply {
  status: number;
  retryAfter?: string;
  body: string;
  milliseconds: number;
}

const { values: flags } = parseArgs({
  options: { seconds: { type: "string", default: "5" }, model: { type: "string" }, data: { type: "string" } },
});
const phase = 1000 * Number(flags.seconds);
const CLIENTS = 16;

const [english, chinese] = ["en", "zh"].map((language) =>
  readFileSync(packagePath("corpus", language, "a01.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line): string => JSON.parse(line).text),
);
const problems = english.slice(0, 50).flatMap((problem, index) => [problem, chinese[index % chinese.length]]);

/** Problems a second, with each client sending its next one as soon as it has an answer. */
async function rate(clients: number, solve: (problem: string) => Promise<unknown>): Promise<number> {
  const started = performance.now();
  let count = 0;
  async function client(): Promise<void> {
    while (performance.now() - started < phase) await solve(problems[count++ % problems.length]);
  }
  await Promise.all(Array.from({ length: clients }, client));
  return (1000 * count) / (performance.now() - started);
}

async function libraryRate(threads?: number): Promise<number> {
  const solver = await (await builtLibrary()).loadSolver({ model: flags.model, threads });
  for (const problem of problems) await solver.solve(problem);
  return rate(1, (problem) => solver.solve(problem)).finally(() => solver.close());
}

function quantile(replies: Reply[], share: number): string {
  const times = replies.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  return times[Math.ceil(share * times.length) - 1]?.toFixed(1) ?? "-";
}

function describe(replies: Reply[]): string {
  return `${replies.length} (median ${quantile(replies, 0.5)} ms, p99 ${quantile(replies, 0.99)} ms, worst ${quantile(replies, 1)} ms)`;
}

const library = Math.max(await libraryRate(1), await libraryRate());

const model = flags.model ? ["--model", flags.model] : [];
const server = spawn(process.execPath, [packagePath("dist/cli/main.js"), "serve", "--port", "0", "--json", ...model], {
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => server.kill());
const { url } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
const [load, probes] = [new Agent({ keepAlive: true }), new Agent({ keepAlive: true })];

async function call(agent: Agent, path: string, body?: object): Promise<Reply> {
  const started = performance.now();
  const options = { agent, method: body ? "POST" : "GET", headers: { "content-type": "application/json" } };
  const [response] = await once(request(url + path, options).end(JSON.stringify(body)), "response");
  const reply = {
    status: response.statusCode,
    retryAfter: response.headers["retry-after"],
    body: await text(response),
  };
  return { ...reply, milliseconds: performance.now() - started };
}

async function solve(problem: string): Promise<void> {
  const { status, body } = await call(load, "/v1/solve", { text: problem });
  if (status !== 200) throw new Error(`Status ${status}: ${body}`);
}

async function megabytes(): Promise<number> {
  const { body } = await call(probes, "/metrics");
  return Math.round(Number(/^process_resident_memory_bytes (\d+)/m.exec(body)?.[1]) / 1024 ** 2);
}

await rate(CLIENTS, solve);
const [alone, together] = [await rate(1, solve), await rate(CLIENTS, solve)];
const beside = (perSecond: number): string =>
  `${perSecond.toFixed(0)} problems a second, ${((100 * perSecond) / library).toFixed(0)}% of the library`;
console.log(`Library, with the better of one thread and all: ${library.toFixed(0)} problems a second`);
console.log(`HTTP, 1 client: ${beside(alone)}`);
console.log(`HTTP, ${CLIENTS} clients: ${beside(together)}`);

// Requests go out on a timetable, whatever became of the earlier ones.
const sent: Promise<Reply>[] = [];
const health: Promise<Reply>[] = [];
const memory = [megabytes()];
const ownDelay = monitorEventLoopDelay();
ownDelay.enable();
const started = performance.now();
for (let elapsed = 0; elapsed < 2 * phase; elapsed = performance.now() - started) {
  while (sent.length < (10 * together * elapsed) / 1000)
    sent.push(call(load, "/v1/solve", { text: problems[sent.length % problems.length] }));
  if (health.length < elapsed / 50) health.push(call(probes, "/healthz"));
  if (memory.length <= (5 * elapsed) / (2 * phase)) memory.push(megabytes());
  await sleep(2);
}
const replies = await Promise.all(sent);
const solved = replies.filter(({ status }) => status === 200);
const refused = replies.filter(({ status, retryAfter }) => status === 503 && retryAfter);
console.log(`Overload, at ten times that: ${((1000 * sent.length) / (2 * phase)).toFixed(0)} requests a second`);
console.log(`  solved: ${describe(solved)}`);
console.log(`  503 with Retry-After: ${describe(refused)}`);
console.log(`  anything else: ${replies.length - solved.length - refused.length}`);
console.log(`  /healthz: ${describe(await Promise.all(health))}`);
console.log(`  memory from start to end: ${(await Promise.all([...memory, megabytes()])).join(", ")} MB`);
// On a busy machine this process stalls too, and the times above then measure the machine.
console.log(`  longest stall of this benchmark itself: ${(ownDelay.max / 1e6).toFixed(1)} ms`);
for (const agent of [load, probes]) agent.destroy();
server.kill();
