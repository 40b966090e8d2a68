// Plants one mistake in a GSM8K solution and carries it through the later lines. It goes by the calculator notes,
// which the grader never sees, and uses none of the grader's code.
import {
  decimalPlaces,
  evaluate,
  formatNumber,
  isNegative,
  isZero,
  parseExpression,
  pick,
  type Random,
  type Rational,
  ReckonerError,
  rational,
} from "../src/math/index.js";

const NOTE = /<<([^<>=]+)=([^<>=]+)>>/;
const NUMBER = /\d+(?:,\d{3})*(?:\.\d+)?|\.\d+/g;
const SIGN = /[-+*/×÷–−]|(?<![a-z])x(?![a-z])/gi;
const SIGN_MEANINGS: Record<string, string> = { "×": "*", x: "*", X: "*", "÷": "/", "–": "-", "−": "-" };

/** A line with one note: `before <<note=result>>result after`. */
interface Line {
  before: string;
  note: string;
  result: Rational;
  after: string;
}

export function withoutNotes(solution: string): string {
  return solution.replace(/<<[^<>]*>>/g, "");
}

function numberOf(written: string): Rational {
  return rational(written.replaceAll(",", ""));
}

function valueOfNote(note: string): Rational | undefined {
  try {
    return evaluate(parseExpression(note));
  } catch (error) {
    if (error instanceof ReckonerError) return undefined;
    throw error;
  }
}

function readLine(text: string): Line | undefined {
  const [before, note, written, rest, another] = text.split(NOTE);
  const result = note && another === undefined ? valueOfNote(written) : undefined;
  const stated = result && /^\d+(?:,\d{3})*(?:\.\d+)?|^\.\d+/.exec(rest)?.[0];
  if (!stated || !numberOf(stated).equals(result)) return undefined;
  return { before, note: note.replace(/^\+/, ""), result, after: rest.slice(stated.length) };
}

/** Where the prose writes the note's calculation: its last numbers are the note's, with the note's signs between. */
function placesOf({ before, note }: Line): RegExpExecArray[] | undefined {
  const wanted = note.match(NUMBER) ?? [];
  const places = [...before.matchAll(NUMBER)].slice(-wanted.length);
  const signs = [...before.slice(places[0]?.index).matchAll(SIGN)].map(([sign]) => SIGN_MEANINGS[sign] ?? sign);
  const isSame =
    places.length === wanted.length && places.every(([text], at) => numberOf(text).equals(numberOf(wanted[at])));
  return isSame && signs.join("") === note.match(SIGN)?.join("") ? places : undefined;
}

/** The line with one of its signs changed, in the prose and in the note. */
function withWrongOperator(line: Line, places: RegExpExecArray[], random: Random): Line {
  const signs = [...line.note.matchAll(SIGN)];
  const sign = pick(random, signs);
  const other = pick(
    random,
    [..."+-*/"].filter((op) => op !== sign[0]),
  );
  const start = places[0].index;
  const at = start + [...line.before.slice(start).matchAll(SIGN)][signs.indexOf(sign)].index;
  const splice = (text: string, index: number): string => text.slice(0, index) + other + text.slice(index + 1);
  return { ...line, before: splice(line.before, at), note: splice(line.note, sign.index) };
}

/** As a pupil would write it: exactly, or else to two places. */
function writable(value: Rational | undefined): Rational | undefined {
  const written = value && ((decimalPlaces(value) ?? 9) <= 4 ? value : value.round(2));
  return written && !isNegative(written) && !isZero(written) ? written : undefined;
}

function attempt(
  code: "arithmetic" | "wrong-operator",
  givens: Rational[],
  texts: string[],
  at: number,
  random: Random,
): string | undefined {
  const changes: [old: Rational, now: Rational][] = [];
  let isUnclear = false;
  const carried = (text: string): string =>
    text.replace(NUMBER, (written) => {
      const change = changes.findLast(([old]) => old.equals(numberOf(written)));
      // Where a result equals a number of the problem, nothing says which of the two a later line means.
      isUnclear ||= change !== undefined && givens.some((given) => given.equals(change[0]));
      return change ? formatNumber(change[1]) : written;
    });
  const written = texts.slice(0, at);
  let endsWrong = false;
  for (const text of texts.slice(at)) {
    let line = readLine(text);
    const isFirst = written.length === at;
    if (!line) {
      // A calculation with no note cannot be worked out again.
      if (carried(text) !== text && /=/.test(text)) return undefined;
      written.push(carried(text));
      continue;
    }
    const { result: old } = line;
    if (isFirst && code === "wrong-operator")
      line = withWrongOperator(line, placesOf(line) as RegExpExecArray[], random);
    const note = carried(line.note);
    // The prose must show the change too, and must not hold further sums of its own.
    if (note !== line.note && (carried(line.before) === line.before || /[\d)]\D*=.*=/.test(line.before)))
      return undefined;
    let result = note === line.note && !isFirst ? old : writable(valueOfNote(note));
    if (isFirst && code === "arithmetic") result = writable(old.add(pick(random, [-10, -2, -1, 1, 2, 10])));
    if (!result || (isFirst && result.equals(old))) return undefined;
    const before = carried(line.before);
    endsWrong = !result.equals(old);
    if (endsWrong) changes.push([old, result]);
    else changes.splice(0, changes.length, ...changes.filter(([value]) => !value.equals(old)));
    const after = line.after.replace(NUMBER, (number) =>
      numberOf(number).equals(old) ? formatNumber(result) : carried(number),
    );
    // "He eats 32 because 2 x 16 = 32" names the result before the sum.
    const first = placesOf({ ...line, before, note })?.[0].index ?? 0;
    const opening = before
      .slice(0, first)
      .replace(NUMBER, (number) =>
        numberOf(number).equals(old) && /because/.test(before) ? formatNumber(result) : number,
      );
    written.push(opening + before.slice(first) + formatNumber(result) + after);
  }
  return endsWrong && !isUnclear ? withoutNotes(written.join("\n")) : undefined;
}

/** Undefined when no line of the solution can take a mistake that reaches its last result. */
export function plant(
  code: "arithmetic" | "wrong-operator",
  problem: string,
  solution: string,
  random: Random,
): { response: string; line: number } | undefined {
  const texts = solution.split("\n");
  const givens = (problem.match(NUMBER) ?? []).map(numberOf);
  const options = texts.flatMap((text, at) => {
    const line = readLine(text);
    const response = line && placesOf(line) && attempt(code, givens, texts, at, random);
    return response ? [{ response, line: at + 1 }] : [];
  });
  return options.length > 0 ? pick(random, options) : undefined;
}
