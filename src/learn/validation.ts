import { ReckonerError } from "../math/errors.js";
import type { Runtime } from "../nn/runtime.js";
import { type Proposal, UNCALIBRATED } from "../solver/confidence.js";
import type { Calibration, Model } from "../solver/model.js";
import { loadTreeSolver, type TreeSolver } from "../solver/tree-solver.js";
import { scanQuantities } from "../text/index.js";
import { calibrate, type Trial, verdictOf } from "./calibration.js";
import type { ProblemSet } from "./dataset.js";
import { keyOf } from "./examples.js";
import { nameOf } from "./sources.js";

export interface SetResult {
  source: string;
  /** Answerable problems, which both accuracies are over. */
  count: number;
  accuracy: number;
  /** Of the network's own first choice, before re-ranking. */
  networkAccuracy: number;
  /** The share of unanswerable problems declined at the threshold, where the set has any. */
  declined?: number;
}

export interface Validation {
  /** The mean over the sets. */
  accuracy: number;
  sets: SetResult[];
  calibration: Calibration;
}

const shareOf = <T>(items: T[], test: (item: T) => boolean): number =>
  items.filter(test).length / Math.max(1, items.length);

async function proposeOrFail(solver: TreeSolver, text: string): Promise<Proposal> {
  try {
    return await solver.propose(text, scanQuantities(text));
  } catch (error) {
    // A problem past a limit stays in the count, as wrong.
    if (!(error instanceof ReckonerError)) throw error;
    return { text, quantities: [], candidates: [], unanswerable: 1 };
  }
}

/** Solves the validation sets, and calibrates the model on them. */
export async function validate(model: Model, sets: ProblemSet[], runtime: Runtime): Promise<Validation> {
  const solver = await loadTreeSolver(model, runtime);
  const trials: Trial[][] = sets.map(() => []);
  try {
    for (const [index, { problems }] of sets.entries()) {
      for (const problem of problems) {
        trials[index].push({
          proposal: await proposeOrFail(solver, problem.text),
          key: problem.unanswerable ? undefined : keyOf(problem),
        });
      }
    }
  } finally {
    await solver.release();
  }
  const calibration = calibrate(trials.flat());
  const results = sets.map(({ source }, index): SetResult => {
    const [answerable, unanswerable] = [
      trials[index].filter(({ key }) => key),
      trials[index].filter(({ key }) => !key),
    ];
    const isDeclined = (trial: Trial): boolean => verdictOf(trial, calibration).confidence < calibration.threshold;
    return {
      source: nameOf(source),
      count: answerable.length,
      accuracy: shareOf(answerable, (trial) => verdictOf(trial, calibration).right),
      networkAccuracy: shareOf(answerable, (trial) => verdictOf(trial, UNCALIBRATED).right),
      declined: unanswerable.length > 0 ? shareOf(unanswerable, isDeclined) : undefined,
    };
  });
  return {
    accuracy: results.reduce((sum, { accuracy }) => sum + accuracy, 0) / results.length,
    sets: results,
    calibration,
  };
}
