import { type Command, Option } from "commander";
import type { CheckOptions } from "../learn/data/check.js";
import type { PullOptions } from "../learn/data/pull.js";
import type { SplitOptions } from "../learn/data/split.js";
import { ReckonerError } from "../math/errors.js";
import { probability, wholeNumber } from "./arguments.js";
import { plainText, printJson, printLine, warn } from "./output.js";
import { addReadOptions, type ReadFlags, readOptions } from "./read-options.js";

type Flags<Options> = Options & { json?: boolean };

async function list({ json }: Flags<unknown>): Promise<void> {
  for (const { files, ...set } of (await import("../learn/data/sets.js")).DATA_SETS) {
    const how = set.downloadable ? "download" : "--from only";
    await (json
      ? printJson({ ...set, files: files.map(({ file }) => `${file}.gz`) })
      : printLine(`${set.name.padEnd(17)}${how.padEnd(13)}${set.credit}. Licence: ${set.licence}`));
  }
}

async function pull(names: string[], { json, ...options }: Flags<PullOptions>): Promise<void> {
  const [{ findSets }, { pullSet }] = await Promise.all([
    import("../learn/data/sets.js"),
    import("../learn/data/pull.js"),
  ]);
  const failed: string[] = [];
  for (const set of findSets(names)) {
    warn(`${set.name}: ${set.credit}. Licence: ${set.licence}.`);
    try {
      for await (const pulled of pullSet(set, options))
        await (json ? printJson(pulled) : printLine(plainText(`${pulled.status.padEnd(11)}${pulled.path}`)));
    } catch (error) {
      if (!(error instanceof ReckonerError)) throw error;
      warn(error.message);
      failed.push(set.name);
    }
  }
  if (failed.length > 0) throw new ReckonerError("download", `Not pulled in full: ${failed.join(", ")}.`);
}

async function check(files: string[], { json, ...options }: Flags<CheckOptions & ReadFlags>): Promise<void> {
  const [{ checkFiles }, { describeCheck }] = await Promise.all([
    import("../learn/data/check.js"),
    import("../learn/data/describe.js"),
  ]);
  const checks = await checkFiles(files, { ...options, ...readOptions(options) });
  if (json) for (const result of checks) await printJson(result);
  else await printLine(plainText(checks.map(describeCheck).join("\n\n")));
}

async function split(file: string, { json, ...options }: Flags<SplitOptions & ReadFlags>): Promise<void> {
  const [{ splitFile }, { describeSplit }] = await Promise.all([
    import("../learn/data/split.js"),
    import("../learn/data/describe.js"),
  ]);
  const result = await splitFile(file, { ...options, ...readOptions(options) });
  await (json ? printJson(result) : printLine(plainText(describeSplit(result))));
}

function withUsageErrors<Input, Options>(run: (input: Input, flags: Options) => Promise<void>) {
  return (input: Input, flags: Options, command: Command): Promise<void> =>
    run(input, flags).catch((error) => {
      if (error instanceof ReckonerError && error.code === "usage") command.error(`error: ${plainText(error.message)}`);
      throw error;
    });
}

export function addDataCommand(program: Command): void {
  const data = program.command("data").description("get, check and split data sets");
  data
    .command("list")
    .description("list the public sets, with their credits and licences")
    .option("--json", "print one JSON object a set")
    .action(list);
  data
    .command("pull")
    .description("get public sets at their pinned commits and checksums")
    .argument("<sets...>", "names from data list, or mawps, or all")
    .option("--out <dir>", "the data folder, which train --data takes", "data")
    .option("--from <dir>", "copy from another data folder or from clones, and download nothing")
    .addOption(new Option("--mirror <url>", "download from this server in place of GitHub's").conflicts("from"))
    .option("--json", "print one JSON object a file")
    .action(withUsageErrors(pull));
  addReadOptions(data.command("check"))
    .description("find wrong keys, unconvertible rows, twins across files, and problems that a model has seen")
    .argument("<files...>", "the splits of a set")
    .option("--model <dir>", "the model to look for overlap with (default: the shipped models)")
    .option("--data <dir>", "the folder that the model's training files are under")
    .option("--recipe <recipe>", "convert rows by this recipe's constants and tree size (default: the model's)")
    .option("--json", "print one JSON object a file, with every finding")
    .action(withUsageErrors(check));
  addReadOptions(data.command("split"))
    .description("split questions and answers, search for their expressions, and write a recipe")
    .argument("<file>", "problems with their answers; expressions are optional")
    .requiredOption("--out <dir>", "a new folder for the splits and the recipe")
    .option("--seed <n>", "chooses the split (default: 1)", wholeNumber(0))
    .option("--validation <share>", "the share of problems to validate on (default: 0.1)", probability)
    .option("--test <share>", "the share of problems to test on (default: 0.1)", probability)
    .option("--max-operators <n>", "the longest expression to search for (default: 3)", wholeNumber(1))
    .addOption(
      new Option("--language <language>", "keep this language (default: that of most rows)").choices(["en", "zh"]),
    )
    .option("--json", "print the counts as JSON")
    .action(withUsageErrors(split));
}
