// The runs of a study: one for each fold and seed, each with a recipe of its own.
import { resolve } from "node:path";
import { checkWhole } from "../../bank/context.js";
import { writeRecords } from "../../formats/index.js";
import { ReckonerError } from "../../math/index.js";
import { shuffledTwinGroups } from "../data/twin-groups.js";
import type { Problem } from "../examples.js";
import type { Recipe, Source } from "../recipe.js";
import { readSource } from "../sources.js";

export interface PlanOptions {
  out: string;
  data?: string;
  /** Cuts the recipe's training files into this many folds. Each in turn is left out, and tested on. */
  folds?: number;
  /** Repeats every run with this many seeds, counting up from the recipe's. */
  seeds?: number;
}

export interface PlannedRun {
  /** Its folder under `out`. */
  name: string;
  fold?: number;
  /** It has no folds left in it, and its own fold is its first test. */
  recipe: Recipe;
}

function publishedFolds({ folds = [], ...data }: Recipe["data"]): Recipe["data"][] {
  return folds.map((tested) => {
    const expand = (sources: Source[]): Source[] =>
      sources.flatMap(({ otherFolds, ...source }) =>
        otherFolds ? folds.filter((file) => file !== tested).map((file) => ({ ...source, file })) : [source],
      );
    return { ...data, train: expand(data.train), validation: expand(data.validation), test: [tested, ...data.test] };
  });
}

/** Twins stay in one fold. The cut depends on the problems alone, so a resumed study finds the same one. */
async function cutFolds({ language, data }: Recipe, count: number, options: PlanOptions): Promise<Recipe["data"][]> {
  const read: Problem[][] = [];
  for (const source of data.train.filter(({ file }) => file))
    read.push(await readSource(source, { language, data: options.data, leaveOut() {} }, 0));
  const groups = shuffledTwinGroups(read.flat(), count);
  if (groups.length < count) {
    throw new ReckonerError(
      "bad-recipe",
      `Cannot cut ${count} folds: the recipe's training files hold ${groups.length} different problems.`,
    );
  }
  const folds: Recipe["data"][] = [];
  for (let fold = 0; fold < count; fold++) {
    const file = resolve(options.out, `fold-${fold}.jsonl`);
    const problems = groups.filter((_, at) => at % count === fold).flat();
    await writeRecords(
      file,
      problems.map(({ unanswerable, ...record }) => ({ ...record, ...(unanswerable && { extra: { unanswerable } }) })),
    );
    // A problem is its own twin, so excluding the fold keeps it out of training.
    folds.push({ ...data, exclude: [file, ...data.exclude], test: [file, ...data.test] });
  }
  return folds;
}

export async function planRuns(recipe: Recipe, options: PlanOptions): Promise<PlannedRun[]> {
  const { folds: count, seeds = 1 } = options;
  if (count !== undefined) checkWhole("folds", count, 2, 100);
  checkWhole("seeds", seeds, 1, 100);
  if (count && recipe.data.folds) throw new ReckonerError("bad-recipe", "This recipe has folds of its own.");
  const folds = count ? await cutFolds(recipe, count, options) : publishedFolds(recipe.data);
  return (folds.length > 0 ? folds : [recipe.data]).flatMap((data, index) =>
    Array.from({ length: seeds }, (_, offset) => {
      const [fold, seed] = [folds.length > 0 ? index : undefined, recipe.training.seed + offset];
      const name = [fold !== undefined && `fold-${fold}`, seeds > 1 && `seed-${seed}`].filter(Boolean).join("-");
      return { name, fold, recipe: { ...recipe, data, training: { ...recipe.training, seed } } };
    }),
  );
}
