import type { Command } from "commander";
import type { FineTuning } from "../learn/fine-tune.js";
import { wholeNumber } from "./arguments.js";
import { percent, printJson, printLine } from "./output.js";

interface Flags {
  out: string;
  data?: string;
  bank?: string;
  epochs?: number;
  resume?: boolean;
  from?: string;
  threads?: number;
  json?: boolean;
}

function describeTuning({ language, trainedOn, heldOut, general, generalSuffered }: FineTuning): string {
  const change = ({ count, before, after }: FineTuning["general"]): string =>
    `${percent(before)} before, ${percent(after)} after, of ${count}`;
  return [
    `${language}: trained on ${trainedOn} of the bank's problems`,
    `  The bank's held-out problems: ${change(heldOut)}`,
    `  General problems:             ${change(general)}`,
    ...(generalSuffered
      ? ["  General problems have suffered. Use this model for the bank's kinds alone, or try fewer --epochs."]
      : []),
  ].join("\n");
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
    .option("--threads <n>", "threads to train on", wholeNumber(1))
    .option("--json", "print the result as JSON");
  command.action(async (recipe: string | undefined, { json, bank, epochs, ...flags }: Flags) => {
    if ((recipe === undefined) === (bank === undefined)) command.error("error: give either a recipe or --bank");
    if (epochs !== undefined && bank === undefined)
      command.error("error: --epochs needs --bank; a recipe sets its own");
    const [{ fineTune, train }, { trainingProgress }] = await Promise.all([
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
    const result = await train(recipe as string, options).finally(stop);
    await (json
      ? printJson(result)
      : printLine(`Saved ${result.model}: validation accuracy ${percent(result.accuracy)}.`));
  });
}
