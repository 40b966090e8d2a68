import type { SolverOptions } from "./bank/load-solver.js";
import type { Bank, BankOptions } from "./bank/types.js";
import type { FineTuneOptions, FineTuning } from "./learn/fine-tune.js";
import type { RecipeInput } from "./learn/recipe.js";
import type { Study, StudyOptions } from "./learn/study/index.js";
import type { TrainOptions, TrainResult } from "./learn/train.js";
import type { Solver } from "./solver/solver.js";

export type * from "./bank/types.js";
export type { ProblemRecord } from "./formats/types.js";
export * from "./grade/index.js";
export type { GeneratedProblem, GenerateOptions } from "./learn/generate/index.js";
export { generateProblems, TOPICS } from "./learn/generate/index.js";
export type { TrainingEvent } from "./learn/train.js";
export { LIMITS, type Step, type TreeJson } from "./math/index.js";
export type { Method } from "./solver/methods.js";
export type { Alternative, FoundQuantity, ReasonCode, Similar, Solution } from "./solver/solution.js";
export type { ProblemInput, SolveOptions } from "./solver/solver.js";
export type {
  FineTuneOptions,
  FineTuning,
  RecipeInput,
  Solver,
  SolverOptions,
  Study,
  StudyOptions,
  TrainOptions,
  TrainResult,
};

/**
 * Loads the shipped models, or those in `options.model`.
 * @example
 * const solver = await loadSolver();
 * (await solver.solve("Tom has 12 pens and gives away 5. How many are left?")).expression; // "12 - 5"
 */
export async function loadSolver(options?: SolverOptions): Promise<Solver> {
  return (await import("./bank/load-solver.js")).loadSolver(options);
}

/**
 * Opens the bank at a file path or a `postgres://` URL, and makes it if it is new. With no location it is the starter bank.
 * @example
 * const bank = await openBank("questions.db");
 * await bank.import("questions.xlsx");
 * await bank.search("3 pens cost $6. What do 7 pens cost?"); // the same maths in other stories
 */
export async function openBank(location?: string, options?: BankOptions): Promise<Bank> {
  return (await import("./bank/index.js")).openBank(location, options);
}

/** Trains a solver from a recipe: an object, a JSON file, or the name of a shipped one. */
export async function train(recipe: string | RecipeInput, options: TrainOptions): Promise<TrainResult> {
  return (await import("./learn/train.js")).train(recipe, options);
}

/**
 * Trains a recipe once for each fold and seed, and tests every run.
 * @example (await study("track/mawps-sumc", { data: "data", out: "runs/mawps", seeds: 3 })).tests[0].mean
 */
export async function study(recipe: string | RecipeInput, options: StudyOptions): Promise<Study> {
  return (await import("./learn/study/index.js")).study(recipe, options);
}

/** Fine-tunes the shipped models, or those in `options.from`, on a bank. `options.out` becomes a model folder. */
export async function fineTune(options: FineTuneOptions): Promise<FineTuning[]> {
  return (await import("./learn/fine-tune.js")).fineTune(options);
}
