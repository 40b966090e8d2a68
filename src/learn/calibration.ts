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
  weigh,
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
/** Pulls each weight to its uncalibrated value, as a normal prior of this precision would. */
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

/** Maximises, with Adam, the probability given to right candidates, or to "none" when there is no right one. */
export function calibrate(trials: Trial[]): Calibration {
  const options = trials.map(({ proposal, key }) => {
    const right = proposal.candidates.map(({ value }) => key !== undefined && answersMatch(value, key));
    const features = [
      ...proposal.candidates.map((candidate) => candidateFeatures(candidate, proposal)),
      noneFeatures(proposal),
    ];
    return { features, right: [...right, !right.includes(true)] };
  });
  // The two sets of features have no name in common, so they are fitted as one.
  const start = { ...UNCALIBRATED.candidate, ...UNCALIBRATED.none };
  const weights: Features = { ...start };
  const moments: Record<string, { first: number; second: number }> = {};
  for (let round = 1; round <= ROUNDS; round++) {
    const slope: Features = {};
    for (const { features, right } of options) {
      const scores = features.map((option) => weigh(option, weights));
      const [shares, wanted] = [softmaxOf(scores), softmaxOf(scores.map((score, i) => (right[i] ? score : -Infinity)))];
      for (const [i, option] of features.entries()) {
        for (const name in option) slope[name] = (slope[name] ?? 0) + (wanted[i] - shares[i]) * option[name];
      }
    }
    for (const name in slope) {
      const gradient = slope[name] - PRIOR * ((weights[name] ?? 0) - (start[name] ?? 0));
      const { first, second } = moments[name] ?? { first: 0, second: gradient ** 2 };
      moments[name] = { first: 0.9 * first + 0.1 * gradient, second: 0.95 * second + 0.05 * gradient ** 2 };
      weights[name] =
        (weights[name] ?? 0) +
        (RATE * (1 - round / ROUNDS) * moments[name].first) / (Math.sqrt(moments[name].second) + 1e-8);
    }
  }
  const ofNone = options[0]?.features.at(-1) ?? UNCALIBRATED.none;
  const part = (none: boolean): Features =>
    Object.fromEntries(
      Object.entries(weights).flatMap(([name, weight]) =>
        name in ofNone === none ? [[name, Number(weight.toFixed(4))]] : [],
      ),
    );
  const fitted = { candidate: part(false), none: part(true), threshold: 0 };
  return { ...fitted, threshold: thresholdFor(trials.map((trial) => verdictOf(trial, fitted))) };
}
