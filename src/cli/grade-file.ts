// Marks a class. Rows are printed as they are read, and only the tallies are kept.
import { type Fields, type Row, readRows } from "../formats/index.js";
import { isBlank } from "../formats/table.js";
import { grade } from "../grade/grade.js";
import type { Grade, GradeInput } from "../grade/types.js";
import { ReckonerError } from "../math/errors.js";
import type { GradeFlags } from "./grade.js";
import { confidenceNote, type KeyFinder, keyFinder, type SolverKey } from "./grade-keys.js";
import { describeSummary, summariesOf, type Tallies, tally } from "./grade-summary.js";
import { plainText, printJson, printLine, warn } from "./output.js";

interface Label {
  id?: unknown;
  pupil?: unknown;
}

type Marked = Label & ((Omit<Grade, "id"> & Partial<SolverKey>) | { line: number; error: string });

/** In a multiple-choice row, a letter stands for its option. */
function chosen(value: unknown, choices: unknown): unknown {
  const letter = typeof value === "string" && /^\s*[(（]?([a-h])[).）]?\s*$/i.exec(value)?.[1];
  return (letter && Array.isArray(choices) && choices["ABCDEFGH".indexOf(letter.toUpperCase())]) || value;
}

async function markFields(
  fields: Fields,
  flags: GradeFlags,
  findKey: KeyFinder,
  tallies: Tallies,
): Promise<Grade & Partial<SolverKey>> {
  if (!("response" in fields)) {
    throw new ReckonerError(
      "bad-input",
      `The row has no response. Its fields are ${Object.keys(fields).join(", ")}; name one with --column response=NAME.`,
    );
  }
  const problem = isBlank(fields.problem) ? flags.problem : fields.problem;
  // --key belongs to --problem, and not to a row that has a problem of its own.
  const given = isBlank(fields.key)
    ? !flags.problem || problem === flags.problem
      ? flags.key
      : undefined
    : chosen(fields.key, fields.choices);
  if (given === undefined && typeof problem !== "string")
    throw new ReckonerError("no-key", "The row has no key, and no problem to solve for one.");
  const solved = given === undefined ? await findKey(problem as string) : undefined;
  const input = {
    key: solved?.key ?? given,
    response: chosen(fields.response, fields.choices) ?? "",
    problem,
  } as GradeInput;
  const result = grade(input, { ...flags, tolerance: (fields.tolerance as number | undefined) ?? flags.tolerance });
  tally(tallies, input, result, solved?.keyConfidence);
  return { ...result, ...solved };
}

async function markRow(row: Row, flags: GradeFlags, findKey: KeyFinder, tallies: Tallies): Promise<Marked> {
  if ("error" in row) return row;
  const { fields, ...place } = row;
  const label = { id: fields.id, pupil: fields.pupil };
  try {
    return { ...label, ...(await markFields(fields, flags, findKey, tallies)) };
  } catch (error) {
    if (!(error instanceof ReckonerError)) throw error;
    return { ...label, ...place, error: error.message };
  }
}

function describeRow(line: number, row: Marked): string {
  const name = [row.id, row.pupil].filter((part) => !isBlank(part)).join(" ") || `line ${line}`;
  if ("error" in row) return `${name}: error on line ${line}: ${row.error}`;
  const { correct, credit, readAs, feedback, keyConfidence } = row;
  const origin = keyConfidence === undefined ? "" : ` (Key ${confidenceNote({ keyConfidence })}.)`;
  return `${name}: ${correct ? "correct" : "not correct"}, credit ${credit}, read as ${readAs}. ${feedback}${origin}`;
}

export async function gradeFile(file: string, flags: GradeFlags): Promise<void> {
  const { json, summary, column: columns, sheet, encoding, decimalComma } = flags;
  // A bad option fails the run, and not each row in turn.
  grade({ key: flags.key ?? 0, response: "", problem: flags.problem }, flags);
  const findKey = keyFinder(flags);
  const tallies: Tallies = new Map();
  let errors = 0;
  for await (const row of readRows(file, {
    kind: "grading",
    columns,
    sheet,
    encoding,
    decimal: decimalComma ? "," : undefined,
    onWarning: warn,
  })) {
    const marked = await markRow(row, flags, findKey, tallies);
    if ("error" in marked) errors++;
    if (json && !summary) await printJson(marked);
    else if (!summary) await printLine(plainText(describeRow(row.line, marked)).replaceAll("\n", " "));
    else if ("error" in marked) warn(describeRow(row.line, marked));
  }
  if (summary || !json) {
    for (const problem of summariesOf(tallies))
      await (json ? printJson(problem) : printLine(plainText(`\n${describeSummary(problem)}`)));
  }
  if (errors === 0 && tallies.size === 0) warn("The file has no responses to mark.");
  if (errors > 0) warn(`${errors} ${errors === 1 ? "row" : "rows"} could not be marked.`);
}
