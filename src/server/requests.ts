// What may be asked. These schemas validate HTTP requests and MCP calls, and become the OpenAPI document.
// Unknown fields are refused, so a misspelt option is never ignored and no request can name a file or a URL.
import { z } from "zod";
import { FORMATS } from "../formats/types.js";
import { FORMS } from "../grade/types.js";
import { LIMITS } from "../math/limits.js";
import { METHODS } from "../solver/methods.js";
import { FieldError } from "./errors.js";

export const BATCH_ITEMS = 256;
const RESPONSE_CHARACTERS = 20_000;

function textOf(most: number): z.ZodString {
  return z.string().max(most, `may have at most ${most.toLocaleString("en")} characters`);
}

function textOrNumber(most: number): z.ZodUnion<[z.ZodString, z.ZodNumber]> {
  return z.union([textOf(most), z.number()]);
}

const problem = textOf(LIMITS.problemCharacters);
const expression = textOf(LIMITS.expressionCharacters);
const label = textOf(200);
const rowId = textOf(2000).min(1);
const id = textOrNumber(2000).optional().describe("Comes back in the result.");
const key = textOrNumber(LIMITS.expressionCharacters);
const ignored = z.unknown().optional().describe("Ignored, so that a record of a file can be sent as it is.");
const flag = z.stringbool().optional();
const reading = {
  problem: problem.optional().describe("The problem's text, which gives the unit, the rounding and the numbers."),
  language: z.enum(["en", "zh"]).optional().describe("The language to reply in."),
  decimalComma: z.boolean().optional().describe("Read 1,25 as 1.25 in the pupil's text."),
  pi: textOrNumber(100).optional().describe("The value of π. 3.14 unless given."),
};
const likeThis = {
  text: problem.optional().describe("Find problems like this text."),
  id: rowId.optional().describe("Find problems like this row of the bank."),
  expression: expression.optional().describe("Find problems whose expression has this shape."),
};
const SOME_QUERY = { path: ["text"], message: "is required, unless id or expression is given" };

function hasQuery({ text, id, expression }: Record<string, unknown>): boolean {
  return (text ?? id ?? expression) !== undefined;
}

export const solveRequest = z.strictObject({
  id,
  text: problem.describe("An arithmetic word problem, in English or Chinese."),
  minConfidence: z.number().min(0).max(1).optional().describe("Decline below this. 0 answers whenever it can."),
  method: z.enum(METHODS).optional().describe("tree never recalls from the bank, and auto does when that may help."),
  hasFigure: z.boolean().optional().describe("The problem comes with a picture, so it is declined."),
  expression: ignored,
  answer: ignored,
  choices: ignored,
  tolerance: ignored,
});

export const compareRequest = z.strictObject({
  id,
  a: expression.describe("An expression, such as 13*(10+3)+40."),
  b: expression.describe("The expression to compare it with. Differences call it the key."),
});

export const gradeRequest = z.strictObject({
  id,
  key: key.describe("A number, a measure or an expression. Only an expression lets the method be judged."),
  response: textOrNumber(RESPONSE_CHARACTERS).describe("The pupil's answer or working."),
  ...reading,
  tolerance: textOrNumber(100).optional().describe('An amount (0.01), or a share of the key ("1%").'),
  round: z.int().min(-100).max(100).optional().describe("Compare after rounding both to this many places."),
  form: z.enum(FORMS).optional().describe("How the answer must be written."),
});

export const hintRequest = z.strictObject({
  id,
  key: key.describe("The expression that solves the problem."),
  working: textOf(RESPONSE_CHARACTERS).optional().describe("What the pupil has written so far."),
  level: z.int().min(1).max(3).optional().describe("1 names the numbers, 2 the operation and 3 the step."),
  ...reading,
});

export const searchRequest = z
  .strictObject({
    ...likeThis,
    by: z.enum(["maths", "story"]).optional().describe("The same maths (the default), or the same story."),
    limit: z.int().min(1).max(200).optional().describe("10 unless given."),
  })
  .refine(hasQuery, SOME_QUERY);

export const worksheetRequest = z
  .strictObject({ ...likeThis, count: z.int().min(1).max(50).optional(), title: label.optional() })
  .refine(hasQuery, SOME_QUERY);

export const importRequest = z.strictObject({
  name: label
    .regex(/^(?!\.+$)[^/\\\p{Cc}]+$/u, "must be a file's name, with no folder")
    .default("upload")
    .describe("The file's name. It hints at the format and labels the rows, and is never opened."),
  format: z.enum(FORMATS).optional(),
  encoding: label.optional(),
  delimiter: textOf(4).optional(),
  decimal: z.enum([".", ","]).optional(),
  sheet: label.optional(),
  columns: textOf(2000)
    .regex(/^\w+=[^,]+(,\w+=[^,]+)*$/, "must look like text=Aufgabe,answer=Lösung")
    .optional()
    .describe("Which column holds a field: text=Aufgabe,answer=Lösung."),
  idPrefix: label.optional(),
  overwrite: flag.describe("The file wins over corrections and removals."),
  recover: flag.describe("False leaves rows without an expression as they are."),
});

export const listRequest = z.strictObject({
  offset: z.coerce.number().int().min(0).optional(),
  limit: z.coerce.number().int().min(1).max(500).optional(),
  contains: problem.optional(),
});

export const rowRequest = z.strictObject({ id: rowId });

export const updateRequest = z.strictObject({
  text: problem.optional(),
  expression: expression.nullable().optional(),
  answer: key.nullable().optional(),
  unit: label.nullable().optional(),
  tolerance: z.number().min(0).nullable().optional(),
});

export const removeRequest = z.strictObject({ ids: z.array(rowId).min(1).max(1000) });
export const auditRequest = z.strictObject({ all: z.boolean().optional().describe("List every row.") });
export const statsRequest = z.strictObject({ structures: z.coerce.number().int().min(0).max(500).optional() });
export const exportRequest = z.strictObject({ format: z.enum(FORMATS).exclude(["asdiv"]).default("jsonl") });
export const emptyRequest = z.strictObject({});

export function batchOf<T extends z.ZodType>(item: T): z.ZodObject<{ items: z.ZodArray<T> }> {
  return z.strictObject({ items: z.array(item).max(BATCH_ITEMS, `may hold at most ${BATCH_ITEMS} items`) });
}

/** Throws an error that names the first bad field. `within` is the path to `input` in the request. */
export function validate<T extends z.ZodType>(schema: T, input: unknown, within: PropertyKey[] = []): z.output<T> {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt field is also a missing one, and the spelling is the cause.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const unknown = issue.code === "unrecognized_keys" ? [issue.keys[0].slice(0, 100)] : [];
  const field = [...within, ...issue.path, ...unknown].join(".") || "body";
  throw new FieldError(field, `${field} ${describeIssue(issue, schema)}.`);
}

function describeIssue(issue: z.core.$ZodIssue, schema: z.ZodType): string {
  if (issue.code === "unrecognized_keys") {
    const known = schema instanceof z.ZodObject ? Object.keys(schema.shape).join(", ") : "";
    return `is not a known field${known && `. The fields are ${known}`}`;
  }
  if (/^(must|may|is) /.test(issue.message)) return issue.message;
  if (issue.input === undefined) return "is required";
  if (issue.code === "invalid_union") return "must be a string or a number";
  return `is not valid: ${issue.message.replace(/^Invalid \w+: /, "").replace(/^./, (first) => first.toLowerCase())}`;
}
