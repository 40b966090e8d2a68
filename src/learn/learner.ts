import type { AdamW } from "../nn/adamw.js";
import type { Runtime } from "../nn/runtime.js";
import type { Model } from "../solver/model.js";
import type { Checkpoint } from "./checkpoint.js";
import type { Dataset } from "./dataset.js";
import type { Problem } from "./examples.js";
import type { Recipe } from "./recipe.js";
import type { Validation } from "./validation.js";

export interface LearnerContext {
  recipe: Recipe;
  start: Checkpoint;
  dataset: Dataset;
  runtime: Runtime;
  out: string;
  from?: string;
}

/** What the training loop needs of one kind of solver. */
export interface Learner {
  optimizer: AdamW;
  /** A problem's length in tokens. Throws a `ReckonerError` that says why, when it cannot be learned from. */
  measure(problem: Problem): number;
  /** Returns the batch's loss. */
  step(batch: Problem[], step: number, rateScale: number): Promise<number>;
  validate(model: Model): Promise<Validation>;
  /** Makes ready the folder that the model is to be saved in, and returns it. */
  modelFolder(): Promise<string>;
  release(): Promise<void>;
}
