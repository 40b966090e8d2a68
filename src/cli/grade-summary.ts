import type { Grade, GradeInput, SlipCode } from "../grade/types.js";
import { confidenceNote } from "./grade-keys.js";

export interface Mistake {
  code: SlipCode | "incomplete" | "blank";
  /** How many responses have it. */
  count: number;
  /** The first response's words for it. */
  example: string;
}

export interface ProblemSummary {
  key: string;
  problem: string | null;
  /** Present when the solver supplied the key. */
  keyConfidence?: number;
  responses: number;
  correct: number;
  meanCredit: number;
  /** Commonest first. */
  mistakes: Mistake[];
}

type Tally = Omit<ProblemSummary, "mistakes" | "meanCredit"> & { credit: number; mistakes: Map<string, Mistake> };
export type Tallies = Map<string, Tally>;

const MISTAKES_SHOWN = 5;
/** Of these, a teacher wants to know which one: which wrong answer, and which number was mishandled. */
const TOLD_APART: SlipCode[] = ["wrong-operator", "reversed", "number-left-out", "extra-number", "wrong-number"];

/** Each mistake of a response once, under a name that the same mistake by another pupil shares. */
function mistakesIn({ slips, status, method, readAs, answer, feedback }: Grade): Map<string, Omit<Mistake, "count">> {
  const found = new Map<string, Omit<Mistake, "count">>();
  if (status === "blank") found.set("blank", { code: "blank", example: feedback });
  if (method === "incomplete" && slips.length === 0)
    found.set("incomplete", { code: "incomplete", example: `Stopped at ${readAs}.` });
  for (const { code, message, expected } of slips.toReversed()) {
    if (code === "wrong-answer") found.set(`${code} ${answer?.exact}`, { code, example: `Answered ${readAs}.` });
    else
      found.set(TOLD_APART.includes(code) ? `${code} ${expected} ${message.match(/[\d.]*\d/g)?.at(0)}` : code, {
        code,
        example: message,
      });
  }
  return found;
}

export function tally(tallies: Tallies, input: GradeInput, result: Grade, keyConfidence?: number): void {
  const [key, problem] = [String(input.key).trim(), input.problem?.trim() ?? null];
  const name = JSON.stringify([key.replaceAll(" ", ""), problem]);
  const total = tallies.get(name) ?? {
    key,
    problem,
    keyConfidence,
    responses: 0,
    correct: 0,
    credit: 0,
    mistakes: new Map(),
  };
  tallies.set(name, total);
  total.responses++;
  total.correct += Number(result.correct);
  total.credit += result.credit;
  for (const [kind, { code, example }] of mistakesIn(result)) {
    const mistake = total.mistakes.get(kind) ?? { code, count: 0, example };
    mistake.count++;
    total.mistakes.set(kind, mistake);
  }
}

/** In the order that the problems first appear. */
export function summariesOf(tallies: Tallies): ProblemSummary[] {
  return [...tallies.values()].map(({ credit, mistakes, ...rest }) => ({
    ...rest,
    meanCredit: Math.round((100 * credit) / rest.responses) / 100,
    mistakes: [...mistakes.values()].sort((a, b) => b.count - a.count).slice(0, MISTAKES_SHOWN),
  }));
}

export function describeSummary({
  key,
  problem,
  keyConfidence,
  responses,
  correct,
  meanCredit,
  mistakes,
}: ProblemSummary): string {
  const origin = keyConfidence === undefined ? "" : ` (${confidenceNote({ keyConfidence })})`;
  return [
    ...(problem ? [problem] : []),
    `Key ${key}${origin}: ${correct} of ${responses} correct, mean credit ${meanCredit}`,
    ...mistakes.map(({ code, count, example }) => `${String(count).padStart(4)}  ${code.padEnd(19)}  ${example}`),
  ].join("\n");
}
