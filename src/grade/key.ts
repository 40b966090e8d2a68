import { ReckonerError } from "../math/errors.js";
import { evaluate } from "../math/evaluate.js";
import { binary, type Expr, type FinishingStep, mapNumbers } from "../math/expression.js";
import { parseExpression } from "../math/parse.js";
import { formatNumber, type Rational, rational } from "../math/rational.js";
import { fold } from "../text/reading.js";
import { isRounded } from "./arithmetic.js";
import { toPlainText } from "./notation.js";
import type { Numeral } from "./numerals.js";
import { findRuns, soleNumeral } from "./runs.js";
import { tokenize } from "./tokens.js";
import { asKeyUnit, type Unit, unitAt, unitNamed } from "./units.js";

export interface Key {
  value: Rational;
  unit?: Unit;
  remainder?: Rational;
  isPercent: boolean;
  /** The calculation, short of any finishing step. A key that is a number has none. */
  method?: Expr;
  finish?: FinishingStep;
  /** It is a fraction in lowest terms, which may be meant as a number. */
  mayBeNumber: boolean;
}

const PLAIN_NUMBER = /^-?\d+(?:\.\d+)?(?:e[-+]?\d+)?$/i;
const TIMES = /(?<=[\d)%] ?)x(?= ?[\d($.])/g;
const TRAILING_UNIT = /(?<=[\d)]) ?\(?(?!pi\b)(?:[a-z]{2,}|(?<= )[ghlms]\b|\p{Script=Han})[\p{L}²³/ ]{0,30}\)?$/u;

function ofNumeral({ value, unit: written, largerUnits, remainder, form }: Numeral): Key {
  const unit = written && !largerUnits?.length ? asKeyUnit(written) : written;
  return { value, unit, remainder, isPercent: form === "percent", mayBeNumber: false };
}

function ofExpression(written: Expr): Key {
  // A pupil's 3.14 is the key's π, so numbers are known by their values alone.
  const expr = mapNumbers(written, ({ value, text }) => ({ type: "number", value, text }));
  const value = evaluate(expr);
  const unsigned = expr.type === "negate" ? expr.operand : expr;
  if (unsigned.type === "number")
    return { value, isPercent: unsigned.text?.endsWith("%") === true, mayBeNumber: false };
  if (expr.type === "finish") {
    const method = expr.step === "mod" ? binary("/", expr.args[0], expr.args[1]) : expr.args[0];
    return { value, isPercent: false, method, finish: expr.step, mayBeNumber: false };
  }
  const divisor = expr.type === "binary" && expr.op === "/" && expr.left.type !== "binary" ? expr.right : undefined;
  return {
    value,
    isPercent: false,
    method: expr,
    mayBeNumber: divisor?.type === "number" && divisor.value.equals(value.d),
  };
}

/** One number and the words after it: "$0.75", "1 h 30 min", "7 R 2", "12 apples". */
function readMeasure(text: string, pi: Rational): Numeral | undefined {
  const tokens = tokenize(text, pi).filter((token) => token.type !== "stop");
  const signs = tokens.filter((token) => token.type !== "word");
  const [run, another] = findRuns(tokens);
  const isWhole = run && !another && !run.partial && signs.length === run.items.length && tokens[0] === signs[0];
  const isWorded = tokens.every((token) => token.type !== "word" || /[\p{L}¢°℃℉㎀-㏟]/u.test(token.text));
  return isWhole && isWorded ? soleNumeral(run) : undefined;
}

/** A calculation as a teacher types it: "$12 x 3", "\frac{3}{4} \times 8", "6*15 min". */
function readCalculation(text: string, pi: Rational): Key {
  const trailing = TRAILING_UNIT.exec(text);
  const currency = /[$€£¥￥]/.exec(text)?.[0];
  const bare = text
    .slice(0, trailing?.index)
    .replace(TIMES, "*")
    .replace(/[$€£¥￥]/g, "")
    .replace(/\\frac\{(\d+)\}\{(\d+)\}/g, "($1/$2)");
  const unit = trailing ? unitAt(text, trailing.index)?.unit : currency ? unitNamed(currency) : undefined;
  const key = ofExpression(parseExpression(bare, { pi }));
  const scale = trailing && readMeasure(`1${trailing[0]}`, pi);
  // The pupil may work in millions or in ones, so such a key vouches for no one method.
  if (scale?.value.gt(1)) return ofNumeral({ ...scale, value: key.value.mul(scale.value) });
  return { ...key, unit: unit && asKeyUnit(unit) };
}

function readLoosely(source: string, pi: Rational): Key | undefined {
  const text = fold(toPlainText(source).text)
    .trim()
    .replace(/(?<=[a-z])\^\(?([23])\)?$/, (_, power) => (power === "2" ? "²" : "³"));
  const [left, right, more] = text.replace(/^x ?=/, "").split("=");
  const measure = readMeasure((right ?? left).trim(), pi);
  if (right === undefined) return measure ? ofNumeral(measure) : readCalculation(left, pi);
  if (!measure || more !== undefined) return undefined;
  const key = readCalculation(left.trim(), pi);
  if (measure.remainder ? key.value.floor().equals(measure.value) : key.value.equals(measure.value)) {
    return { ...key, ...ofNumeral(measure), unit: measure.unit ?? key.unit };
  }
  if (!key.finish && isRounded(key.value, measure.value, measure.places, false)) {
    return { ...key, ...ofNumeral(measure), finish: "round" };
  }
  throw new ReckonerError("bad-key", `The key contradicts itself: ${left.trim()} is ${formatNumber(key.value)}.`);
}

function isSyntaxError(error: unknown): boolean {
  return error instanceof ReckonerError && error.code === "syntax";
}

function readText(source: string, pi: Rational): Key {
  if (PLAIN_NUMBER.test(source)) return { value: rational(source), isPercent: false, mayBeNumber: false };
  try {
    return ofExpression(parseExpression(source, { pi }));
  } catch (strict) {
    if (!isSyntaxError(strict)) throw strict;
    try {
      const key = readLoosely(source, pi);
      if (key) return key;
    } catch (loose) {
      if (!isSyntaxError(loose)) throw loose;
    }
    // Only the first error points into the key as it was given.
    throw strict;
  }
}

export function readKey(key: unknown, pi: Rational): Key {
  if (typeof key !== "string" && !Number.isFinite(key)) {
    throw new ReckonerError("bad-input", "The key must be a number, or text such as 360/20*15.");
  }
  try {
    return readText(String(key), pi);
  } catch (error) {
    if (!(error instanceof ReckonerError) || error.code === "bad-key") throw error;
    throw new ReckonerError(error.code, `Cannot use the key. ${error.message}`, { cause: error });
  }
}
