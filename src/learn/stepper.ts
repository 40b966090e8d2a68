// One training step: forward and backward on the runtime, then AdamW.
import { type Random, seededRandom } from "../math/random.js";
import { WORD_TABLE } from "../models/encoder.js";
import { WORDS_INPUT } from "../models/problem-reader.js";
import type { TokenizedProblem } from "../models/problem-tokens.js";
import { type AdamW, createAdamW, type Gradient } from "../nn/adamw.js";
import { gradients } from "../nn/autodiff.js";
import { dropoutFeeds, dropoutPool } from "../nn/dropout.js";
import { Graph, type Value } from "../nn/graph.js";
import { toOnnx } from "../nn/onnx.js";
import type { Runtime } from "../nn/runtime.js";
import { sessionCache } from "../nn/session-cache.js";
import { discard, type FloatTensor, type Tensors } from "../nn/tensor.js";
import type { FloatWeights } from "../nn/weights.js";
import type { Recipe } from "./recipe.js";

export interface BatchFeeds {
  feeds: Tensors;
  /** The token ids of the words that are fed. */
  ids: Int32Array;
  /** Which graph the batch needs, such as the depth of its deepest tree. */
  size: number;
  /** No tensor that is dropped from has more elements than this. */
  largest: number;
}

/** What a network is trained to do. */
export interface Objective<Batch> {
  loss(graph: Graph, size: number): Value;
  feeds(batch: Batch, weights: FloatWeights, random: Random): BatchFeeds;
}

export interface Stepper<Batch> {
  optimizer: AdamW;
  /** `step` counts from 1, and `rateScale` multiplies both learning rates. Returns the batch's loss. */
  step(batch: Batch, step: number, rateScale: number): Promise<number>;
  release(): Promise<void>;
}

/** Sums the gradients of a word's occurrences into one for its row of the table. */
function wordGradients(ids: Int32Array, { data, shape }: FloatTensor): Gradient[] {
  const width = shape[2];
  const rows = new Map<number, Float32Array>();
  for (const [position, id] of ids.entries()) {
    const row = rows.get(id) ?? new Float32Array(width);
    for (let i = 0; i < width; i++) row[i] += data[position * width + i];
    rows.set(id, row);
  }
  return [...rows].map(([id, row]) => ({ name: WORD_TABLE, offset: id * width, data: row }));
}

export function dropWords(problem: TokenizedProblem, rate: number, unknown: number, random: Random): TokenizedProblem {
  return {
    ...problem,
    tokens: problem.tokens.map((token) => (token.text && random() < rate ? { ...token, id: unknown } : token)),
  };
}

export async function createStepper<Batch>(
  objective: Objective<Batch>,
  weights: FloatWeights,
  training: Recipe["training"],
  runtime: Runtime,
): Promise<Stepper<Batch>> {
  const optimizer = await createAdamW(weights);
  const sessions = sessionCache(async (size) => {
    const graph = new Graph({ dropout: training.dropout > 0 });
    const loss = objective.loss(graph, size);
    const slopes = [...gradients(loss, [WORDS_INPUT, ...graph.parameters.keys()])].map(([name, value]) => [
      `∂${name}`,
      value,
    ]);
    const session = await runtime.createSession(toOnnx(graph, { loss, ...Object.fromEntries(slopes) }), {
      training: true,
    });
    return { ...session, dropoutSites: graph.dropoutSites };
  });

  // A larger pool begins as the smaller one did, so growing it changes no mask.
  let [pool, room] = [dropoutPool(seededRandom(training.seed), training.dropout, 0), 0];
  function poolFor(largest: number): FloatTensor {
    if (largest > room)
      [pool, room] = [dropoutPool(seededRandom(training.seed), training.dropout, 2 * largest), 2 * largest];
    return pool;
  }

  return {
    optimizer,
    release: sessions.release,
    async step(batch, step, rateScale) {
      const random = seededRandom(training.seed, step, 0);
      const { feeds, ids, size, largest } = objective.feeds(batch, optimizer.weights, random);
      const session = await sessions.get(size);
      const outputs = await session.run({
        ...optimizer.weights,
        ...feeds,
        ...dropoutFeeds(random, poolFor(largest), session.dropoutSites),
      });
      const { loss, [`∂${WORDS_INPUT}`]: words, ...dense } = outputs as Record<string, FloatTensor>;
      const all = [
        ...wordGradients(ids, words),
        ...Object.entries(dense).map(([name, { data }]) => ({ name: name.slice(1), data })),
      ];
      const rateOf = (name: string): number =>
        rateScale * (name.includes("encoder.") ? training.encoderRate : training.decoderRate);
      optimizer.step(all, { step, rateOf, weightDecay: training.weightDecay, clip: training.clip });
      discard(Object.values(dense));
      return loss.data[0];
    },
  };
}
