// One softmax over a problem's candidates and "none of them is right". Its weights are fitted on validation data,
// so it both re-ranks the candidates by how sane they look and says how often such an answer is right.
import { decimalPlaces, isNegative, isWhole, isZero, leavesOf, toNumber } from "../math/index.js";
import { roleLogLikelihood } from "../models/roles.js";
import type { Quantity } from "../text/index.js";
import type { Candidate } from "./candidates.js";
import type { Calibration } from "./model.js";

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

const ASKS_RATIO =
  /[百几]分之几|几[折成]|率(是|为|约|=)+(多少|几)|\(\(\(\)\)\/|what (fraction|part|portion)|probability/i;
const ASKS_COUNT =
  /(多少|几)[个人名只本棵辆张件台支朵条盒箱块页头位间次袋瓶包筐套岁]|how many (?!\w*(meter|metre|gram|liter|litre|mile|hour|minute|second|feet|inch|yard|pound|ounce|cup|gallon|dollar|square|cubic|times))/i;

const safeLog = (probability: number): number => Math.log(Math.max(probability, 1e-9));

export function candidateFeatures(
  { tree, value, probability, votes }: Candidate,
  { text, quantities, roles }: Proposal,
): Features {
  const leaves = leavesOf(tree);
  const unused = quantities.filter((quantity) => !leaves.some((leaf) => leaf.value.equals(quantity.value)));
  const constants = new Set(leaves.map(({ symbol }) => symbol).filter((symbol) => symbol?.startsWith("C")));
  const places = decimalPlaces(value);
  const [whole, ratio] = [isWhole(value), ASKS_RATIO.test(text)];
  const amount = !whole && !ratio;
  const sizes = quantities.map((quantity) => Math.abs(toNumber(quantity.value)));
  const features: Record<string, number | boolean> = {
    logProbability: safeLog(probability),
    logRoles: roles ? roleLogLikelihood(tree, roles) : 0,
    negative: isNegative(value),
    zero: isZero(value),
    notWhole: amount,
    notWholeFromWholes: amount && quantities.every(({ kind }) => kind === "whole"),
    notWholeFromDecimals: amount && quantities.some(({ kind }) => kind === "decimal"),
    notWholeCount: amount && ASKS_COUNT.test(text),
    longDecimal: amount && places !== undefined && places > 2,
    endless: amount && places === undefined,
    endlessFromFractions: amount && places === undefined && quantities.some(({ kind }) => kind === "fraction"),
    denominatorDigits: places === undefined ? Math.min(4, Math.log10(Number(value.d))) : 0,
    ratioAboveOne: ratio && value.gte(1),
    huge: toNumber(value) > 1000 * Math.max(1, ...sizes),
    repeatsInput: quantities.some((quantity) => quantity.value.equals(value)),
    loneLeaf: leaves.length <= 1,
    unusedNumbers: Math.min(3, unused.filter(({ spelled, value: given }) => !spelled && !given.equals(1)).length),
    unusedParts: Math.min(2, unused.filter(({ kind }) => kind !== "whole").length),
    constants: constants.size,
    logLeaves: Math.log(1 + leaves.length),
    ...(votes && {
      agreement: Math.sqrt(votes.tree * votes.analogy),
      byAnalogy: votes.analogy / (2 * probability || 1),
    }),
  };
  return Object.fromEntries(Object.entries(features).map(([name, feature]) => [name, Number(feature)]));
}

export function noneFeatures({ candidates, quantities, unanswerable }: Proposal): Features {
  const mass = candidates.reduce((sum, { probability }) => sum + probability, 0);
  return {
    bias: 1,
    logMissingMass: safeLog(Math.max(1 - mass * (1 - unanswerable), 1e-3)),
    logBest: safeLog(candidates[0]?.probability ?? 0),
    unanswerable,
    logAnswerable: safeLog(1 - unanswerable),
    logQuantities: Math.log(1 + quantities.length),
  };
}

export function weigh(features: Features, weights: Features): number {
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
