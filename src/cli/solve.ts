import { type Command, Option } from "commander";
import type { SolverOptions } from "../index.js";
import { between, probability } from "./arguments.js";
import { printJson, printLine } from "./output.js";
import { addReadOptions } from "./read-options.js";
import { addRuntimeOptions } from "./runtime-options.js";
import { checkOutputs } from "./score.js";
import type { FileFlags } from "./solve-file.js";

export type SolverFlags = Pick<SolverOptions, "model" | "method" | "minConfidence" | "threads" | "device"> & {
  bank?: string;
};

interface Flags extends SolverFlags, FileFlags {
  file?: string;
}

export function addSolverOptions(command: Command): Command {
  command
    .option("--model <dir>", "a model folder, or a folder that holds en/ and zh/ (default: the shipped models)")
    .addOption(
      new Option("--method <method>", "which solver answers (default: auto)").choices(["tree", "analogy", "auto"]),
    )
    .option("--bank <bank>", "a bank's file or postgres:// URL (default: the starter bank)")
    .option(
      "--min-confidence <p>",
      "decline below this confidence; 0 answers whenever it can (default: the model's own)",
      probability,
    );
  return addRuntimeOptions(command);
}

export function addFallbackOptions(command: Command): Command {
  return command
    .option("--fallback-url <url>", "send declined problems to this OpenAI-compatible endpoint")
    .option("--fallback-model <name>", "the endpoint's model; its key is read from RECKONER_FALLBACK_KEY")
    .option("--fallback-timeout <seconds>", "how long to wait for it (default: 20)", between(1, 3600));
}

export function addSolveCommand(program: Command): void {
  const command = program
    .command("solve")
    .description("solve a word problem, or a file of them")
    .argument("[text]", "the problem, in English or Chinese")
    .option("--file <file>", "a file of problems; - is standard input")
    .option("--out <file>", "with --file, write its rows back with the answers added, such as to a .xlsx or .csv")
    .option("--json", "print one JSON object a line");
  addReadOptions(addFallbackOptions(addSolverOptions(command))).action(
    async (text: string | undefined, flags: Flags) => {
      const { file, out, json } = flags;
      if ((text === undefined) === (file === undefined))
        command.error("error: give either a problem in quotes or --file");
      if (out !== undefined && file === undefined) command.error("error: --out needs --file");
      checkOutputs(command, [file], [out]);
      const options = { ...flags, fallbackKey: process.env.RECKONER_FALLBACK_KEY };
      if (file !== undefined) return (await import("./solve-file.js")).solveFile(file, options);
      // The public entry would load the grader and the generator too.
      const solver = await (await import("../bank/load-solver.js")).loadSolver(options);
      try {
        const solution = await solver.solve(text as string);
        await (json
          ? printJson(solution)
          : printLine((await import("./describe-solution.js")).describeSolution(solution)));
      } finally {
        await solver.close();
      }
    },
  );
}
