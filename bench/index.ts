// `npm run bench` runs the quick benchmarks. `npm run bench -- NAME [flags]` runs one, from the file bench/NAME.ts.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { packagePath } from "../src/node/package-root.js";

const QUICK = ["solve", "train", "grade-speed", "http"];
const [chosen, ...flags] = process.argv.slice(2);

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const name of chosen ? [chosen] : QUICK) {
  const file = packagePath("bench", `${name}.ts`);
  if (!existsSync(file)) throw new Error(`There is no benchmark ${file}.`);
  console.log(`\n# ${name}`);
  // A process each, so that none inherits another's heap.
  if (spawnSync(process.execPath, ["--import", "tsx", file, ...flags], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}
