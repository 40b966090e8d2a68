// Grades GSM8K's training solutions, which are working written by people.
//   npx tsx bench/grade-gsm8k.ts --data DIR [--rows FROM:TO] [--show MEASURE]
// DIR holds gsm8k/train.jsonl or gsm8k/train.jsonl.gz. --show prints the solutions that miss one measure.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { foldNotes } from "../src/formats/gsm8k.js";
import { type Grade, grade } from "../src/grade/index.js";
import { seededRandom } from "../src/math/index.js";
import { plant, withoutNotes } from "./grade-planting.js";

const { values: flags } = parseArgs({
  options: {
    data: { type: "string", default: "data" },
    rows: { type: "string", default: ":" },
    show: { type: "string" },
  },
});
const path = join(flags.data, "gsm8k", "train.jsonl");
const file = existsSync(path) ? readFileSync(path) : gunzipSync(readFileSync(`${path}.gz`));
const [from, to] = flags.rows.split(":").map((bound) => (bound ? Number(bound) : undefined));
const rows = file.toString().trim().split("\n").slice(from, to);

const counts = new Map<string, { hits: number; total: number }>();

function record(measure: string, hit: boolean, key: string, response: string, result?: Grade, wanted = true): void {
  const count = counts.get(measure) ?? { hits: 0, total: 0 };
  counts.set(measure, { hits: count.hits + Number(hit), total: count.total + 1 });
  if (hit === wanted || flags.show !== measure) return;
  const slips = result?.slips.map(({ code, line, text }) => `${code}@${line} "${text}"`);
  console.log(`key ${key}\n${response}\n=> ${result?.readAs}; ${result?.method}; ${result?.expression}; ${slips}\n`);
}

for (const [index, row] of rows.entries()) {
  const { question: problem, answer } = JSON.parse(row) as { question: string; answer: string };
  const [solution, written] = answer.split("\n#### ");
  const [final, response] = [written.replaceAll(",", ""), withoutNotes(solution)];
  const offByOne = String(Number(final) + (index % 2 ? 1 : -1));

  const own = grade({ key: final, response, problem });
  record("correct", own.correct, final, response, own);
  const alone = grade({ key: final, response });
  record("correct-without-problem", alone.correct, final, response, alone);
  const off = grade({ key: offByOne, response, problem });
  record("off-by-one-accepted", off.correct, offByOne, response, off, false);
  const lastNumber = response
    .match(/-?\d[\d,]*(?:\.\d+)?/g)
    ?.at(-1)
    ?.replaceAll(",", "");
  record("last-number-baseline", Math.abs(Number(lastNumber)) === Math.abs(Number(final)), final, response);

  const key = foldNotes(problem, solution, final);
  if (!key) continue;
  const judged = grade({ key, response, problem });
  record("same-method", judged.method === "same", key, response, judged);
  record("false-slip", judged.slips.length > 0, key, response, judged, false);
  for (const code of ["arithmetic", "wrong-operator"] as const) {
    const planted = plant(code, problem, solution, seededRandom((from ?? 0) + index));
    if (!planted) continue;
    const result = grade({ key, response: planted.response, problem });
    const [slip, another] = result.slips;
    const isFound =
      result.method === (code === "arithmetic" ? "same" : "wrong") &&
      slip?.code === code &&
      slip.line === planted.line &&
      !another;
    record(`planted-${code}`, isFound, `${key} (line ${planted.line})`, planted.response, result);
  }
}

for (const [measure, { hits, total }] of counts) {
  console.log(`${measure.padEnd(24)} ${((100 * hits) / total).toFixed(2).padStart(6)}%  ${hits} of ${total}`);
}
