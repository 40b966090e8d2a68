// What `grade` and `hint` both start from: checked input, the key, the problem and the pupil's text.
import { ReckonerError } from "../math/errors.js";
import { numbersOf } from "../math/expression.js";
import { DEFAULT_PI } from "../math/parse.js";
import { formatNumber, type Rational, rational, ZERO } from "../math/rational.js";
import type { Language } from "../text/language.js";
import { fold } from "../text/reading.js";
import { type Claim, findAnswers } from "./answer.js";
import { divisionsByZero } from "./arithmetic.js";
import type { Fault } from "./faults.js";
import { type Key, readKey } from "./key.js";
import { type PlainText, toPlainText } from "./notation.js";
import { type Problem, readProblem } from "./problem.js";
import { findRuns } from "./runs.js";
import { tokenize } from "./tokens.js";
import type { ReadingOptions } from "./types.js";
import { readWorking, type Step } from "./working.js";

const MOST_RESPONSE_CHARACTERS = 20_000;
const MOST_CALCULATIONS = 200;

export interface Task {
  key: Key;
  problem?: Problem;
  language: Language;
  /** The pupil's text as it was given. */
  source: string;
  plain: PlainText;
  steps: Step[];
  /** Of calculations that have no value, and so are not among the steps. */
  faults: Fault[];
  /** One, or none, or several with nothing to choose between them. */
  answers: Claim[];
  /** The limit that a calculation in the pupil's text went past. Nothing of it is read then. */
  refusal?: string;
  /** Whether the problem or the key's calculation has the number. */
  isGiven: (value: Rational) => boolean;
}

export function badInput(message: string): ReckonerError {
  return new ReckonerError("bad-input", message);
}

/** A number from an option, or undefined when it is none. */
export function optionValue(option: unknown): Rational | undefined {
  if (typeof option !== "string" && typeof option !== "number") return undefined;
  try {
    return rational(option);
  } catch (error) {
    if (error instanceof ReckonerError) return undefined;
    throw error;
  }
}

function piOf({ pi }: ReadingOptions): Rational {
  const value = pi === undefined ? DEFAULT_PI : optionValue(pi);
  if (value?.gt(ZERO)) return value;
  throw badInput(`pi must be a number such as 3.14 or 22/7, not ${JSON.stringify(pi)}.`);
}

function languageOf(text: string): Language | undefined {
  const han = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  // Commands, units and a lone x belong to no language.
  const words = text.match(/(?<![\\a-z])(?!min|ceil|floor|round|mod)[a-z]{3,}/gi)?.length ?? 0;
  return han > 0 && han >= words ? "zh" : words > 0 ? "en" : undefined;
}

function textOf(written: unknown, name: string): string {
  // 1e-7 and 1e21 are written out, and a decimal point is not left for a decimal comma to misread.
  if (typeof written === "number" && Number.isFinite(written)) return formatNumber(rational(written));
  if (typeof written !== "string") throw badInput(`The ${name} must be text or a number.`);
  if (written.length <= MOST_RESPONSE_CHARACTERS) return written;
  throw new ReckonerError(
    "limit",
    `The ${name} may have at most ${MOST_RESPONSE_CHARACTERS.toLocaleString("en")} characters.`,
  );
}

export function readTask(
  input: { key: unknown; problem?: unknown },
  [name, written]: [name: string, written: unknown],
  options: ReadingOptions,
): Task {
  if (![undefined, "en", "zh"].includes(options.language)) throw badInput('language must be "en" or "zh".');
  const problemText = input.problem ?? "";
  if (typeof problemText !== "string") throw badInput("The problem must be text.");
  const pi = piOf(options);
  const key = readKey(input.key, pi);
  const source = textOf(written, name);
  const problem = problemText ? readProblem(problemText) : undefined;
  const language = options.language ?? languageOf(source) ?? languageOf(problemText) ?? "en";

  if (key.method && key.mayBeNumber && problem) {
    key.mayBeNumber = !numbersOf(key.method).every(({ value }) =>
      problem.quantities.some((given) => given.value.equals(value)),
    );
  }
  const givens = [...(problem?.quantities ?? []), ...(key.method && !key.mayBeNumber ? numbersOf(key.method) : [])];
  const isGiven = (value: Rational): boolean => givens.some((given) => given.value.equals(value));
  const plain = toPlainText(source, options.decimalComma && typeof written === "string");
  const task: Task = { key, problem, language, source, plain, steps: [], faults: [], answers: [], isGiven };
  try {
    const text = fold(plain.text);
    const runs = findRuns(tokenize(text, pi));
    const steps = readWorking(runs, {
      isGiven,
      keyRounds: key.finish !== undefined && key.finish !== "mod",
      keyHasMethod: key.method !== undefined && !key.mayBeNumber,
    });
    if (steps.length > MOST_CALCULATIONS)
      throw new ReckonerError("limit", `Working may have at most ${MOST_CALCULATIONS} calculations.`);
    task.answers = findAnswers(runs, { plain, text, steps, isGiven, askedUnit: problem?.askedUnit });
    task.steps = steps;
    task.faults = divisionsByZero(runs);
  } catch (error) {
    if (!(error instanceof ReckonerError)) throw error;
    task.refusal = error.message;
  }
  return task;
}
