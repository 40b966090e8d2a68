import type { Command } from "commander";
import { wholeNumber } from "./arguments.js";
import { percent, printJson, printLine } from "./output.js";

interface Flags {
  out: string;
  data?: string;
  resume?: boolean;
  from?: string;
  threads?: number;
  json?: boolean;
}

export function addTrainCommand(program: Command): void {
  program
    .command("train")
    .description("train a tree solver")
    .argument("<recipe>", "a JSON file, or the name of a shipped recipe such as tiny, en or zh")
    .requiredOption("--out <dir>", "where the model, its checkpoint and its reports go")
    .option("--data <dir>", "the folder that the recipe's files are under")
    .option("--resume", "go on from the last checkpoint in --out")
    .option("--from <model>", "start from a trained model's folder, such as a shipped one")
    .option("--threads <n>", "threads to train on", wholeNumber(1))
    .option("--json", "print the result as JSON")
    .action(async (recipe: string, { json, ...options }: Flags) => {
      const [{ train }, { trainingProgress }] = await Promise.all([
        import("../learn/train.js"),
        import("./training-progress.js"),
      ]);
      const { onEvent, stop } = trainingProgress();
      // A second signal finds no handler, and ends the process at once.
      const stopper = new AbortController();
      for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => stopper.abort());
      const result = await train(recipe, { ...options, onEvent, signal: stopper.signal }).finally(stop);
      await (json
        ? printJson(result)
        : printLine(`Saved ${result.model}: validation accuracy ${percent(result.accuracy)}.`));
    });
}
