// Fits the weights of `solver/confidence.ts`, and the threshold below which a model declines.
import { answersMatch, type Rational } from "../math/index.js";
import {
  candidateFeatures,
  type Features,
  noneFeatures,
  type Proposal,
  rankCandidates,
  softmaxOf,
  UNCALIBRATED,
} from "../solver/confidence.js";
import type { Calibration } from "../solver/model.js";

/** A validation problem as the model saw it. An unanswerable one has no key. */
export interface Trial {
  proposal: Proposal;
  key?: Rational;
}

export interface Verdict {
  confidence: number;
  right: boolean;
}

const TARGET_PRECISION = 0.95;
const ROUNDS = 300;
const RATE = 0.1;
/** Pulls each weight to its earlier value, as a normal prior of this precision would. */
const PRIOR = 0.5;

export function verdictOf({ proposal, key }: Trial, calibration: Calibration): Verdict {
  const [best] = rankCandidates(proposal, calibration);
  return { confidence: best?.confidence ?? 0, right: Boolean(best && key && answersMatch(best.value, key)) };
}

/** The lowest confidence at which the answers given are still right often enough. */
export function thresholdFor(verdicts: Verdict[], precision = TARGET_PRECISION): number {
  let [threshold, right] = [precision, 0];
  const sorted = verdicts.toSorted((a, b) => b.confidence - a.confidence);
  for (const [index, verdict] of sorted.entries()) {
    right += Number(verdict.right);
    const endsTie = verdict.confidence !== sorted[index + 1]?.confidence;
    if (endsTie && right >= precision * (index + 1)) threshold = verdict.confidence;
  }
  // Below one half an answer is more likely wrong than right, however well the others did.
  return Math.min(0.99, Math.max(0.5, Math.ceil(threshold * 100) / 100));
}

/** One problem's options, each as a row of features. */
interface Choice {
  rows: Float64Array[];
  right: boolean[];
}

/** Maximises, with Adam, the log of the probability given to right options. */
function fitWeights(choices: Choice[], start: Float64Array): Float64Array {
  const weights = start.slice();
  const [first, second] = [new Float64Array(start.length), new Float64Array(start.length)];
  for (let round = 1; round <= ROUNDS; round++) {
    const slope = weights.map((weight, i) => PRIOR * (start[i] - weight));
    for (const { rows, right } of choices) {
      const scores = rows.map((row) => {
        let score = 0;
        for (let i = 0; i < row.length; i++) score += row[i] * weights[i];
        return score;
      });
      const [shares, wanted] = [
        softmaxOf(scores),
        softmaxOf(scores.map((score, at) => (right[at] ? score : -Infinity))),
      ];
      for (let at = 0; at < rows.length; at++) {
        for (let i = 0; i < slope.length; i++) slope[i] += (wanted[at] - shares[at]) * rows[at][i];
      }
    }
    for (const [i, gradient] of slope.entries()) {
      first[i] = 0.9 * first[i] + 0.1 * gradient;
      second[i] = round === 1 ? gradient ** 2 : 0.95 * second[i] + 0.05 * gradient ** 2;
      weights[i] += (RATE * (1 - round / ROUNDS) * first[i]) / (Math.sqrt(second[i]) + 1e-8);
    }
  }
  return weights;
}

/** "None" is the right option when no candidate is. */
export function calibrate(trials: Trial[], prior = UNCALIBRATED): Calibration {
  const options = trials.map(({ proposal }) => [
    ...proposal.candidates.map((candidate) => candidateFeatures(candidate, proposal)),
    noneFeatures(proposal),
  ]);
  // The two sets of features have no name in common, so they are fitted as one.
  const start = { ...prior.candidate, ...prior.none };
  const names = [...new Set(options.flatMap((list) => list.slice(0, 1).concat(list.slice(-1)).flatMap(Object.keys)))];
  const rowOf = (features: Features): Float64Array => new Float64Array(names.map((name) => features[name] ?? 0));
  const choices = trials.map(({ proposal, key }, at) => {
    const right = proposal.candidates.map(({ value }) => key !== undefined && answersMatch(value, key));
    return { rows: options[at].map(rowOf), right: [...right, !right.includes(true)] };
  });
  const weights = fitWeights(choices, rowOf(start));
  const fitted: Calibration = { candidate: {}, none: {}, threshold: 0 };
  for (const [i, name] of names.entries())
    fitted[name in (options[0].at(-1) as Features) ? "none" : "candidate"][name] = Number(weights[i].toFixed(4));
  return { ...fitted, threshold: thresholdFor(trials.map((trial) => verdictOf(trial, fitted))) };
}
