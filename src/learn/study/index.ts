// Trains a recipe over its folds and seeds, tests every run, and reports mean and spread.
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { isAbsolute, join, relative } from "node:path";
import { ReckonerError } from "../../math/errors.js";
import { writeAtomically } from "../../node/files.js";
import { readModelFolder } from "../../node/model-folder.js";
import { ANALOGY_FOLDER } from "../../solver/model.js";
import { CHECKPOINT_FILE } from "../checkpoint.js";
import { type Recipe, type RecipeInput, readRecipe } from "../recipe.js";
import { standardErrorOf } from "../score/report.js";
import { dataPath } from "../sources.js";
import { holdsRunError, type TrainOptions, type TrainResult, trainOn } from "../train.js";
import { type PlannedRun, type PlanOptions, planRuns } from "./plan.js";
import { type RunTest, testRun } from "./test-run.js";

const STUDY_FILE = "study.json";

export interface StudyOptions extends TrainOptions, PlanOptions {
  onRun?: (run: { name: string; number: number; of: number }) => void;
}

export interface Spread {
  mean: number;
  /** The sample standard deviation over the runs. Null for one run. */
  deviation: number | null;
}

export interface StudyRun extends Omit<TrainResult, "model"> {
  name: string;
  fold?: number;
  seed: number;
  tests: RunTest[];
}

export interface StudyTest extends Spread {
  /** A file, or "folds". */
  name: string;
  /** The problems that one seed is tested on, and those of them with a twin in training. */
  count: number;
  twins: number;
  /** Of the mean, from the number of problems. Seeds share their problems, so more seeds do not lessen it. */
  standardError: number;
}

export interface Study {
  description?: string;
  parameters: number;
  runs: StudyRun[];
  validation: Spread;
  tests: StudyTest[];
}

export function spreadOf(values: number[]): Spread {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, deviation: values.length > 1 ? Math.sqrt(squares / (values.length - 1)) : null };
}

function summarizeTests(runs: StudyRun[]): StudyTest[] {
  return runs[0].tests.map(({ file }, index) => {
    const isFold = index === 0 && runs[0].fold !== undefined;
    const distinct = (isFold ? runs.filter(({ seed }) => seed === runs[0].seed) : [runs[0]]).map(
      ({ tests }) => tests[index],
    );
    const [count, twins] = (["count", "twins"] as const).map((field) =>
      distinct.reduce((sum, test) => sum + test[field], 0),
    );
    const spread = spreadOf(runs.map(({ tests }) => tests[index].right / Math.max(1, tests[index].count)));
    const standardError = standardErrorOf(spread.mean, Math.max(1, count));
    return { name: isFold ? "folds" : file, count, twins, ...spread, standardError };
  });
}

/** Before any training, since a missing test file would otherwise be found after hours. */
function checkPlan(planned: PlannedRun[], { out, data, resume }: StudyOptions): void {
  for (const file of planned.flatMap(({ recipe }) => recipe.data.test)) {
    const path = dataPath(file, data);
    if (!existsSync(path)) throw new ReckonerError("file", `Cannot read ${path}: there is no such file.`);
  }
  if (!resume && planned.some(({ name }) => existsSync(join(out, name, CHECKPOINT_FILE)))) throw holdsRunError(out);
}

async function countParameters(folder: string, recipe: Recipe): Promise<number> {
  const { weights } = await readModelFolder(join(folder, recipe.analogy ? ANALOGY_FOLDER : "", "float32"));
  return Object.values(weights).reduce((sum, { data }) => sum + data.length, 0);
}

/** Each run has a folder under `out`. When `from` is an earlier study, a run starts from the run of the same name. */
export async function study(given: string | RecipeInput, options: StudyOptions): Promise<Study> {
  const recipe = await readRecipe(given);
  await mkdir(options.out, { recursive: true });
  const planned = await planRuns(recipe, options);
  checkPlan(planned, options);

  const runs: StudyRun[] = [];
  for (const [index, { name, fold, recipe: own }] of planned.entries()) {
    options.onRun?.({ name, number: index + 1, of: planned.length });
    const out = join(options.out, name);
    const from = options.from && existsSync(join(options.from, name)) ? join(options.from, name) : options.from;
    const { model, ...result } = await trainOn(own, { ...options, out, from });
    const tests = (await testRun(own, model, options)).map((test) => ({
      ...test,
      file: isAbsolute(test.file) ? relative(options.out, test.file) : test.file,
    }));
    runs.push({ name, fold, seed: own.training.seed, ...result, tests });
  }
  const result: Study = {
    description: recipe.description,
    parameters: await countParameters(join(options.out, planned[0].name), recipe),
    validation: spreadOf(runs.map(({ accuracy }) => accuracy)),
    tests: summarizeTests(runs),
    runs,
  };
  await writeAtomically(join(options.out, STUDY_FILE), `${JSON.stringify(result, null, 2)}\n`);
  return result;
}
