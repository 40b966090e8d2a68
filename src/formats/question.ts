import { roundTo } from "../math/evaluate.js";
import { decimalPlaces, formatNumber, rational } from "../math/rational.js";
import { LETTERS } from "./choices.js";
import { isFields } from "./json.js";
import { numberOf, readKey } from "./keys.js";
import type { Fields, Place, ProblemRecord, SourceRow } from "./types.js";

/** A key as Moodle XML, GIFT and QTI all see it. */
export type QuestionKey =
  | { kind: "number"; value: string; tolerance: string }
  | { kind: "choice"; choices: string[]; right: number[] }
  | { kind: "words"; accepted: string[] }
  | { kind: "none"; reason?: string };

export type Question = {
  id?: string;
  name?: string;
  category?: string;
  text: string;
  key: QuestionKey;
  unit?: string;
  feedback?: string;
  tags?: string[];
  hasFigure?: boolean;
  /** What the format has no place for, as JSON, kept where other programs pass over it. */
  notes?: string;
};

export const OPEN_QUESTION = "This is an open question, with no key.";
export const NOT_A_QUESTION = "This is a description, not a question.";

export function otherKind(kind: string): QuestionKey {
  return { kind: "none", reason: `A ${kind} question has no single numeric key.` };
}

const defaultName = ({ id, text }: { id?: string; text: string }): string =>
  id ?? ([...text.replace(/\s+/g, " ")].slice(0, 40).join("").trim() || "Question");

const DECIMAL_PLACES = 6;

function keyOf({ answer, choices, correctChoice, tolerance, writtenKey }: ProblemRecord): QuestionKey {
  const value = numberOf(answer ?? "");
  if (choices && choices.length > 1) {
    const matches = (choice: string): boolean =>
      value?.equals(numberOf(readKey(choice).answer ?? "") ?? value.add(1)) ?? false;
    const right = correctChoice
      ? [...correctChoice].map((letter) => LETTERS.indexOf(letter))
      : [choices.findIndex(matches)];
    if (right.every((at) => at in choices)) return { kind: "choice", choices, right };
  }
  if (!value) return writtenKey ? { kind: "words", accepted: [writtenKey] } : { kind: "none" };
  // These formats hold decimals only, so 1/3 goes out rounded, with room for a pupil's own rounding.
  const endless = decimalPlaces(value) === undefined;
  return {
    kind: "number",
    value: formatNumber(endless ? roundTo(value, DECIMAL_PLACES) : value),
    tolerance: formatNumber(rational(tolerance || (endless ? 0.0005 : 0))),
  };
}

export function toQuestion(record: ProblemRecord): Question & { name: string; notes: string } {
  const { id, text, extra = {}, ...rest } = record;
  const own = (field: string): string | undefined => (typeof extra[field] === "string" ? extra[field] : undefined);
  const [name, category, feedback] = ["name", "category", "feedback"].map(own);
  const others = Object.entries(extra).filter(
    ([field]) => !["name", "category", "feedback"].includes(field) || !own(field),
  );
  const key = keyOf(record);
  const notes = {
    ...rest,
    id: id ?? null,
    extra: others.length > 0 ? Object.fromEntries(others) : undefined,
    shown: signature(key),
  };
  return { id, name: name ?? defaultName(record), category, feedback, text, key, notes: JSON.stringify(notes) };
}

function signature(key: QuestionKey): string {
  if (key.kind === "number") return `${Number(key.value)}±${Number(key.tolerance)}`;
  if (key.kind === "choice") return JSON.stringify([key.right, key.choices]);
  return key.kind === "words" ? key.accepted.join("|") : "";
}

function keyFields(key: QuestionKey): Fields {
  if (key.kind === "number")
    return { answer: key.value, tolerance: Number(key.tolerance) === 0 ? undefined : key.tolerance };
  if (key.kind === "none") return { reason: key.reason };
  if (key.kind === "words") return { answer: key.accepted.find((one) => readKey(one).answer) ?? key.accepted[0] };
  if (key.right.length === 0) return { choices: key.choices, reason: "No option is marked as right." };
  return { choices: key.choices, correctChoice: key.right.map((at) => LETTERS[at]).join() };
}

export function readNotes(json: string | undefined): Fields {
  try {
    const notes = JSON.parse(json ?? "{}");
    return isFields(notes) ? notes : {};
  } catch {
    return {}; // The question stands without its notes.
  }
}

export function questionRow(place: Place, question: Question): SourceRow {
  const { id, text, key, unit, category, feedback, tags, hasFigure } = question;
  const { shown, id: _id, category: _category, feedback: _feedback, extra, ...noted } = readNotes(question.notes);
  const name = question.name === defaultName(question) ? undefined : question.name;
  const visible = Object.entries({ name, category, feedback, tags }).filter(([, value]) => value?.length);
  // A key that was edited since the export wins over the notes.
  const fields =
    shown === signature(key) ? noted : { expression: noted.expression, unit: unit ?? noted.unit, ...keyFields(key) };
  return {
    ...place,
    origin: "question-bank",
    fields: {
      id,
      text,
      ...fields,
      hasFigure: hasFigure || noted.hasFigure,
      extra: { ...Object.fromEntries(visible), ...(isFields(extra) ? extra : {}) },
    },
  };
}

/** The options that earn marks: those with full marks if there are any, and otherwise all that earn some. */
export function rightOptions(shares: number[]): number[] {
  const least = shares.some((share) => share >= 100) ? 100 : Number.MIN_VALUE;
  return shares.flatMap((share, at) => (share >= least ? at : []));
}

/** The share of the marks for one option, as Moodle wants it: right ones add up to 100, and wrong ones cost. */
export function shareOf(at: number, right: number[]): number {
  if (right.includes(at)) return Number((100 / right.length).toFixed(5));
  return right.length > 1 ? -100 : 0;
}

/** A Moodle category without the root that every one of them has. */
export function categoryName(path: string): string | undefined {
  return path.replace(/^(?:\$\w+\$(?:\/|$))?(?:top(?:\/|$))?/, "") || undefined;
}

export function categoryPath(name: string | undefined): string {
  return `$course$/top${name ? `/${name.replace(/\s+/g, " ")}` : ""}`;
}
