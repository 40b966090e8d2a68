// A file's rate beside one problem at a time, and its cost against its size.
//   npm run bench -- solve-file [--problems 10000] [--rows 1000000]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { BIN, builtLibrary, milliseconds, runNode, sampleProblems } from "./measure.js";

const { values: flags } = parseArgs({
  options: { problems: { type: "string", default: "10000" }, rows: { type: "string", default: "1000000" } },
});
const folder = mkdtempSync(join(tmpdir(), "reckoner-"));
const file = join(folder, "rows.jsonl");
const save = (texts: string[]): void => writeFileSync(file, texts.map((text) => JSON.stringify({ text })).join("\n"));
const command = [BIN, "solve", "--file", file, "--json"];

const texts = (await sampleProblems("en", Number(flags.problems))).map(({ text }) => text);
const distinct = [...new Set(texts)];
const alone = new Map<string, string>();
let oneAtATime = 0;
for (const threads of [1, undefined]) {
  const solver = await (await builtLibrary()).loadSolver({ threads });
  for (const text of distinct.slice(0, 100)) await solver.solve(text);
  const ms = await milliseconds(async () => {
    for (const text of distinct) alone.set(text, JSON.stringify(await solver.solve(text)));
  });
  oneAtATime = Math.max(oneAtATime, (1000 * distinct.length) / ms);
  await solver.close();
}
console.log(`One at a time, with the better of one thread and all: ${oneAtATime.toFixed(0)} problems a second`);

save(texts);
let printed = "";
const took = await milliseconds(() => {
  printed = execFileSync(process.execPath, command, { encoding: "utf8", maxBuffer: 2 ** 29 });
});
const rate = (1000 * texts.length) / took;
const same = printed.split("\n").filter((line, row) => line === alone.get(texts[row])).length;
console.log(
  `A file of ${texts.length} problems, start-up included: ${rate.toFixed(0)} a second, ${(rate / oneAtATime).toFixed(2)} times that`,
);
console.log(`Rows with the very same result: ${same} of ${texts.length}`);

// Bare sums, so that a million rows take minutes and not hours.
for (const count of [100, 10, 1].map((part) => Number(flags.rows) / part)) {
  save(Array.from({ length: count }, (_, i) => `What is ${i} + 7?`));
  const { ms, megabytes } = await runNode(command);
  console.log(`A file of ${count} bare sums: ${(ms / 1000).toFixed(1)} s, ${megabytes.toFixed(0)} MB`);
}
rmSync(folder, { recursive: true });
