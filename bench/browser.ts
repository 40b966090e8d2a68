// WebAssembly against the native runtime: how often their answers agree, and how long a solve takes in Chromium.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { loadSolver, type Solution } from "../src/index.js";
import { buildSite, hostFolder, launch } from "../test/web/chromium.js";
import { median, sampleProblems } from "./measure.js";

const { values } = parseArgs({ options: { count: { type: "string", default: "2000" } } });
const WARM_UP = 5;

async function inNode(backend: "native" | "wasm", texts: string[]): Promise<Solution[]> {
  const solver = await loadSolver({ backend, method: "tree", threads: 1 });
  const solutions = [];
  for (const text of texts) solutions.push(await solver.solve(text));
  await solver.close();
  return solutions;
}

/** Runs in a page, against the static site's own worker. A time is the whole round trip. */
async function inWorker([worker, texts]: readonly [Worker, string[]]): Promise<{ solution: Solution; ms: number }[]> {
  const results = [];
  for (const [id, text] of texts.entries()) {
    const began = performance.now();
    const solution = await new Promise<Solution>((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data }) =>
        data.id === id && (data.error ? reject(data.error.message) : resolve(data.result));
      worker.postMessage({ id, method: "solve", args: [text] });
    });
    results.push({ solution, ms: performance.now() - began });
  }
  return results;
}

function agreement(native: Solution[], other: Solution[]): string {
  const share = (same: (a: Solution, b: Solution) => boolean): string => {
    const count = native.filter((solution, at) => same(solution, other[at])).length;
    return `${((100 * count) / native.length).toFixed(2)}% (${count} of ${native.length})`;
  };
  const gap = Math.max(...native.map(({ confidence }, at) => Math.abs(confidence - other[at].confidence)));
  return [
    `same answer or both decline ${share((a, b) => a.exact === b.exact)}`,
    `same best reading's value ${share((a, b) => a.alternatives[0]?.exact === b.alternatives[0]?.exact)}`,
    `confidence at most ${gap.toFixed(3)} apart`,
  ].join(", ");
}

const site = mkdtempSync(join(tmpdir(), "reckoner-site-"));
const browser = await launch();
const host = await hostFolder(site);
try {
  await buildSite(site);
  const script = `assets/${readdirSync(join(site, "assets")).find((file) => file.startsWith("worker-"))}`;
  // The site's own page would load the models a second time, beside the measurement.
  host.replace.set("index.html", "<!doctype html>");
  const page = await browser.newPage();
  await page.goto(host.url);
  const worker = await page.evaluateHandle((url) => new Worker(url, { type: "module" }), script);
  const session = await browser.newBrowserCDPSession();
  // On a busy machine, this says more than the clock does.
  const processorSeconds = async (): Promise<number> =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  console.log(`Chromium ${browser.version()}`);

  for (const language of ["en", "zh"] as const) {
    const texts = [...new Set((await sampleProblems(language, Number(values.count) / 2)).map(({ text }) => text))];
    const native = await inNode("native", texts);
    await page.evaluate(inWorker, [worker, texts.slice(0, WARM_UP)] as const);
    const before = await processorSeconds();
    const warm = await page.evaluate(inWorker, [worker, texts] as const);
    const processorMs = (1000 * ((await processorSeconds()) - before)) / texts.length;
    const times = warm.map(({ ms }) => ms).sort((a, b) => a - b);
    const slow = times[Math.floor(0.95 * times.length)];
    console.log(
      `warm solve in Chromium (${language}): median ${median(times).toFixed(0)} ms, 95% within ${slow.toFixed(0)} ms, mean CPU time ${processorMs.toFixed(0)} ms`,
    );
    console.log(
      `Chromium against native (${language}): ${agreement(
        native,
        warm.map(({ solution }) => solution),
      )}`,
    );
    console.log(`WebAssembly in Node against native (${language}): ${agreement(native, await inNode("wasm", texts))}`);
  }
} finally {
  await browser.close();
  host.close();
  rmSync(site, { recursive: true });
}
