// Finds what would spoil training on a set, or flatter a figure measured on it.
import type { ReadOptions } from "../../formats/index.js";
import { ReckonerError } from "../../math/errors.js";
import { type SolverSettings, solverSettings } from "../../models/config.js";
import { createTokenizer } from "../../models/tokenizer.js";
import { tokenizerFor } from "../../models/vocabulary.js";
import { findModels } from "../../node/model-folder.js";
import { packagePath } from "../../node/package-root.js";
import { detectLanguage, type Language, twinKey } from "../../text/index.js";
import { type ExampleSettings, toExample } from "../examples.js";
import { readRecipe } from "../recipe.js";
import { type Case, readCases } from "../score/cases.js";
import { type Learned, learnedBy, type ModelFacts, readModelFacts } from "./learned.js";

export interface CheckOptions extends ReadOptions {
  /** The model to look for overlap with. The default is the shipped models. */
  model?: string;
  /** The folder that the model's training files are under. */
  data?: string;
  /** Rows convert by this recipe's constants and tree size, in place of the model's. */
  recipe?: string;
}

export interface Finding {
  id: string;
  code: string;
  reason: string;
}

export interface ModelOverlap {
  model: string;
  /** Rows with a twin among the model's training problems, and among those that calibrated it. */
  training: number;
  validation: number;
  bySource: Record<string, number>;
  unchecked: Learned["unchecked"];
}

export interface DataCheck {
  file: string;
  rows: number;
  /** Rows that training can use. Each other row is in one of the five counts that follow. */
  usable: number;
  unreadable: number;
  noNumericKey: number;
  noExpression: number;
  wrongKeys: number;
  /** By cause. */
  unconvertible: Record<string, number>;
  /** Rows that are twins of an earlier row. */
  twinsWithin: number;
  /** Rows with a twin in each other file. */
  twinsAcross: { file: string; count: number }[];
  models: ModelOverlap[];
  /** Each row that is at fault, has a twin in another file, or is known to a model. */
  findings: Finding[];
}

interface Row {
  id: string;
  key: string;
  language: Language;
}

const COUNTED_AS = {
  unreadable: "unreadable",
  "no-numeric-key": "noNumericKey",
  "no-expression": "noExpression",
  "wrong-key": "wrongKeys",
} as const;

function faultOf(row: Case, settings: ExampleSettings): Omit<Finding, "id"> | undefined {
  if (row.setAside) return { code: row.setAside, reason: row.error ?? "it has no key that is one number" };
  try {
    toExample({ ...row, text: row.text ?? "" }, settings);
    return undefined;
  } catch (error) {
    if (!(error instanceof ReckonerError)) throw error;
    return { code: error.code, reason: error.message };
  }
}

function count(check: DataCheck, id: string, fault: ReturnType<typeof faultOf>): void {
  check.rows++;
  if (!fault) check.usable++;
  else if (fault.code in COUNTED_AS) check[COUNTED_AS[fault.code as keyof typeof COUNTED_AS]]++;
  else check.unconvertible[fault.code] = (check.unconvertible[fault.code] ?? 0) + 1;
  // A set of bare answers would list every row.
  if (fault && fault.code !== "no-expression") check.findings.push({ id, ...fault });
}

function overlapWith(model: string, learned: Learned, rows: Row[], findings: Finding[]): ModelOverlap {
  const overlap: ModelOverlap = { model, training: 0, validation: 0, bySource: {}, unchecked: learned.unchecked };
  for (const { id, key } of rows) {
    const split = learned.training.has(key) ? "training" : "validation";
    const source = learned[split].get(key);
    if (source === undefined) continue;
    overlap[split]++;
    overlap.bySource[source] = (overlap.bySource[source] ?? 0) + 1;
    findings.push({ id, code: "known-to-model", reason: `it has a twin in ${source}, in the model's ${split} data` });
  }
  return overlap;
}

async function readModels(root = packagePath("models")): Promise<Map<Language, ModelFacts>> {
  const models = new Map<Language, ModelFacts>();
  for (const [language, { folder }] of Object.entries(await findModels(root)))
    models.set(language as Language, await readModelFacts(folder));
  return models;
}

/** The files are taken as splits of one set: each is checked alone, and against each of the others. */
export async function checkFiles(files: string[], options: CheckOptions = {}): Promise<DataCheck[]> {
  const models = await readModels(options.model);
  const recipe = options.recipe === undefined ? undefined : await readRecipe(options.recipe);
  const solverFor = (language: Language): SolverSettings =>
    recipe?.solver ?? models.get(language)?.solver ?? solverSettings.parse({});
  const solvers = { en: solverFor("en"), zh: solverFor("zh") };
  // No vocabulary is needed: the tokens only measure a text's length.
  const tokenizer = createTokenizer(tokenizerFor([]));

  const read: { check: DataCheck; rows: Row[]; firstIds: Map<string, string> }[] = [];
  for (const file of new Set(files)) {
    const counts = { rows: 0, usable: 0, unreadable: 0, noNumericKey: 0, noExpression: 0, wrongKeys: 0 };
    const rest = { unconvertible: {}, twinsWithin: 0, twinsAcross: [], models: [], findings: [] };
    const [check, rows, firstIds]: [DataCheck, Row[], Map<string, string>] = [
      { file, ...counts, ...rest },
      [],
      new Map(),
    ];
    for await (const row of readCases(file, options)) {
      const { id, text = "" } = row;
      const language = detectLanguage(text) === "zh" ? "zh" : "en";
      count(check, id, faultOf(row, { language, solver: solvers[language], tokenizer }));
      const key = twinKey(text);
      if (key === "") continue;
      rows.push({ id, key, language });
      if (firstIds.has(key)) check.twinsWithin++;
      else firstIds.set(key, id);
    }
    read.push({ check, rows, firstIds });
  }

  const learned = new Map<Language, Learned>();
  for (const { check, rows } of read) {
    for (const { firstIds, check: other } of read) {
      if (other === check) continue;
      const twins = rows.filter(({ key }) => firstIds.has(key));
      check.twinsAcross.push({ file: other.file, count: twins.length });
      for (const { id, key } of twins)
        check.findings.push({ id, code: "twin", reason: `it is a twin of ${firstIds.get(key)} in ${other.file}` });
    }
    for (const [language, facts] of models) {
      const own = rows.filter((row) => row.language === language);
      if (own.length === 0) continue;
      const known = learned.get(language) ?? (await learnedBy(facts, options.data));
      learned.set(language, known);
      check.models.push(overlapWith(facts.folder, known, own, check.findings));
    }
  }
  return read.map(({ check }) => check);
}
