// From one file of questions and answers to three splits and a recipe.
import { existsSync, readdirSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { type ProblemRecord, type ReadOptions, readRecords, writeRecords, writeRows } from "../../formats/index.js";
import { fileError } from "../../formats/source.js";
import { attempt, ReckonerError } from "../../math/index.js";
import { writeAtomically } from "../../node/files.js";
import { detectLanguage, type Language } from "../../text/index.js";
import { keyOf } from "../examples.js";
import type { Recipe, RecipeInput } from "../recipe.js";
import { idOf, isSet } from "../score/cases.js";
import { SEARCHED_CONSTANTS, type Search, searchExpression } from "./search-expression.js";
import { shuffledTwinGroups } from "./twin-groups.js";

export interface SplitOptions extends ReadOptions {
  out: string;
  seed?: number;
  /** Shares of the problems. Training gets the rest. */
  validation?: number;
  test?: number;
  maxOperators?: number;
  /** The default is the language of most rows. */
  language?: Language;
}

export interface SplitResult {
  language: Language;
  seed: number;
  train: number;
  validation: number;
  test: number;
  /** Rows that are in no split. */
  leftOut: number;
  /** Of the training problems. Those with none given and none found are not learned from. */
  expressions: { given: number; found: number; ambiguous: number; notFound: number; tooManyNumbers: number };
  recipe: string;
}

const SPLITS = ["test", "validation", "train"] as const;
type Splits = Record<(typeof SPLITS)[number], ProblemRecord[]>;

const COUNTED_AS: Record<Search["status"], keyof SplitResult["expressions"]> = {
  found: "found",
  ambiguous: "ambiguous",
  "not-found": "notFound",
  "too-many": "tooManyNumbers",
};

const ENCODERS: Record<Language, Recipe["encoder"]> = {
  en: { pretrained: "sentence-transformers/all-MiniLM-L6-v2" },
  zh: { pretrained: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", layers: 4, vocabulary: 18000 },
};

const isUnanswerable = ({ extra }: ProblemRecord): boolean => isSet(extra?.unanswerable);

/** Deals out whole groups of twins. */
function deal(records: ProblemRecord[], seed: number, validation: number, test: number): Splits {
  const groups = shuffledTwinGroups(records, seed);
  const wanted = (share: number): number => (share === 0 ? 0 : Math.max(1, Math.round(share * records.length)));
  const room = { test: wanted(test), validation: wanted(validation), train: Infinity };
  const splits: Splits = { test: [], validation: [], train: [] };
  for (const group of groups) {
    const split = SPLITS.find((name) => splits[name].length + group.length <= room[name]) ?? "train";
    for (const record of group) splits[split].push(record);
  }
  const empty = SPLITS.find((name) => splits[name].length === 0 && room[name] > 0);
  if (!empty) return splits;
  const sizes = `${records.length} problems with a numeric key, in ${groups.length} groups of twins`;
  throw new ReckonerError("no-data", `The ${empty} split would be empty: the file has ${sizes}.`);
}

/** Only training problems are searched. A held-out problem stays, whether or not an expression could be found. */
function addExpressions(records: ProblemRecord[], maxOperators?: number): SplitResult["expressions"] {
  const counts = { given: 0, found: 0, ambiguous: 0, notFound: 0, tooManyNumbers: 0 };
  for (const record of records) {
    const key = isUnanswerable(record) ? undefined : keyOf(record);
    if (key && record.expression !== undefined) counts.given++;
    if (!key || record.expression !== undefined) continue;
    const search = searchExpression(record.text, key, maxOperators);
    counts[COUNTED_AS[search.status]]++;
    record.extra = { ...record.extra, search: search.status };
    if (search.status === "found") record.expression = search.expression;
  }
  return counts;
}

function baseline(language: Language, seed: number, problems: number, tested: boolean): RecipeInput {
  return {
    description: "A baseline that learns from this folder's training split alone.",
    language,
    encoder: ENCODERS[language],
    solver: { constants: SEARCHED_CONSTANTS },
    data: {
      train: [{ file: "train.jsonl" }],
      validation: [{ file: "validation.jsonl" }],
      exclude: tested ? ["test.jsonl"] : [],
    },
    // A small set needs more passes to take enough steps.
    training: { epochs: Math.min(60, Math.max(10, Math.round(60_000 / problems))), seed },
  };
}

function reasonToLeaveOut(record: ProblemRecord, language: Language): string | undefined {
  if (record.text === "") return "The text is empty.";
  // A bare sum is in every language.
  if (/\p{L}/u.test(record.text) && detectLanguage(record.text) !== language)
    return `The text is not in ${language === "zh" ? "Chinese" : "English"}.`;
  if (isUnanswerable(record)) return undefined;
  return record.reason ?? (attempt(() => keyOf(record)) ? undefined : "It has no numeric key.");
}

export async function splitFile(file: string, options: SplitOptions): Promise<SplitResult> {
  const { out, seed = 1, validation = 0.1, test = 0.1, maxOperators, onWarning } = options;
  if (!(validation > 0 && test >= 0 && validation + test < 1))
    throw new ReckonerError("usage", "The validation share must be above 0, and with the test share below 1.");
  if (existsSync(out) && readdirSync(out).length > 0)
    throw new ReckonerError("file", `${out} is not empty. Give a new folder, so that no split is replaced.`);

  const read: ProblemRecord[] = [];
  const leftOut: { id?: string; text?: string; reason: string }[] = [];
  for await (const row of readRecords(file, options)) {
    if ("error" in row) leftOut.push({ id: idOf(row), reason: row.error });
    else read.push({ ...row.record, id: idOf(row) });
  }
  const written = (language: Language): number => read.filter(({ text }) => detectLanguage(text) === language).length;
  const language = options.language ?? (written("zh") > written("en") ? "zh" : "en");
  const records = read.filter((record) => {
    const reason = reasonToLeaveOut(record, language);
    if (reason) leftOut.push({ id: record.id, text: record.text, reason });
    return !reason;
  });
  if (records.length === 0) {
    const first = leftOut.length > 0 ? ` Its first row is left out: ${leftOut[0].reason}` : "";
    throw new ReckonerError("no-data", `${file} has no problem with a numeric key.${first}`);
  }
  const splits = deal(records, seed, validation, test);
  const expressions = addExpressions(splits.train, maxOperators);

  await mkdir(out, { recursive: true }).catch((error) => Promise.reject(fileError("write", out, error)));
  for (const name of SPLITS) if (splits[name].length > 0) await writeRecords(join(out, `${name}.jsonl`), splits[name]);
  await writeRows(join(out, "left-out.jsonl"), leftOut);
  const recipe = join(out, "recipe.json");
  const learnable = expressions.given + expressions.found;
  await writeAtomically(recipe, `${JSON.stringify(baseline(language, seed, learnable, test > 0), null, 2)}\n`);
  if (learnable === 0) onWarning?.("No training problem has an expression, so the recipe has nothing to learn from.");
  const sizes = { train: splits.train.length, validation: splits.validation.length, test: splits.test.length };
  return { language, seed, ...sizes, leftOut: leftOut.length, expressions, recipe };
}
