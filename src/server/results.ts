// What comes back, for the OpenAPI document and MCP clients. Later releases may add fields, so the objects are open.
import { z } from "zod";
import { FALLBACK_STATUSES, SOURCES } from "../solver/solution.js";

const object = z.looseObject;
const [text, number, count, yes] = [z.string(), z.number(), z.int(), z.boolean()];
const id = z.union([text, number]).optional();
const language = z.enum(["en", "zh"]);
const span = { start: count, end: count };
const source = object({ file: text, line: count, part: text.optional() });
const reading = object({ answer: number.nullable(), exact: text, expression: text, confidence: number });

export const failure = object({ error: text, code: text, field: text.optional() });

const part = object({
  id: text.nullable(),
  language: language.nullable(),
  abstained: yes.describe("It declined, which is a normal result. Do not take an alternative for the answer."),
  reason: text.nullable(),
  reasonCode: text.nullable(),
  answer: number.nullable(),
  exact: text.nullable().describe("The answer as a whole number or a fraction, such as 45/2."),
  unit: text.nullable(),
  expression: text.nullable(),
  steps: z.array(object({ expression: text, value: number.nullable(), exact: text, text })),
  tree: object({ op: text, children: z.array(object({})) })
    .nullable()
    .describe("The MTree. A child is a node like this one, or a leaf with form, value, exact and text."),
  confidence: number.describe("The probability that the best reading is right."),
  quantities: z.array(object({ text, value: number, ...span, used: yes })),
  alternatives: z.array(reading).describe("The likeliest readings, best first."),
  similar: z
    .array(object({ id: text, text, expression: text, weight: number, firstRank: count, rank: count }))
    .describe("Solved problems recalled from the bank."),
  source: z.enum(SOURCES).nullable().describe("What read the problem: `fallback` is a language model."),
  notice: text.nullable().describe("Why a method that was asked for could not be used."),
  fallback: object({ status: z.enum(FALLBACK_STATUSES), model: text.nullable() }).optional(),
});

export const solution = part.extend({ parts: z.array(part).describe("A result for each of several questions.") });

export const comparison = object({
  id,
  sameValue: yes,
  sameTree: yes,
  equivalent: yes,
  iou: number,
  differences: z.array(text),
});

export const grade = object({
  id,
  correct: yes.describe("The final value is right."),
  credit: number.describe("From 0 to 1."),
  readAs: text,
  status: text,
  method: z.enum(["same", "different", "incomplete", "wrong", "unverified", "none"]),
  slips: z.array(object({ code: text, ...span, line: count, text, message: text, expected: text.optional() })),
  feedback: text,
  language,
  answer: object({ text, value: number.nullable(), exact: text, ...span }).nullable(),
  steps: z.array(object({ line: count, expression: text, result: text.nullable(), ...span })),
  expression: text.nullable(),
});

export const hint = object({ id, level: count, kind: text, text, line: count.nullable(), language });

const hit = object({
  id: text,
  text,
  expression: text.nullable(),
  answer: number.nullable(),
  exact: text.nullable(),
  score: number,
  sameStructure: yes,
  recovered: yes,
  trusted: yes,
});

export const hits = object({ hits: z.array(hit) });
export const worksheet = object({ html: text, problems: z.array(hit) });

export const row = object({
  id: text,
  text,
  language: language.nullable(),
  expression: text.optional(),
  answer: text.optional(),
  unit: text.optional(),
  source: source.optional(),
  recovered: object({ confidence: number, sure: yes }).optional(),
  corrected: yes.optional(),
});

export const rows = object({ total: count, rows: z.array(row) });
export const removal = object({ removed: count });
export const recovery = object({ tried: count, sure: count, doubtful: count, missed: count });

export const importReport = object({
  added: count,
  updated: count,
  unchanged: count,
  kept: count,
  failed: count,
  withoutKey: count,
  notices: z.array(object({ kind: text, line: count, id: text.optional(), message: text })),
  warnings: z.array(text),
  recovery: recovery.optional(),
});

const auditRow = object({
  id: text,
  text,
  status: z.enum(["suspect", "confirmed", "unchecked"]),
  key: number.nullable(),
  answer: number.nullable(),
  expression: text.nullable(),
  steps: z.array(text),
  confidence: number,
  reason: text,
  source: source.nullable(),
});

export const audit = object({ suspect: count, confirmed: count, unchecked: count, rows: z.array(auditRow) });

export const duplicates = object({
  groups: z.array(object({ kind: text, ids: z.array(text), texts: z.array(text), keysDiffer: yes })),
});

export const stats = object({
  count,
  languages: z.record(text, count),
  withKey: count,
  expressions: object({ given: count, recovered: count, doubtful: count, none: count }),
  distinctStructures: count,
  structures: z.array(object({ structure: text, count, example: object({ id: text, text, expression: text }) })),
});

export const info = object({
  version: text,
  languages: z.array(language).describe("Those that have a model."),
  bank: object({ writable: yes, starter: yes }),
  fallback: yes.describe("Declined problems are sent to a language model."),
  limits: z.record(text, number),
});

export const health = object({ status: z.literal("ok") });
