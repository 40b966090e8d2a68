import type { Bank, BankOptions } from "./bank/types.js";
import type { RecipeInput } from "./learn/recipe.js";
import type { TrainOptions, TrainResult } from "./learn/train.js";
import type { SolverOptions } from "./node/load-solver.js";
import type { Solver } from "./solver/solver.js";

export type * from "./bank/types.js";
export type { ProblemRecord } from "./formats/types.js";
export * from "./grade/index.js";
export type { TrainingEvent } from "./learn/train.js";
export { LIMITS, type Step, type TreeJson } from "./math/index.js";
export type { Alternative, FoundQuantity, ReasonCode, Solution } from "./solver/solution.js";
export type { ProblemInput, SolveOptions } from "./solver/solver.js";
export type { RecipeInput, Solver, SolverOptions, TrainOptions, TrainResult };

/**
 * Loads the shipped models, or those in `options.model`.
 * @example
 * const solver = await loadSolver();
 * (await solver.solve("Tom has 12 pens and gives away 5. How many are left?")).expression; // "12 - 5"
 */
export async function loadSolver(options?: SolverOptions): Promise<Solver> {
  return (await import("./node/load-solver.js")).loadSolver(options);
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

/** Trains a tree solver from a recipe: an object, a JSON file, or the name of a shipped one. */
export async function train(recipe: string | RecipeInput, options: TrainOptions): Promise<TrainResult> {
  return (await import("./learn/train.js")).train(recipe, options);
}
