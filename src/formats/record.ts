import { LETTERS, lettersOf, readChoices, splitLabelled } from "./choices.js";
import { readCloze } from "./cloze.js";
import { type Mapping, mapColumns } from "./columns.js";
import { readExpression, readRemainder } from "./equations.js";
import { isFields } from "./json.js";
import { type Key, type KeyContext, readKey, readTolerance, SEVERAL_ANSWERS } from "./keys.js";
import { type DecimalMark, withDecimalPoints } from "./spreadsheet-habits.js";
import { isBlank } from "./table.js";
import type { Fields, ProblemRecord } from "./types.js";

/** On export, this goes before an extra column whose name would be taken for one of our own. */
const EXTRA_PREFIX = "extra.";
export const MAIN_COLUMNS = ["id", "text", "expression", "answer"];

const PICTURE_MARK = /!\[[^\]]{0,200}\]\(|\\includegraphics|\[(?:img|image|figure|图片?|圖片?)\]|【图片?】/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: the digits of a colour code would be read as quantities.
const TERMINAL_CODES = /\x1b\[[\d;]*m|\0/g;
const YES = /^(?:true|yes|y|1|是|有)$/i;

type ChosenKey = Key & { correctChoice?: string };

function keyOfChoice(letters: string, choices: string[], context: KeyContext): ChosenKey {
  const chosen = [...letters].map((letter) => choices[LETTERS.indexOf(letter)]);
  if (chosen.includes(undefined as never)) {
    return { writtenKey: letters, reason: `The key is ${letters}, but the question has no such option.` };
  }
  if (chosen.length > 1) return { correctChoice: letters, reason: "Several options are right." };
  const { answer, unit } = readKey(chosen[0].replace(/(?<=\d) ([/%]) ?/g, "$1").replace(/^([-−$]) /, "$1"), context);
  return answer
    ? { answer, unit, correctChoice: letters }
    : { correctChoice: letters, reason: "The right option is not a number." };
}

/** Options may be keyed by a letter, by the right option's own text, or by a number beside a letter. */
function resolveKey(
  given: unknown,
  letters: string | undefined,
  choices: string[] | undefined,
  context: KeyContext,
): ChosenKey {
  const key = readKey(given, context);
  if (!choices) {
    const bareLetter = letters?.length === 1 && key.writtenKey !== undefined && key.writtenKey.length <= 3;
    return bareLetter ? { ...key, reason: "The key is a letter, and the row has no options." } : key;
  }
  const right = letters ?? LETTERS[choices.indexOf(String(given).trim())];
  if (!right) return key;
  const chosen = keyOfChoice(right, choices, context);
  return key.answer ? { ...key, correctChoice: chosen.correctChoice } : chosen;
}

/** "Unit" is as often the column for a part of the course: "3", "Unit 3", "Fractions". */
function measureOf(cell: string | undefined): string | undefined {
  return /^\d|单元|^unit\b|^[A-Z][a-z]{3}/.test(cell ?? "") ? undefined : cell;
}

function withoutBlanks<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

function extraOf(fields: Fields, used: Set<string | undefined>): Fields | undefined {
  const entries = Object.entries(fields).flatMap(([name, value]): [string, unknown][] => {
    if (used.has(name) || isBlank(value)) return [];
    if (name === "extra" && isFields(value)) return Object.entries(value);
    return [[name.startsWith(EXTRA_PREFIX) ? name.slice(EXTRA_PREFIX.length) : name, value]];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function textError(text: unknown, fields: Fields): string {
  if (text !== undefined) return `The text must be a string, and this is ${JSON.stringify(text).slice(0, 40)}.`;
  const names = Object.keys(fields).slice(0, 12).join(", ").slice(0, 200);
  return `This row has no "text" field${names && `, only ${names}`}.`;
}

export function toRecord(
  fields: Fields,
  mapping: Mapping,
  decimal: DecimalMark,
): { record: ProblemRecord } | { id?: string; error: string } {
  const get = (field: string): unknown => (mapping[field] === undefined ? undefined : fields[mapping[field]]);
  // A column that gave the record nothing stays among the extra ones.
  const used = new Set([mapping.text, mapping.answer]);
  const use = <T>(field: string, value: T | undefined): T | undefined => {
    if (value !== undefined) used.add(mapping[field]);
    return value;
  };
  const word = (field: string): string | undefined =>
    isBlank(get(field)) || typeof get(field) === "object" ? undefined : String(get(field)).trim();

  const id = use("id", word("id"));
  const written = get("text");
  if (typeof written !== "string") return withoutBlanks({ id, error: textError(written, fields) });
  const cloze = readCloze(written);
  let text = String(cloze?.text ?? written)
    .replace(TERMINAL_CODES, "")
    .trim();

  const working = readExpression(get("expression"));
  const workings = working === undefined ? [] : withDecimalPoints(working, /mod|round/i.test(working) ? "." : decimal);
  const expression = workings.length === 1 ? workings[0] : working;
  const context = { text, expression, decimal };

  const given = isBlank(get("answer")) ? cloze?.answer : get("answer");
  const letters = lettersOf(get("correctChoice")) ?? lettersOf(given);
  const [listed, columns = []] = readChoices(fields, mapping, letters !== undefined) ?? [];
  for (const column of columns) used.add(column);
  let choices = listed ?? (cloze?.choices as string[] | undefined);
  const inline = letters && !choices ? splitLabelled(text) : undefined;
  if (inline?.stem) [text, choices] = [inline.stem, inline.choices];

  const key = resolveKey(given, letters, choices, context);
  if (choices) use("correctChoice", lettersOf(get("correctChoice")));
  if (!key.answer && !key.writtenKey && typeof fields.writtenKey === "string") {
    key.writtenKey = fields.writtenKey;
    used.add("writtenKey");
  }
  if (!key.answer && typeof fields.reason === "string" && fields.reason) {
    key.reason = fields.reason;
    used.add("reason");
  }

  // An equation beside several answers is one of a system, or solves only a part.
  const partial = key.reason === SEVERAL_ANSWERS && String(get("expression")).includes("=");
  const tolerance = isBlank(get("tolerance")) ? undefined : readTolerance(get("tolerance"), key.answer);
  const figure = use("hasFigure", word("hasFigure"));
  const record = withoutBlanks<ProblemRecord>({
    id,
    text,
    expression:
      use("expression", partial ? undefined : expression) ??
      key.expression ??
      readRemainder(get("expression"), key.answer),
    answer: key.answer,
    unit: use("unit", key.answer ? measureOf(word("unit")) : undefined) ?? key.unit,
    choices,
    correctChoice: key.correctChoice,
    tolerance: use("tolerance", tolerance) ?? key.tolerance ?? (cloze?.tolerance as number | undefined),
    hasFigure: YES.test(figure ?? "") || PICTURE_MARK.test(text) || hasPicture(word("picture")) || undefined,
    writtenKey: key.writtenKey,
    reason: key.reason,
  });
  const extra = extraOf(fields, used);
  return { record: extra ? { ...record, extra } : record };
}

function hasPicture(cell: string | undefined): boolean {
  return cell !== undefined && !/^(?:false|no|n|0|none|n\/a|-|否|无)$/i.test(cell);
}

function collides(name: string): boolean {
  if (MAIN_COLUMNS.includes(name) || ["reason", "writtenKey", "extra"].includes(name)) return true;
  if (name.startsWith(EXTRA_PREFIX)) return true;
  const { picture, ...mapping } = mapColumns([...MAIN_COLUMNS, name], {});
  return Object.values(mapping).includes(name);
}

/** A record as one flat row, which `toRecord` reads back as the same record. */
export function toFields(record: ProblemRecord, optionColumns: boolean): Fields {
  const { id, text, expression, answer, unit, choices, correctChoice, tolerance, hasFigure, writtenKey, reason } =
    record;
  const spread = optionColumns && choices && choices.length >= 2 && choices.length <= 8;
  // In a table, a key that is not a number stays in the column where its owner will look for it.
  const inPlace = optionColumns && answer === undefined && readKey(writtenKey, { expression }).answer === undefined;
  return withoutBlanks({
    id,
    text,
    expression,
    answer: inPlace ? writtenKey : answer,
    unit,
    ...(spread ? Object.fromEntries(choices.map((choice, at) => [`option ${LETTERS[at]}`, choice])) : { choices }),
    correctChoice,
    tolerance,
    hasFigure,
    writtenKey: inPlace ? undefined : writtenKey,
    reason,
    ...Object.fromEntries(
      Object.entries(record.extra ?? {}).map(([name, value]) => [collides(name) ? EXTRA_PREFIX + name : name, value]),
    ),
  });
}
