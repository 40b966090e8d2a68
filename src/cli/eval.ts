import { existsSync } from "node:fs";
import type { Command } from "commander";
import { ReckonerError } from "../math/errors.js";
import { plainText } from "./output.js";
import { readOptions } from "./read-options.js";
import { addReportOptions, checkOutputs, deliver, type ReportFlags } from "./score.js";
import { addSolverOptions, type SolverFlags } from "./solve.js";

interface Flags extends SolverFlags, ReportFlags {
  predictions?: string;
}

function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${plainText(line).slice(-(process.stderr.columns - 1))}`);
}

export function addEvalCommand(program: Command): void {
  const command = program
    .command("eval")
    .description("measure a model's accuracy, coverage and calibration")
    .argument("<data...>", "files of problems with their keys; each gets a report")
    .option("--predictions <file>", "write each row's prediction, in a form that score reads");
  addReportOptions(addSolverOptions(command)).action(async (files: string[], flags: Flags) => {
    const { predictions, withoutTwinsOf = [], limit, html, plot } = flags;
    checkOutputs(command, [...files, ...withoutTwinsOf], [predictions, html, plot]);
    // A mistyped last name should not cost the time of all the files before it.
    const missing = files.find((file) => file !== "-" && !existsSync(file));
    if (missing) throw new ReckonerError("file", `Cannot read ${missing}: there is no such file or folder.`);
    const [{ loadSolver }, { evaluateFiles }] = await Promise.all([
      import("../index.js"),
      import("../learn/score/evaluate.js"),
    ]);
    const solver = await loadSolver(flags);
    const onRow = (source: string, rows: number): void => showProgress(`${source}: ${rows} solved`);
    const options = { predictions, withoutTwinsOf, limit, onRow, ...readOptions(flags) };
    const results = await evaluateFiles(solver, files, options).finally(() => {
      showProgress("");
      return solver.close();
    });
    await deliver(results, flags);
  });
}
