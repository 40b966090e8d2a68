// One softmax over a problem's candidates and "none of them is right". Its weights are fitted on validation data,
// so it both re-ranks the candidates by how sane they look and says how often such an answer is right.
import { roleLogLikelihood } from "../models/roles.js";
import type { Quantity } from "../text/index.js";
import type { Candidate } from "./candidates.js";
import type { Calibration } from "./model.js";
import { numberSigns, operatorSigns, type Signs, unitSigns, valueSigns } from "./sanity.js";

export type Features = Record<string, number>;

/** What a model proposes for one question. */
export interface Proposal {
  text: string;
  quantities: Quantity[];
  unit?: string;
  candidates: Candidate[];
  /** The network's probability that the text cannot be answered. */
  unanswerable: number;
  /** Its probabilities of the numbers' roles. */
  roles?: Float32Array;
  /** For an analogy solver: the share of words that its neighbours have in common with the question. */
  closeness?: number;
}

export interface RankedCandidate extends Candidate {
  /** The probability that this candidate's value is the answer. */
  confidence: number;
}

/** Takes the network at its word. */
export const UNCALIBRATED: Calibration = {
  candidate: { logProbability: 1 },
  none: { logMissingMass: 1 },
  threshold: 0.5,
};

/** One solver's search may simply have missed a tree. */
const LEAST_VOTE = 0.01;

const safeLog = (probability: number): number => Math.log(Math.max(probability, 1e-9));

export function candidateFeatures(
  { tree, value, finish, probability, votes }: Candidate,
  proposal: Proposal,
): Features {
  const { text, quantities, unit, roles, closeness = 0 } = proposal;
  const features: Signs = {
    logProbability: safeLog(probability),
    logRoles: roles ? roleLogLikelihood(tree, roles) : 0,
    finished: finish !== undefined && finish !== "round",
    ...valueSigns(value, text, quantities),
    ...numberSigns(tree, quantities),
    ...operatorSigns(tree),
    ...unitSigns(tree, text, quantities, unit),
    ...(votes && {
      agreement: Math.sqrt(votes.tree * votes.analogy),
      logTree: Math.log(LEAST_VOTE + votes.tree),
      logAnalogy: Math.log(LEAST_VOTE + votes.analogy),
      closeTree: closeness * votes.tree,
      closeAnalogy: closeness * votes.analogy,
    }),
  };
  return Object.fromEntries(Object.entries(features).map(([name, feature]) => [name, Number(feature)]));
}

export function noneFeatures({ candidates, quantities, unanswerable, closeness }: Proposal): Features {
  const mass = candidates.reduce((sum, { probability }) => sum + probability, 0);
  return {
    bias: 1,
    logMissingMass: safeLog(Math.max(1 - mass * (1 - unanswerable), 1e-3)),
    logBest: safeLog(candidates[0]?.probability ?? 0),
    unanswerable,
    logAnswerable: safeLog(1 - unanswerable),
    logQuantities: Math.log(1 + quantities.length),
    // The tree solver takes a rule that only the bank states for a missing fact.
    ...(closeness !== undefined && { closeness, closeUnanswerable: closeness * unanswerable }),
  };
}

function weigh(features: Features, weights: Features): number {
  let sum = 0;
  for (const name in features) sum += features[name] * (weights[name] ?? 0);
  return sum;
}

export function softmaxOf(scores: number[]): number[] {
  const top = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - top));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** Best first: by the confidence in a value, then by the share of the tree that reaches it. */
export function rankCandidates(proposal: Proposal, calibration: Calibration): RankedCandidate[] {
  const { candidates } = proposal;
  const shares = softmaxOf([
    ...candidates.map((candidate) => weigh(candidateFeatures(candidate, proposal), calibration.candidate)),
    weigh(noneFeatures(proposal), calibration.none),
  ]);
  return candidates
    .map((candidate, index) => {
      const agreeing = candidates.reduce(
        (sum, { value }, other) => sum + (value.equals(candidate.value) ? shares[other] : 0),
        0,
      );
      return { ranked: { ...candidate, confidence: Math.min(1, agreeing) }, share: shares[index] };
    })
    .sort((a, b) => b.ranked.confidence - a.ranked.confidence || b.share - a.share)
    .map(({ ranked }) => ranked);
}
