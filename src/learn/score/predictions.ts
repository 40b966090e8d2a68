// Reads anyone's predictions, and scores them against the keys in the same rows or in a data file.
import { type Fields, type ReadOptions, readRows } from "../../formats/index.js";
import { readKey } from "../../formats/keys.js";
import { ReckonerError } from "../../math/errors.js";
import { type Case, isSet, markTwin, readCases, type Selection, twinKeysOf } from "./cases.js";
import { marksOf } from "./evaluate.js";
import { createTally, type Result, type Tally } from "./report.js";

export interface ScoreOptions extends Selection, ReadOptions {
  /** A data file that holds the keys. Its problems are matched to predictions by id, or else by order. */
  keys?: string;
}

/** Each field's usual names, in lower case with no separators. The earliest wins. */
const NAMES = {
  id: "id problemid questionid iindex index",
  text: "originaltext text problem question squestion",
  numbers: "numbers numberlist numlist nums",
  prediction: `prediction predictedexpression predictedequation predexpression predequation predicted pred
    hypothesis output`,
  predictedAnswer: "predictedanswer predictedvalue predanswer predvalue predans",
  expression: "expression equation target gold goldexpression goldequation groundtruth reference label key",
  answer: "answer ans goldanswer goldvalue targetanswer",
};
type Name = keyof typeof NAMES | "source" | "confidence" | "abstained" | "unanswerable" | "setaside" | "error";
type Getter = (field: Name) => string | undefined;

const SET_ASIDE = ["no-numeric-key", "unreadable", "twin"] as const;
const WARNINGS = 20;

const plainName = (name: string): string => name.toLowerCase().replace(/[\s_.:*-]/g, "");

/** A column that the caller names takes the first of its field's names, and so wins. */
function plainFields(fields: Fields, columns: Record<string, string>): Map<string, unknown> {
  const plain = new Map(Object.entries(fields).map(([name, value]) => [plainName(name), value]));
  const named = Object.entries(columns).map(
    ([field, name]) => [field, plainName(name), plain.get(plainName(name))] as const,
  );
  for (const [, name] of named) plain.delete(name);
  for (const [field, , value] of named) if (value !== undefined) plain.set(aliasesOf(field as Name)[0], value);
  return plain;
}

function aliasesOf(field: Name): string[] {
  return (NAMES[field as keyof typeof NAMES] ?? field).split(/\s+/);
}

function getterOf(fields: Map<string, unknown>): Getter {
  return (field) => {
    const value = fields.get(aliasesOf(field).find((alias) => fields.has(alias)) ?? "") ?? "";
    return (Array.isArray(value) ? value.join(field === "numbers" ? " ; " : " ") : String(value)).trim() || undefined;
  };
}

function numbersIn(cell: string | undefined): string[] | undefined {
  const list = cell?.replace(/^\[|\]$|['"]/g, "").trim();
  return list ? list.split(list.includes(";") ? /\s*;\s*/ : /,\s*|\s+/) : undefined;
}

function confidenceIn(cell: string | undefined): number | undefined {
  const confidence = Number(cell?.replace(",", ".").replace(/\s*%$/, "e-2"));
  return confidence >= 0 && confidence <= 1 ? confidence : undefined;
}

/** With `alone`, the keys are elsewhere, so `expression` and `answer` are the solver's, as `solve --json` prints them. */
function guessIn(get: Getter, alone: boolean): Partial<Case> {
  const value = get(alone ? "answer" : "predictedAnswer");
  const abstained = get("abstained");
  return {
    numbers: numbersIn(get("numbers")),
    prediction: get(alone ? "expression" : "prediction"),
    predictedAnswer: value && (readKey(value).answer ?? value),
    confidence: confidenceIn(get("confidence")),
    abstained: abstained === undefined ? undefined : isSet(abstained),
    error: get("error"),
  };
}

function keyIn(get: Getter, decimal: ReadOptions["decimal"]): Partial<Case> {
  const [text, expression, written] = [get("text"), get("expression"), get("answer")];
  // The row's working says whether 3.125 is a decimal or, as a German spreadsheet saves it, thousands.
  const answer =
    readKey(written, { text, expression, decimal: decimal ?? "either" }).answer ?? readKey(written, { text }).answer;
  const unanswerable = isSet(get("unanswerable"));
  const keyed = unanswerable || (written === undefined ? expression : answer) !== undefined;
  const setAside = SET_ASIDE.find((why) => why === get("setaside")) ?? (keyed ? undefined : "no-numeric-key");
  return { text, expression, answer, unanswerable, setAside };
}

async function* readPredictions(file: string, { columns = {}, ...options }: ScoreOptions): AsyncGenerator<Case> {
  const { keys, decimal, onWarning } = options;
  let [anyPrediction, warned, names] = [false, false, ""];
  for await (const row of readRows(file, options)) {
    const place = { source: file, id: `line ${row.line}` };
    if ("error" in row) {
      yield { ...place, setAside: "unreadable", error: row.error };
      continue;
    }
    // A plain text file has a prediction a line.
    const isLine = keys !== undefined && Object.keys(row.fields).join() === "text";
    const fields = plainFields(isLine ? { prediction: row.fields.text } : row.fields, columns);
    const get = getterOf(fields);
    const has = (field: Name): boolean => aliasesOf(field).some((alias) => fields.has(alias));
    // Only `eval` writes a source, and it leaves out a prediction that it does not have.
    const ours = has("source") && (has("abstained") || has("setaside"));
    const named = has("prediction") || has("predictedAnswer") || ours;
    anyPrediction ||= named || (keys !== undefined && (has("expression") || has("answer")));
    names ||= Object.keys(row.fields).slice(0, 12).join(", ").slice(0, 200);
    const guess = guessIn(get, keys !== undefined && !named);
    if (!warned && get("confidence") !== undefined && guess.confidence === undefined) {
      onWarning?.(`${file}, ${place.id}: a confidence that is not from 0 to 1 is passed over, here and from here on.`);
      warned = true;
    }
    yield { source: (ours && get("source")) || file, id: get("id") ?? place.id, ...keyIn(get, decimal), ...guess };
  }
  if (anyPrediction) return;
  const found = names ? `Its fields are ${names}.` : "It has no row that can be read.";
  throw new ReckonerError("columns", `${file} has no "prediction" or "predictedAnswer" field. ${found}`);
}

const hasOwnId = ({ id }: Case): boolean => !/^(?:.* )?line \d+$/.test(id);

/** Every problem of the data file is scored, so one with no prediction is wrong. */
async function* withKeys(file: string, keys: string, options: ScoreOptions): AsyncGenerator<Case> {
  const [guesses, problems]: Case[][] = [[], []];
  for await (const guess of readPredictions(file, options)) guesses.push(guess);
  for await (const problem of readCases(keys, { onWarning: options.onWarning })) problems.push(problem);
  const byId = guesses.some(hasOwnId) && problems.some(hasOwnId);
  if (!byId && guesses.length !== problems.length) {
    const sizes = `${file} has ${guesses.length} rows and ${keys} has ${problems.length}`;
    throw new ReckonerError("bad-input", `With no ids, rows are matched by order, but ${sizes}.`);
  }
  // An id that the data repeats takes its predictions in turn.
  const waiting = new Map<string, Case[]>();
  for (const [index, guess] of guesses.entries()) {
    if (guess.setAside === "unreadable") options.onWarning?.(`${file}, ${guess.id}: ${guess.error}`);
    else if (waiting.has(byId ? guess.id : `${index}`)) waiting.get(guess.id)?.push(guess);
    else waiting.set(byId ? guess.id : `${index}`, [guess]);
  }
  if (byId && !problems.some(({ id }) => waiting.has(id)))
    throw new ReckonerError("bad-input", `No id in ${file} is in ${keys}, whose first is "${problems[0].id}".`);
  for (const [index, problem] of problems.entries()) {
    const { numbers, prediction, predictedAnswer, confidence, abstained } =
      waiting.get(byId ? problem.id : `${index}`)?.shift() ?? ({} as Case);
    yield { ...problem, source: file, numbers, prediction, predictedAnswer, confidence, abstained };
  }
  const spare = [...waiting.values()].flat();
  if (spare.length > 0)
    options.onWarning?.(`${file}: predictions that match no problem: ${spare.length}, such as "${spare[0].id}".`);
}

/** One result for the file, or one for each data file that `eval` wrote into it. */
export async function scoreFile(file: string, options: ScoreOptions = {}): Promise<Result[]> {
  const { keys, limit = Infinity, onWarning } = options;
  const fields = [...Object.keys(NAMES), "confidence", "abstained"];
  const unknown = Object.keys(options.columns ?? {}).find((field) => !fields.includes(field));
  if (unknown) throw new ReckonerError("usage", `"${unknown}" is not a field. The fields are ${fields.join(", ")}.`);
  const twins = await twinKeysOf(options.withoutTwinsOf);
  const sources = new Map<string, { tally: Tally; taken: number }>();
  let faults = 0;
  for await (const read of keys ? withKeys(file, keys, options) : readPredictions(file, options)) {
    const source = sources.get(read.source) ?? { tally: createTally(read.source, true), taken: 0 };
    sources.set(read.source, source);
    if (source.taken >= limit) continue;
    const row = markTwin(read, twins);
    const marks = marksOf(row);
    source.tally.add(row, marks);
    if (row.setAside !== "twin") source.taken++;
    const fault = row.setAside === "unreadable" ? row.error : marks?.fault;
    if (fault && ++faults <= WARNINGS) onWarning?.(`${file}, ${row.id}: ${fault}`);
  }
  if (faults > WARNINGS) onWarning?.(`${file}: ${faults - WARNINGS} more rows could not be read or worked out.`);
  return [...sources.values()].map(({ tally }) => tally.result());
}
