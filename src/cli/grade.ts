import { type Command, InvalidArgumentError, Option } from "commander";
import { FORMS, type Grade, type GradeOptions } from "../grade/types.js";
import { namedColumns, wholeNumber } from "./arguments.js";
import { addKeyOptions, confidenceNote, type KeyFlags, keyFinder, type SolverKey } from "./grade-keys.js";
import { plainText, printJson, printLine } from "./output.js";

export interface GradeFlags extends KeyFlags, GradeOptions {
  response?: string;
  file?: string;
  column?: Record<string, string>;
  sheet?: string;
  encoding?: string;
  summary?: boolean;
  json?: boolean;
}

function tolerance(text: string): string {
  if (/^(\d+\.?\d*|\.\d+)(e-?\d{1,2})?%?$/.test(text)) return text;
  throw new InvalidArgumentError("Give an amount such as 0.01, or a share such as 1%.");
}

function describeGrade({ correct, credit, readAs, method, slips, feedback }: Grade, solved?: SolverKey): string {
  return [
    `${correct ? "Correct" : "Not correct"}, credit ${credit}`,
    `Read as   ${readAs}`,
    `Method    ${method}`,
    ...(solved ? [`Key       ${solved.key}, ${confidenceNote(solved)}`] : []),
    ...slips.map(
      ({ code, line, text }) => `Slip      ${code}, line ${line}: ${text.replace(/\s+/g, " ").slice(0, 200)}`,
    ),
    feedback,
  ].join("\n");
}

export function addGradeCommand(program: Command): void {
  const command = program
    .command("grade")
    .description("mark a pupil's answer or working, or a whole class's")
    .option("--response <text>", "the pupil's answer or working")
    .option("--file <file>", "a table or JSON Lines file of responses; - is standard input")
    .option("--summary", "with --file, print only the commonest mistakes for each problem")
    .option(
      "--column <field=name>",
      "with --file, the column that holds a field; may be repeated",
      namedColumns("response=Antwort"),
    )
    .option("--sheet <name>", "with --file, the one sheet of a workbook to read")
    .option("--encoding <label>", "with --file, its encoding (default: found from its bytes)")
    .option("--tolerance <amount>", "how far the answer may be from the key: 0.01 or 1%", tolerance)
    .option("--round <places>", "compare the answer and the key at this many decimal places", wholeNumber(-100))
    .addOption(new Option("--form <form>", "how the answer must be written").choices(FORMS));
  addKeyOptions(command).action(async (flags: GradeFlags) => {
    const { response, file, problem, json } = flags;
    if ((response === undefined) === (file === undefined)) command.error("error: give either --response or --file");
    if (file !== undefined) return (await import("./grade-file.js")).gradeFile(file, flags);
    if (flags.summary) command.error("error: --summary needs --file");
    if (flags.key === undefined && !problem)
      command.error("error: give --key, or --problem for the solver to find one");
    const solved = flags.key === undefined ? await keyFinder(flags)(problem as string) : undefined;
    const { grade } = await import("../grade/grade.js");
    const result = grade({ key: solved?.key ?? (flags.key as string), response: response as string, problem }, flags);
    await (json ? printJson({ ...result, ...solved }) : printLine(plainText(describeGrade(result, solved))));
  });
}
