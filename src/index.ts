import type { RecipeInput } from "./learn/recipe.js";
import type { TrainOptions, TrainResult } from "./learn/train.js";
import type { SolverOptions } from "./node/load-solver.js";
import type { Solver } from "./solver/solver.js";

export type { TrainingEvent } from "./learn/train.js";
export { compare, LIMITS, ReckonerError, type Step, type TreeJson } from "./math/index.js";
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

/** Trains a tree solver from a recipe: an object, a JSON file, or the name of a shipped one. */
export async function train(recipe: string | RecipeInput, options: TrainOptions): Promise<TrainResult> {
  return (await import("./learn/train.js")).train(recipe, options);
}
