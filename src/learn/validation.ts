import { ReckonerError } from "../math/errors.js";
import type { Runtime } from "../nn/runtime.js";
import { type Proposal, UNCALIBRATED } from "../solver/confidence.js";
import type { Calibration, Model } from "../solver/model.js";
import { loadTreeSolver } from "../solver/tree-solver.js";
import { scanQuantities } from "../text/index.js";
import { calibrate, type Trial, verdictOf } from "./calibration.js";
import type { ProblemSet } from "./dataset.js";
import { keyOf, type Problem } from "./examples.js";
import { nameOf } from "./sources.js";

export interface SetResult {
  source: string;
  /** Answerable problems, which both accuracies are over. */
  count: number;
  accuracy: number;
  /** Of the network's own first choice, before re-ranking. */
  networkAccuracy: number;
  /** An analogy solver's, when its candidates are pooled with the tree solver's. */
  pooledAccuracy?: number;
  /** The share of unanswerable problems declined at the threshold, where the set has any. */
  declined?: number;
}

export interface Validation {
  /** The mean over the sets. */
  accuracy: number;
  sets: SetResult[];
  calibration: Calibration;
  pooledCalibration?: Calibration;
}

const shareOf = <T>(items: T[], test: (item: T) => boolean): number =>
  items.filter(test).length / Math.max(1, items.length);

/** Each set's trials. A problem past a limit stays in the count, as wrong. */
export async function trialsOf(
  sets: ProblemSet[],
  propose: (problem: Problem) => Promise<Proposal>,
): Promise<Trial[][]> {
  const trials: Trial[][] = sets.map(() => []);
  for (const [index, { problems }] of sets.entries()) {
    for (const problem of problems) {
      const proposal = await propose(problem).catch((error): Proposal => {
        if (!(error instanceof ReckonerError)) throw error;
        return { text: problem.text, quantities: [], candidates: [], unanswerable: 1 };
      });
      trials[index].push({ proposal, key: problem.unanswerable ? undefined : keyOf(problem) });
    }
  }
  return trials;
}

export async function validateTree(model: Model, sets: ProblemSet[], runtime: Runtime): Promise<Validation> {
  const solver = await loadTreeSolver(model, runtime);
  const trials = await trialsOf(sets, async ({ text }) => solver.propose(text, scanQuantities(text))).finally(
    solver.release,
  );
  return summarize(sets, trials, model.calibration);
}

/** Calibrates on the trials, and scores each set. */
export function summarize(sets: ProblemSet[], trials: Trial[][], prior?: Calibration): Validation {
  const calibration = calibrate(trials.flat(), prior);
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
