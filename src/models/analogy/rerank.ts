import { Graph } from "../../nn/graph.js";
import { toOnnx } from "../../nn/onnx.js";
import type { Runtime } from "../../nn/runtime.js";
import { sessionCache } from "../../nn/session-cache.js";
import type { FloatTensor } from "../../nn/tensor.js";
import type { Weights } from "../../nn/weights.js";
import type { AnalogyConfig } from "../config.js";
import { readerFeeds } from "../problem-reader.js";
import type { TokenizedProblem } from "../problem-tokens.js";
import { rowAt } from "../tree-network.js";
import type { Neighbour } from "./feeds.js";
import { memoryFeeds, memoryVectors, unrolledLength } from "./memory-module.js";

export interface Reranked {
  /** Its place among the candidates, from 0. */
  index: number;
  /** α */
  weight: number;
}

export interface Reranker {
  /** The top K of the N candidates, best first. */
  rerank(question: TokenizedProblem, candidates: Omit<Neighbour, "equation">[]): Promise<Reranked[]>;
  release(): Promise<void>;
}

/** `live` weights are read at every call, for a model that is being trained. */
export function createReranker(
  config: AnalogyConfig,
  weights: Weights,
  runtime: Runtime,
  { live = false } = {},
): Reranker {
  const { memory, neighbours } = config.analogy;
  const sessions = sessionCache((steps: number) => {
    const graph = new Graph(live ? {} : { weights });
    return runtime.createSession(toOnnx(graph, { vectors: memoryVectors(graph, config, steps) }));
  });

  async function scores(problems: TokenizedProblem[]): Promise<number[]> {
    const lengths = problems.map(({ tokens }) => tokens.length);
    const session = await sessions.get(unrolledLength(config, Math.max(...lengths)));
    // A memory module reads the words alone, so the costly features are not made.
    const plain = { ...config, solver: { ...config.solver, textFeatures: false } };
    const { vectors } = await session.run({
      ...weights,
      ...readerFeeds(problems, plain, weights).feeds,
      ...memoryFeeds(lengths, config),
    });
    const [question, ...others] = problems.map((_, row) => rowAt(vectors as FloatTensor, row));
    return others.map((other) => other.reduce((sum, value, i) => sum + value * question[i], 0));
  }

  return {
    release: sessions.release,
    async rerank(question, candidates) {
      // With one neighbour α is always 1, and the module never learns.
      const trained = memory !== "none" && neighbours > 1 && candidates.length > 1;
      const learned = trained ? await scores([question, ...candidates.map(({ problem }) => problem)]) : [];
      const found = candidates.map(({ prior = 0 }, index) => prior + (learned[index] ?? 0));
      const top = [...found.keys()].sort((a, b) => found[b] - found[a]).slice(0, neighbours);
      const shares = top.map((index) => Math.exp(found[index] - found[top[0]]));
      const total = shares.reduce((sum, share) => sum + share, 0);
      return top.map((index, at) => ({ index, weight: shares[at] / total }));
    },
  };
}
