// One training step: forward and backward on the runtime, then AdamW.
import { type Random, seededRandom } from "../math/random.js";
import type { NetworkConfig } from "../models/config.js";
import { WORD_TABLE } from "../models/encoder.js";
import { readerFeeds, WORDS_INPUT } from "../models/problem-reader.js";
import { type Example, lossFeeds, treeLoss } from "../models/tree-loss.js";
import { type AdamW, createAdamW, type Gradient } from "../nn/adamw.js";
import { gradients } from "../nn/autodiff.js";
import { dropoutFeeds, dropoutPool } from "../nn/dropout.js";
import { Graph } from "../nn/graph.js";
import { initialWeight } from "../nn/layers.js";
import { toOnnx } from "../nn/onnx.js";
import type { Runtime, Session } from "../nn/runtime.js";
import type { FloatTensor } from "../nn/tensor.js";
import type { FloatWeights } from "../nn/weights.js";
import type { Recipe } from "./recipe.js";

export interface Stepper {
  optimizer: AdamW;
  /** `step` counts from 1, and `rateScale` multiplies both learning rates. Returns the batch's loss. */
  step(batch: Example[], step: number, rateScale: number): Promise<number>;
  release(): Promise<void>;
}

/** Adds, to the weights that there are, a starting value for each other one that the network needs. */
export function completeWeights(network: NetworkConfig, given: FloatWeights, random: Random): FloatWeights {
  const graph = new Graph();
  treeLoss(graph, network, 1);
  const weights: FloatWeights = { [WORD_TABLE]: given[WORD_TABLE] };
  for (const [name, spec] of graph.parameters) weights[name] = given[name] ?? initialWeight(spec, random);
  return weights;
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

function dropWords(batch: Example[], rate: number, unknown: number, random: Random): Example["problem"][] {
  return batch.map(({ problem }) => ({
    ...problem,
    tokens: problem.tokens.map((token) => (token.text && random() < rate ? { ...token, id: unknown } : token)),
  }));
}

export async function createStepper(
  network: NetworkConfig,
  weights: FloatWeights,
  training: Recipe["training"],
  unknownToken: number,
  runtime: Runtime,
): Promise<Stepper> {
  const optimizer = await createAdamW(weights);
  const { encoder, solver } = network;
  // Room for the tokens of a batch, or for the slots of a level with a goal for every other token.
  const largest =
    Math.max(training.batchTokens, encoder.positions) * Math.max(encoder.width, (solver.slots * solver.width) / 2) * 2;
  const pool = dropoutPool(seededRandom(training.seed), training.dropout, largest);

  // A graph has no loop, so there is one for each depth of tree.
  const graphs = new Map<number, { session: Session; dropoutSites: number }>();
  async function graphFor(depth: number): Promise<{ session: Session; dropoutSites: number }> {
    const built = graphs.get(depth);
    if (built) return built;
    const graph = new Graph({ dropout: training.dropout > 0 });
    const loss = treeLoss(graph, network, depth);
    const outputs = [...gradients(loss, [WORDS_INPUT, ...graph.parameters.keys()])].map(([name, value]) => [
      `∂${name}`,
      value,
    ]);
    const session = await runtime.createSession(toOnnx(graph, { loss, ...Object.fromEntries(outputs) }), {
      training: true,
    });
    graphs.set(depth, { session, dropoutSites: graph.dropoutSites });
    return graphFor(depth);
  }

  return {
    optimizer,
    async step(batch, step, rateScale) {
      const random = seededRandom(training.seed, step, 0);
      const labels = lossFeeds(batch, solver, training.labelSmoothing);
      const { session, dropoutSites } = await graphFor(labels.depth);
      const { feeds, ids } = readerFeeds(
        dropWords(batch, training.wordDropout, unknownToken, random),
        network,
        optimizer.weights,
      );
      const outputs = await session.run({
        ...optimizer.weights,
        ...feeds,
        ...labels.feeds,
        ...dropoutFeeds(random, pool, dropoutSites),
      });
      const { loss, [`∂${WORDS_INPUT}`]: words, ...dense } = outputs as Record<string, FloatTensor>;
      const all = [
        ...wordGradients(ids, words),
        ...Object.entries(dense).map(([name, { data }]) => ({ name: name.slice(1), data })),
      ];
      const rateOf = (name: string): number =>
        rateScale * (name.startsWith("encoder.") ? training.encoderRate : training.decoderRate);
      optimizer.step(all, { step, rateOf, weightDecay: training.weightDecay, clip: training.clip });
      return loss.data[0];
    },
    async release() {
      for (const { session } of graphs.values()) await session.release();
    },
  };
}
