import { SingleBar } from "cli-progress";
import type { Command } from "commander";
import { withoutPassword } from "../../bank/location.js";
import type { Bank, Progress, WorkOptions } from "../../bank/types.js";
import { ReckonerError } from "../../math/errors.js";
import { plainText, printJson, printLine, warn } from "../output.js";
import { addRuntimeOptions } from "../runtime-options.js";

export interface BankFlags {
  model?: string;
  json?: boolean;
}

/** Progress on standard error, and a way to write there without tearing its bar. */
export interface Work extends WorkOptions {
  warn(message: string): void;
  /** Ends the bar, before results are printed. */
  finish(): void;
}

const STAGES: Record<Progress["stage"], string> = {
  store: "Storing",
  index: "Indexing",
  recover: "Recovering expressions",
  audit: "Checking keys",
};
/** Work that is over by then shows no progress. */
const QUIET_MS = 1000;

function startWork(): Work {
  const started = Date.now();
  let shown: { stage: string; bar: SingleBar } | undefined;
  function finish(): void {
    shown?.bar.stop();
    shown = undefined;
  }
  return {
    finish,
    warn(message) {
      finish();
      warn(withoutPassword(message));
    },
    onProgress({ stage, done, total }) {
      if (Date.now() - started < QUIET_MS) return;
      if (shown?.stage !== stage) {
        finish();
        const format = `${STAGES[stage]}: ${total === undefined ? "{value} rows" : "{bar} {value} of {total} rows"}`;
        shown = { stage, bar: new SingleBar({ format, barsize: 24, noTTYOutput: true, notTTYSchedule: 10_000 }) };
        shown.bar.start(total ?? Number.MAX_SAFE_INTEGER, done);
      }
      if (total !== undefined) shown.bar.setTotal(total);
      shown.bar.update(done);
    },
  };
}

/** A command whose first argument is the bank. */
export function bankCommand(parent: Command, name: string, description: string, usesModel = false): Command {
  const command = parent
    .command(name)
    .description(description)
    .argument("<bank>", 'a file path, a postgres:// URL, or "starter" for the problems that ship with Reckoner')
    .option("--json", "print one JSON object a line");
  const help = "a model folder, or a folder that holds en/ and zh/ (default: the shipped models)";
  return usesModel ? addRuntimeOptions(command.option("--model <dir>", help)) : command;
}

export async function withBank(
  command: Command,
  job: (bank: Bank, work: Work) => Promise<void>,
  { create = false } = {},
): Promise<void> {
  const { model, threads, device } = command.opts();
  const work = startWork();
  let bank: Bank | undefined;
  try {
    bank = await (await import("../../bank/index.js")).openBank(command.args[0], {
      model,
      threads,
      device,
      create,
    });
    await job(bank, work);
  } catch (error) {
    work.finish();
    if (!(error instanceof ReckonerError)) throw error;
    // A URL given in the wrong place would come back in a message about a file or a row.
    const message = withoutPassword(error.message);
    if (error.code === "usage" || error.code === "bad-input") command.error(`error: ${plainText(message)}`);
    throw message === error.message ? error : new ReckonerError(error.code, message);
  } finally {
    work.finish();
    await bank?.close();
  }
}

export function show(json: boolean | undefined, result: object, forPerson: string): Promise<void> {
  return json ? printJson(result) : printLine(plainText(forPerson));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function oneLine(text: string): string {
  return text.replace(/\s*\n\s*/g, " ");
}
