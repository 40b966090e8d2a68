// Memory against the size of a file. The rows are bare sums, so that a million of them take minutes and not hours.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { BIN, runNode } from "./measure.js";

const most = Number(parseArgs({ options: { rows: { type: "string", default: "1000000" } } }).values.rows);
const folder = mkdtempSync(join(tmpdir(), "reckoner-"));
for (const count of [most / 100, most / 10, most]) {
  const file = join(folder, "rows.jsonl");
  writeFileSync(file, Array.from({ length: count }, (_, i) => `{"id":"${i}","text":"What is ${i} + 7?"}\n`).join(""));
  const { ms, megabytes } = await runNode([BIN, "solve", "--file", file, "--json"]);
  console.log(`${count} rows: ${(ms / 1000).toFixed(1)} s, ${megabytes.toFixed(0)} MB`);
}
rmSync(folder, { recursive: true });
