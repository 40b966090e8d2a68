import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import type { Selection } from "../learn/score/cases.js";
import type { Result } from "../learn/score/report.js";
import { ReckonerError } from "../math/errors.js";
import { wholeNumber } from "./arguments.js";
import { plainText, printJson, printLine } from "./output.js";
import { addReadOptions, type ReadFlags, readOptions } from "./read-options.js";

export interface ReportFlags extends Selection, ReadFlags {
  json?: boolean;
  html?: string;
  plot?: string;
}

export function addReportOptions(command: Command): Command {
  return addReadOptions(command)
    .option("--without-twins-of <files...>", "leave out problems that these files have too, numbers aside")
    .option("--limit <n>", "take only the first n problems of each file", wholeNumber(1))
    .option("--html <file>", "write a page with charts, and each wrong tree beside the right one")
    .option("--plot <file.svg>", "draw accuracy against coverage")
    .option("--json", "print one JSON object for each report");
}

/** Before any long work, and so that a report never replaces the data that it is about. */
export function checkOutputs(command: Command, inputs: (string | undefined)[], outputs: (string | undefined)[]): void {
  const identity = (path: string): string => {
    const found = statSync(path, { throwIfNoEntry: false });
    return found ? `${found.dev}:${found.ino}` : resolve(path);
  };
  const taken = new Set(inputs.flatMap((path) => (path === undefined ? [] : identity(path))));
  for (const path of outputs) {
    if (path === undefined) continue;
    if (path === "-") command.error("error: standard output carries the report, so give a file name in place of -");
    if (taken.has(identity(path))) command.error(`error: writing ${plainText(path)} would replace a file in use`);
    if (!statSync(resolve(path, ".."), { throwIfNoEntry: false })?.isDirectory())
      command.error(`error: the folder of ${plainText(path)} does not exist`);
    taken.add(identity(path));
  }
}

export async function deliver(results: Result[], { json, html, plot }: ReportFlags): Promise<void> {
  const [{ describeReport }, { writeChunks }] = await Promise.all([
    import("../learn/score/summary.js"),
    import("../formats/sink.js"),
  ]);
  async function* once(text: string): AsyncGenerator<string> {
    yield text;
  }
  const reports = results.map(({ report }) => report);
  if (json) for (const report of reports) await printJson(report);
  else await printLine(plainText(reports.map(describeReport).join("\n\n")));

  if (html) await writeChunks(html, once((await import("../learn/score/html.js")).reportPage(results)));
  if (plot && !reports.some(({ calibration }) => calibration))
    throw new ReckonerError("bad-input", "Cannot draw --plot: no prediction has both a confidence and a numeric key.");
  if (plot) await writeChunks(plot, once(`${(await import("../learn/score/charts.js")).coverageChart(reports)}\n`));
  const empty = reports.find(({ count, trees, unanswerable }) => count === 0 && !trees && !unanswerable);
  if (empty) throw new ReckonerError("no-data", `${empty.source} has no problem with a key to score against.`);
}

export function addScoreCommand(program: Command): void {
  const command = program
    .command("score")
    .description("score any solver's predictions by value, by expression and by MTree")
    .argument("<file>", "rows with a prediction (infix or prefix, numbers or N0 slots); - is standard input")
    .option("--keys <data>", "take the keys from this data file, matched by id or else by order");
  addReportOptions(command).action(async (file: string, flags: ReportFlags & { keys?: string }) => {
    checkOutputs(command, [file, flags.keys, ...(flags.withoutTwinsOf ?? [])], [flags.html, flags.plot]);
    const { scoreFile } = await import("../learn/score/predictions.js");
    await deliver(await scoreFile(file, { ...flags, ...readOptions(flags) }), flags);
  });
}
