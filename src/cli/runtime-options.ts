import { type Command, Option } from "commander";
import { DEVICES } from "../nn/runtime.js";
import { wholeNumber } from "./arguments.js";

/** For every command that runs a network. */
export function addRuntimeOptions(command: Command): Command {
  return command
    .option("--threads <n>", "threads for the networks (default: one a core, up to 8)", wholeNumber(1))
    .addOption(new Option("--device <device>", "where the networks run; cuda is untested").choices(DEVICES));
}
