import type { Command } from "commander";
import type { StudyOptions } from "../learn/study/index.js";
import type { RuntimeOptions } from "../node/runtime.js";
import { between, wholeNumber } from "./arguments.js";
import { describeStudy, describeTuning } from "./describe-training.js";
import { printJson, printLine, warn } from "./output.js";
import { addRuntimeOptions } from "./runtime-options.js";

interface Flags extends Pick<RuntimeOptions, "threads" | "device"> {
  out: string;
  data?: string;
  bank?: string;
  epochs?: number;
  resume?: boolean;
  from?: string;
  folds?: number;
  seeds?: number;
  json?: boolean;
}

export function addTrainCommand(program: Command): void {
  const command = program
    .command("train")
    .description("train a solver from a recipe, or fine-tune one on a bank")
    .argument("[recipe]", "a JSON file, or the name of a shipped recipe such as tiny, en or zh")
    .requiredOption("--out <dir>", "where the model, its checkpoint and its reports go")
    .option("--data <dir>", "the folder that the recipe's files are under")
    .option("--bank <bank>", "in place of a recipe, fine-tune on this bank's solved problems")
    .option("--epochs <n>", "with --bank, how many times to read it (default: 3)", wholeNumber(1))
    .option("--resume", "go on from the last checkpoint in --out")
    .option("--from <model>", "start from a trained model's folder, such as a shipped one")
    .option("--folds <k>", "cut the recipe's training files into k folds, and test on each in turn", between(2, 100))
    .option("--seeds <n>", "repeat the training with n seeds, and report mean and spread", between(1, 100))
    .option("--json", "print the result as JSON");
  addRuntimeOptions(command).action(async (recipe: string | undefined, { json, bank, epochs, ...flags }: Flags) => {
    if ((recipe === undefined) === (bank === undefined)) command.error("error: give either a recipe or --bank");
    if (epochs !== undefined && bank === undefined)
      command.error("error: --epochs needs --bank; a recipe sets its own");
    if (bank !== undefined && (flags.folds ?? flags.seeds) !== undefined)
      command.error("error: --folds and --seeds need a recipe");
    const [{ fineTune, study }, { trainingProgress }] = await Promise.all([
      import("../index.js"),
      import("./training-progress.js"),
    ]);
    const { onEvent, stop } = trainingProgress();
    // A second signal finds no handler, and ends the process at once.
    const stopper = new AbortController();
    for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => stopper.abort());
    const options = { ...flags, onEvent, signal: stopper.signal };
    if (bank !== undefined) {
      for (const tuning of await fineTune({ ...options, bank, epochs }).finally(stop))
        await (json ? printJson(tuning) : printLine(describeTuning(tuning)));
      return;
    }
    const onRun: StudyOptions["onRun"] = ({ name, number, of }) => of > 1 && warn(`Run ${number} of ${of}: ${name}`);
    const result = await study(recipe as string, { ...options, onRun }).finally(stop);
    await (json
      ? printJson({ model: flags.out, accuracy: result.validation.mean, ...result })
      : printLine(describeStudy(result, flags.out)));
  });
}
