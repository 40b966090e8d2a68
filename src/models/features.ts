// What a small encoder cannot afford to discover: facts about each token, and about each pair of tokens.
// A model's weights depend on the order of these flags.
import { toNumber } from "../math/index.js";
import type { Quantity } from "../text/index.js";
import type { ProblemToken, TokenizedProblem } from "./problem-tokens.js";

const KINDS = ["whole", "decimal", "fraction", "percent"];
const RANKS = 6;
const SIZE_BOUNDS = [0.999, 1, 2, 9.999, 99.999, 999.999];
const DISTANCE_BOUNDS = [1, 2, 4, 8, 16];

export const NUMBER_FEATURES = KINDS.length + RANKS + SIZE_BOUNDS.length + 1 + 3;
export const TEXT_FEATURES = 7;
export const PAIR_FEATURES = 2 * (DISTANCE_BOUNDS.length + 1) + 14;

function bucket(value: number, bounds: number[]): number {
  let index = 0;
  while (index < bounds.length && value > bounds[index]) index++;
  return index;
}

function oneHot(index: number, length: number): boolean[] {
  return Array.from({ length }, (_, i) => i === index);
}

export function numberFeatures(quantity: Quantity, all: Quantity[]): boolean[] {
  const larger = all.filter(({ value }) => value.gt(quantity.value)).length;
  return [
    ...oneHot(KINDS.indexOf(quantity.kind), KINDS.length),
    ...oneHot(Math.min(larger, RANKS - 1), RANKS),
    ...oneHot(bucket(toNumber(quantity.value), SIZE_BOUNDS), SIZE_BOUNDS.length + 1),
    quantity.spelled,
    all.every(({ value }) => value.gte(quantity.value)),
    all.some((other) => other !== quantity && other.value.equals(quantity.value)),
  ];
}

/** An id for each word, shared by its repeats and its plural; -1 for markers and punctuation. */
export function wordIds(tokens: ProblemToken[]): number[] {
  const words = tokens.map(({ text }) =>
    /\p{L}/u.test(text) ? text.toLowerCase().replace(/(?<=..)e?s$|(?<=..)e$/, "") : "",
  );
  return words.map((word) => (word ? words.indexOf(word) : -1));
}

function samePhrase(words: number[], a: number, b: number): boolean {
  return [-1, 1].some((step) => words[a + step] >= 0 && words[a + step] === words[b + step]);
}

export function textFeatures({ tokens, askedUnit }: TokenizedProblem, words: number[], at: number): boolean[] {
  const { inQuestion, quantity } = tokens[at];
  const repeats = words[at] < 0 ? [] : [...words.keys()].filter((i) => i !== at && words[i] === words[at]);
  const across = repeats.filter((i) => tokens[i].inQuestion !== inQuestion);
  const phraseAcross = across.some((i) => samePhrase(words, at, i));
  return [
    inQuestion,
    repeats.length > 0,
    inQuestion && across.length > 0,
    !inQuestion && across.length > 0,
    inQuestion && phraseAcross,
    !inQuestion && phraseAcross,
    askedUnit !== undefined && quantity?.unit === askedUnit,
  ];
}

/** Sets the flags of each (query, key) pair in `target`, which is [length, length, PAIR_FEATURES]. */
export function writePairFeatures(tokens: ProblemToken[], words: number[], target: Float32Array, length: number): void {
  const values = tokens.map(({ quantity }) => (quantity ? toNumber(quantity.value) : 0));
  const distances = DISTANCE_BOUNDS.length + 1;
  for (let q = 0; q < tokens.length; q++) {
    for (let k = 0; k < tokens.length; k++) {
      if (q === k) continue;
      const query = tokens[q];
      const key = tokens[k];
      let at = (q * length + k) * PAIR_FEATURES;
      if (q > 0 && k > 0) target[at + (k > q ? distances : 0) + bucket(Math.abs(q - k), DISTANCE_BOUNDS)] = 1;
      at += 2 * distances;
      const sameWord = words[q] >= 0 && words[q] === words[k];
      target[at++] = Number(key.clause === query.clause);
      target[at++] = Number(key.clause === query.clause - 1);
      target[at++] = Number(key.clause === query.clause + 1);
      target[at++] = Number(key.sentence === query.sentence);
      target[at++] = Number(sameWord);
      target[at++] = Number(sameWord && samePhrase(words, q, k));
      target[at++] = Number(key.inQuestion);
      target[at++] = Number(key.quantity !== undefined);
      if (!query.quantity || !key.quantity) continue;
      target[at++] = 1;
      target[at++] = Number(query.quantity.unit !== undefined && query.quantity.unit === key.quantity.unit);
      target[at++] = Number(values[q] > values[k]);
      target[at++] = Number(values[q] === values[k]);
      target[at++] = Number(values[k] > 1 && values[q] > values[k] && values[q] % values[k] === 0);
      target[at++] = Number(values[q] > 1 && values[k] > values[q] && values[k] % values[q] === 0);
    }
  }
}
