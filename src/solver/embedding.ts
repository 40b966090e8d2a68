import { WORD_TABLE } from "../models/encoder.js";
import type { TokenizedProblem } from "../models/problem-tokens.js";
import { rowsOf, type Weights } from "../nn/weights.js";
import type { Language } from "../text/index.js";

/** Unit vectors that place a problem among others. */
export interface Vectors {
  /** The root goal, which is close for problems with like trees. */
  maths: Float32Array;
  /** The mean of the words' embeddings, which is close for like stories. */
  story: Float32Array;
}

export interface Embedding extends Vectors {
  language: Language;
  /** Vectors compare only with those of the same model. */
  model: string;
}

/** Four sums, since one would wait for each addition before the next. */
export function dot(a: Float32Array, b: Float32Array): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let i = 0;
  for (; i + 3 < a.length; i += 4) {
    first += a[i] * b[i];
    second += a[i + 1] * b[i + 1];
    third += a[i + 2] * b[i + 2];
    fourth += a[i + 3] * b[i + 3];
  }
  for (; i < a.length; i++) first += a[i] * b[i];
  return first + second + third + fourth;
}

function unitVector(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}

export function vectorsOf({ tokens }: TokenizedProblem, root: Float32Array, weights: Weights): Vectors {
  const width = weights[WORD_TABLE].shape[1];
  const words = new Set(tokens.filter(({ text }) => /\p{L}/u.test(text)).map(({ id }) => id));
  const rows = rowsOf(weights, WORD_TABLE, [...words]);
  const sum = new Float32Array(width);
  for (let i = 0; i < rows.length; i++) sum[i % width] += rows[i];
  return { maths: unitVector(root), story: unitVector(sum) };
}
