// A recipe's sources, made into validation problems and each epoch's batches.
import { ReckonerError } from "../math/errors.js";
import { type Random, seededRandom, shuffled } from "../math/random.js";
import type { SolverSettings } from "../models/config.js";
import { twinKey } from "../text/index.js";
import { augment } from "./augment/index.js";
import { keyOf, type Problem } from "./examples.js";
import type { Learner } from "./learner.js";
import type { Recipe, Source } from "./recipe.js";
import { isMadeUp, type LeftOut, nameOf, readSource, type SourceContext } from "./sources.js";

export interface ProblemSet {
  source: Source;
  problems: Problem[];
}

export interface Dataset {
  /** Generated sources hold their first epoch. */
  train: ProblemSet[];
  validation: ProblemSet[];
  /** The twin keys of test and validation problems. */
  heldOut: Set<string>;
}

export interface SourceSummary {
  source: string;
  licence?: string;
  used: number;
  /** Counts by reason. */
  leftOut: Record<string, number>;
}

export interface Batch {
  problems: Problem[];
  tokens: number;
}

export interface Epochs {
  summaries: SourceSummary[];
  /** The same for one seed and epoch, so that a run resumes where it stopped. */
  batches(epoch: number): Promise<Batch[]>;
}

/** Examples are made again for each batch: every step sets off a full garbage collection, which would walk them all. */
interface Usable {
  problem: Problem;
  tokens: number;
}

const BATCHES_A_POOL = 60;

function generatorSeed({ training }: Recipe, sourceIndex: number, epoch: number): number {
  return Math.floor(seededRandom(training.seed, sourceIndex, epoch)() * 2 ** 31);
}

/** Runs `use` on each problem, and reports those that it refuses. */
function sift<T>(
  { source, problems }: ProblemSet,
  leaveOut: (row: LeftOut) => void,
  use: (problem: Problem) => T,
): T[] {
  return problems.flatMap((problem) => {
    try {
      return [use(problem)];
    } catch (error) {
      if (!(error instanceof ReckonerError)) throw error;
      leaveOut({ source: nameOf(source), id: problem.id, code: error.code, reason: error.message });
      return [];
    }
  });
}

function refuseTwin({ text }: Problem, heldOut: Set<string>): void {
  if (heldOut.has(twinKey(text))) throw new ReckonerError("twin", "it is a twin of a held-out problem");
}

export async function readDataset(recipe: Recipe, context: SourceContext): Promise<Dataset> {
  const heldOut = new Set<string>();
  for (const file of recipe.data.exclude) {
    for (const { text } of await readSource({ file, weight: 1 }, { ...context, leaveOut() {} }, 0))
      heldOut.add(twinKey(text));
  }
  const validation: ProblemSet[] = [];
  for (const [index, source] of recipe.data.validation.entries()) {
    const read = await readSource(source, context, generatorSeed(recipe, index, -1));
    const problems = sift({ source, problems: read }, context.leaveOut, (problem) => {
      refuseTwin(problem, heldOut);
      if (!problem.unanswerable && !keyOf(problem)) throw new ReckonerError("no-key", "it has no numeric key");
      return problem;
    });
    if (problems.length === 0)
      throw new ReckonerError("bad-recipe", `${nameOf(source)} has no problem to validate on.`);
    validation.push({ source, problems });
  }
  for (const { problems } of validation) for (const { text } of problems) heldOut.add(twinKey(text));

  const train: ProblemSet[] = [];
  for (const [index, source] of recipe.data.train.entries()) {
    train.push({ source, problems: await readSource(source, context, generatorSeed(recipe, index, 0)) });
  }
  return { train, validation, heldOut };
}

/** Problems of like length share a batch, so that little of it is padding. */
function toBatches(usable: Usable[], batchTokens: number, random: Random): Batch[] {
  const mixed = shuffled(random, usable);
  const meanTokens = mixed.reduce((sum, { tokens }) => sum + tokens, 0) / mixed.length;
  const poolSize = Math.ceil((BATCHES_A_POOL * batchTokens) / meanTokens);
  const batches: Batch[] = [];
  for (let start = 0; start < mixed.length; start += poolSize) {
    let batch: Batch = { problems: [], tokens: 0 };
    for (const { problem, tokens } of mixed.slice(start, start + poolSize).sort((a, b) => a.tokens - b.tokens)) {
      if ((batch.problems.length + 1) * tokens > batchTokens) {
        batches.push(batch);
        batch = { problems: [], tokens: 0 };
      }
      batch.problems.push(problem);
      batch.tokens += tokens;
    }
    batches.push(batch);
  }
  return shuffled(
    random,
    batches.filter(({ problems }) => problems.some(({ unanswerable }) => !unanswerable)),
  );
}

export function planEpochs(
  dataset: Dataset,
  recipe: Recipe,
  measure: Learner["measure"],
  solver: SolverSettings,
  context: SourceContext,
): Epochs {
  const convert = (set: ProblemSet, leaveOut: SourceContext["leaveOut"]): Usable[] =>
    sift(set, leaveOut, (problem) => {
      const tokens = measure(problem);
      const { maxTokens = Infinity } = set.source;
      if (tokens > maxTokens) throw new ReckonerError("too-long", `it has more than ${maxTokens} tokens`);
      refuseTwin(problem, dataset.heldOut);
      return { problem, tokens };
    });

  const summaries: SourceSummary[] = [];
  const converted = dataset.train.map((set) => {
    const leftOut: SourceSummary["leftOut"] = {};
    const examples = convert(set, (row) => {
      leftOut[row.code] = (leftOut[row.code] ?? 0) + 1;
      context.leaveOut(row);
    });
    summaries.push({ source: nameOf(set.source), licence: set.source.licence, used: examples.length, leftOut });
    return examples;
  });

  async function batches(epoch: number): Promise<Batch[]> {
    const random = seededRandom(recipe.training.seed, epoch);
    const chosen: Usable[] = [];
    for (const [index, { source }] of dataset.train.entries()) {
      const fresh =
        isMadeUp(source) && epoch > 0 && (await readSource(source, context, generatorSeed(recipe, index, epoch)));
      const examples = fresh ? convert({ source, problems: fresh }, () => {}) : converted[index];
      // Epochs take their share of a source in turn, so that every problem is seen equally often.
      const order = shuffled(seededRandom(recipe.training.seed, -1 - index), examples);
      const count = Math.round(source.weight * order.length);
      for (let i = 0; i < count; i++) {
        const usable = order[(epoch * count + i) % order.length];
        const changed = isMadeUp(source)
          ? usable.problem
          : augment(usable.problem, recipe.data.augment, { language: recipe.language, solver, random });
        const [kept = usable] = changed === usable.problem ? [] : convert({ source, problems: [changed] }, () => {});
        chosen.push(kept);
      }
    }
    return toBatches(chosen, recipe.training.batchTokens, random);
  }

  return { summaries, batches };
}
