import { spawnSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { keyOf, type Problem } from "../src/learn/examples.js";
import { readSource } from "../src/learn/sources.js";
import { answersMatch, rational } from "../src/math/index.js";
import type { Runtime } from "../src/nn/runtime.js";
import type { Tensors } from "../src/nn/tensor.js";
import { packagePath } from "../src/node/package-root.js";
import type { Solution } from "../src/solver/solution.js";
import type { Language } from "../src/text/index.js";
import { share } from "./bank-data.js";

export const BIN = packagePath("dist/cli/main.js");

/** The library as users get it: tsx adds its own wrappers to the source. Build first. */
export function builtLibrary(): Promise<typeof import("../src/index.js")> {
  return import(new URL("../dist/index.js", import.meta.url).href);
}

export async function inTemporaryFolder(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "reckoner-"));
  await work(folder).finally(() => rm(folder, { recursive: true }));
}

/** Calls `watch` after each run of a network. */
export function watchedRuntime(runtime: Runtime, watch: (feeds: Tensors, outputs: Tensors) => void): Runtime {
  return {
    ...runtime,
    async createSession(...settings) {
      const session = await runtime.createSession(...settings);
      async function run(feeds: Tensors): Promise<Tensors> {
        const outputs = await session.run(feeds);
        watch(feeds, outputs);
        return outputs;
      }
      return { ...session, run };
    },
  };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Answerable problems, evenly spread over the corpus's validation split. */
export async function sampleProblems(
  language: Language,
  count: number,
): Promise<{ text: string; expression?: string }[]> {
  const all = await readSource({ corpus: "validation", weight: 1 }, { language, leaveOut() {} }, 0);
  const answerable = all.filter(({ unanswerable }) => !unanswerable);
  return Array.from({ length: count }, (_, i) => answerable[Math.floor((i * answerable.length) / count)]);
}

const REPORT_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** Runs Node afresh, and gives its time and its peak resident memory. */
export async function runNode(args: string[]): Promise<{ ms: number; megabytes: number }> {
  let stderr = "";
  const ms = await milliseconds(() => {
    const run = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], {
      stdio: ["ignore", "ignore", "pipe"],
    });
    stderr = String(run.stderr);
    if (run.status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  });
  return { ms, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024 };
}

/** The one number that a Python peer prints, or undefined when its packages are not installed. */
export function runPeer(script: string, args: (string | number)[], input?: string): number | undefined {
  const run = spawnSync(process.env.PYTHON ?? "python3", [packagePath("bench", script), ...args.map(String)], {
    input,
  });
  if (run.status === 0) return Number(run.stdout);
  console.error(`Skipped ${script}: ${run.error?.message ?? String(run.stderr).trim().split("\n").at(-1)}`);
  return undefined;
}

/** How many best readings are right, declined or not, and how many answers. `solutions` are in the order of `problems`. */
export function describeMarks(problems: Problem[], solutions: Solution[]): string {
  const right = solutions.filter(({ alternatives: [best] }, at) => {
    const key = keyOf(problems[at]);
    return best && key && answersMatch(rational(best.exact), key);
  });
  const answered = (some: Solution[]): number => some.filter(({ abstained }) => !abstained).length;
  return `${share(right.length, problems.length)}; ${answered(solutions)} answered, ${answered(right)} of them right`;
}
