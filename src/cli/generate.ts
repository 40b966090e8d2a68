import { type Command, Option } from "commander";
import type { GeneratedProblem } from "../learn/generate/index.js";
import { TOPICS } from "../learn/generate/topics.js";
import { ReckonerError } from "../math/errors.js";
import { wholeNumber } from "./arguments.js";
import { printJson, printLine, warn } from "./output.js";

interface Flags {
  topic?: string;
  steps?: number;
  language: "en" | "zh";
  count: number;
  seed: number;
  json?: boolean;
  out?: string;
}

function* firstOf(problems: Iterator<GeneratedProblem, never>, count: number): Generator<GeneratedProblem> {
  for (let made = 0; made < count; made++) yield problems.next().value;
}

async function save(path: string, problems: Iterable<GeneratedProblem>): Promise<number> {
  function* records() {
    for (const { id, text, expression, answer } of problems) yield { id, text, expression, answer };
  }
  return (await import("../formats/index.js")).writeRecords(path, records());
}

async function print(problems: Iterable<GeneratedProblem>, json: boolean): Promise<void> {
  let number = 0;
  for (const problem of problems) {
    await (json
      ? printJson(problem)
      : printLine(`${++number}. ${problem.text}\n   ${problem.expression} = ${problem.answer}`));
  }
}

export function addGenerateCommand(program: Command): void {
  const command = program
    .command("generate")
    .description("write practice problems with their keys")
    .addOption(new Option("--topic <topic>", "one topic (default: a mix)").choices(TOPICS))
    .option("--steps <n>", "operations in each solution, up to 5 (default: a mix)", wholeNumber(1))
    .addOption(new Option("--language <language>", "the language of the problems").choices(["en", "zh"]).default("en"))
    .option("--count <n>", "how many problems", wholeNumber(1), 10)
    .option("--seed <n>", "another seed gives other problems", wholeNumber(0), 1)
    .option("--out <file>", "write a file instead, in the format that its ending names")
    .option("--json", "print one JSON object a line");
  command.action(async ({ count, json = false, out, ...options }: Flags) => {
    const { generateProblems } = await import("../learn/generate/index.js");
    let problems: Iterable<GeneratedProblem>;
    try {
      problems = firstOf(generateProblems(options), count);
    } catch (error) {
      if (error instanceof ReckonerError) command.error(`error: ${error.message}`);
      throw error;
    }
    if (out === undefined) return print(problems, json);
    const written = await save(out, problems);
    if (json) await printJson({ file: out, problems: written });
    else warn(`Wrote ${written} ${written === 1 ? "problem" : "problems"} to ${out}.`);
  });
}
