import { type Command, Option } from "commander";
import type { ReadingOptions } from "../grade/types.js";
import { addKeyOptions, confidenceNote, type KeyFlags, keyFinder } from "./grade-keys.js";
import { plainText, printJson, printLine } from "./output.js";

interface Flags extends KeyFlags, ReadingOptions {
  working?: string;
  level: string;
  json?: boolean;
}

export function addHintCommand(program: Command): void {
  const command = program
    .command("hint")
    .description("give the next nudge, without the answer")
    .option("--working <text>", "what the pupil has written so far")
    .addOption(
      new Option("--level <n>", "1 names the numbers, 2 the operation, 3 the step")
        .choices(["1", "2", "3"])
        .default("1"),
    );
  addKeyOptions(command).action(async (flags: Flags) => {
    const { problem, working, level, json } = flags;
    if (flags.key === undefined && !problem)
      command.error("error: give --key, or --problem for the solver to find one");
    // The solver's key is not printed: it would give the answer away.
    const { key, ...origin } = flags.key === undefined ? await keyFinder(flags)(problem as string) : { key: flags.key };
    const result = (await import("../grade/hint.js")).hint({ key, problem, working, level: Number(level) }, flags);
    if (json) return printJson({ ...result, ...origin });
    await printLine(plainText(result.text));
    if ("keyConfidence" in origin) await printLine(`The method is ${confidenceNote(origin)}.`);
  });
}
