// `npm run bench` runs the quick benchmarks. `npm run bench -- NAME [flags]` runs one, from the file bench/NAME.ts.
// With --save, what it prints is kept in results/, which `npm run results` makes the results page from.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { createInterface } from "node:readline";
import { packagePath } from "../src/node/package-root.js";
import { type BenchResult, saveResult } from "./result-files.js";

const QUICK = ["solve", "train", "grade-speed", "http"];
const [chosen, ...flags] = process.argv.slice(2).filter((argument) => argument !== "--save");
const machine = `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`;

/** A saved command names no path of the machine that ran it. */
const PLACEHOLDERS: Record<string, string> = {
  "--data": "DIR",
  "--model": "DIR",
  "--bank": "FILE",
  "--python": "PATH",
};
const portable = (argument: string, at: number): string => PLACEHOLDERS[flags[at - 1]] ?? argument;

console.log(machine);
for (const name of chosen ? [chosen] : QUICK) {
  const file = packagePath("bench", `${name}.ts`);
  if (!existsSync(file)) throw new Error(`There is no benchmark ${file}.`);
  console.log(`\n# ${name}`);
  // A process each, so that none inherits another's heap.
  const child = spawn(process.execPath, ["--import", "tsx", file, ...flags], { stdio: ["inherit", "pipe", "inherit"] });
  const lines: string[] = [];
  createInterface(child.stdout).on("line", (line) => {
    lines.push(line);
    console.log(line);
  });
  if ((await once(child, "close"))[0] !== 0) process.exitCode = 1;
  else if (process.argv.includes("--save")) {
    const command = ["npm run bench --", name, ...flags.map(portable)].join(" ");
    await saveResult(`bench/${name}`, { command, machine, lines } satisfies BenchResult);
  }
}
