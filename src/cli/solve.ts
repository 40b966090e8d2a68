import { type Command, Option } from "commander";
import type { Solver } from "../solver/solver.js";
import { probability, wholeNumber } from "./arguments.js";
import { printJson, printLine, warn } from "./output.js";

export interface SolverFlags {
  model?: string;
  minConfidence?: number;
  threads?: number;
}

interface Flags extends SolverFlags {
  file?: string;
  method?: "tree" | "auto";
  json?: boolean;
}

export function addSolverOptions(command: Command): Command {
  return command
    .option("--model <dir>", "a model folder, or a folder that holds en/ and zh/ (default: the shipped models)")
    .option(
      "--min-confidence <p>",
      "decline below this confidence; 0 answers whenever it can (default: the model's own)",
      probability,
    )
    .option("--threads <n>", "threads for the network", wholeNumber(1));
}

async function solveFile(solver: Solver, file: string, json: boolean): Promise<void> {
  const [{ readRecords }, { solveRows }, { describeRow }] = await Promise.all([
    import("../formats/index.js"),
    import("../learn/solve-rows.js"),
    import("./describe-solution.js"),
  ]);
  for await (const { line, result } of solveRows(solver, readRecords(file, { onWarning: warn }))) {
    await (json ? printJson(result) : printLine(describeRow(line, result)));
  }
}

export function addSolveCommand(program: Command): void {
  const command = program
    .command("solve")
    .description("solve a word problem, or a file of them")
    .argument("[text]", "the problem, in English or Chinese")
    .option("--file <file>", "a file of problems; - is standard input")
    .addOption(new Option("--method <method>", "which solver answers").choices(["tree", "auto"]))
    .option("--json", "print one JSON object a line");
  addSolverOptions(command).action(async (text: string | undefined, { file, json = false, ...options }: Flags) => {
    if ((text === undefined) === (file === undefined))
      command.error("error: give either a problem in quotes or --file");
    const solver = await (await import("../node/load-solver.js")).loadSolver(options);
    if (file !== undefined) return solveFile(solver, file, json);
    const solution = await solver.solve(text as string);
    await (json ? printJson(solution) : printLine((await import("./describe-solution.js")).describeSolution(solution)));
  });
}
