// Beam search over prefix equations. Only tokens that can still end in a whole equation are offered.
import { Graph } from "../../nn/graph.js";
import { toOnnx } from "../../nn/onnx.js";
import type { Runtime } from "../../nn/runtime.js";
import type { FloatTensor } from "../../nn/tensor.js";
import type { Weights } from "../../nn/weights.js";
import type { AnalogyConfig } from "../config.js";
import { rowAt } from "../tree-network.js";
import { END, type Equation, FINISHES, openOperands, START } from "./equation.js";
import { type Asked, equationFeeds, pairFeeds } from "./feeds.js";
import { readPairs, writeEquation } from "./reader.js";

export interface ScoredEquation {
  equation: Equation;
  logProbability: number;
}

export interface EquationWriter {
  /** Whole equations, best first. `shares` are the neighbours' weights. */
  write(asked: Asked, shares: number[]): Promise<ScoredEquation[]>;
  release(): Promise<void>;
}

/** Prefixes this many nats less likely than the best are dropped. */
const MARGIN = 7;

function mayFollow(equation: Equation, token: string, most: number): boolean {
  if (token === END || (FINISHES.includes(token) && equation.length > 0)) return false;
  return equation.length + 1 + openOperands([...equation, token]) <= most;
}

/** The prefixes as one tree, so that what they share is computed once. `ends` are their last tokens. */
function merge(prefixes: Equation[]): { tokens: string[]; parents: number[]; ends: number[] } {
  const [tokens, parents] = [[START], [-1]];
  const extend = (parent: number, token: string): number => {
    const known = tokens.findIndex((other, at) => other === token && parents[at] === parent);
    if (known >= 0) return known;
    parents.push(parent);
    return tokens.push(token) - 1;
  };
  return { tokens, parents, ends: prefixes.map((prefix) => prefix.reduce(extend, 0)) };
}

export async function loadEquationWriter(
  config: AnalogyConfig,
  weights: Weights,
  runtime: Runtime,
): Promise<EquationWriter> {
  const graph = new Graph({ weights });
  const computed = Object.entries(readPairs(graph, config).context);
  const reader = await runtime.createSession(
    toOnnx(graph, Object.fromEntries(computed.map(([name, value]) => [`context.${name}`, value]))),
  );
  const context = Object.fromEntries(
    computed.map(([name, { shape }]) => [name, graph.input(`context.${name}`, shape)]),
  );
  const writer = await runtime.createSession(toOnnx(graph, { next: writeEquation(context, config) }));
  const { beam, length } = config.analogy;

  async function write(asked: Asked, shares: number[]): Promise<ScoredEquation[]> {
    const { feeds, pairs, textLength } = pairFeeds([asked], config, weights);
    const read = { ...feeds, ...(await reader.run(feeds)) };
    const finished: ScoredEquation[] = [];
    for (let open: ScoredEquation[] = [{ equation: [], logProbability: 0 }]; open.length > 0; ) {
      const { tokens, parents, ends } = merge(open.map(({ equation }) => equation));
      const { next } = await writer.run({
        ...read,
        ...equationFeeds("equation", [{ tokens, problem: asked.problem }], parents, textLength, config),
      });
      const longer = open.flatMap(({ equation, logProbability }, at) => {
        const mixed = new Map<string, number>();
        for (const [pair, share] of (shares.length > 0 ? shares : [1]).entries()) {
          const row = rowAt(next as FloatTensor, pair * tokens.length + ends[at]);
          for (const [index, token] of pairs[pair].choices.entries()) {
            if (token) mixed.set(token, (mixed.get(token) ?? 0) + share * row[index]);
          }
        }
        return [...mixed]
          .filter(([token]) => mayFollow(equation, token, length))
          .map(([token, probability]) => ({
            equation: [...equation, token],
            logProbability: logProbability + Math.log(probability),
          }));
      });
      const top = Math.max(...[...finished, ...longer].map(({ logProbability }) => logProbability));
      const kept = longer
        .filter(({ logProbability }) => logProbability >= top - MARGIN)
        .sort((a, b) => b.logProbability - a.logProbability)
        .slice(0, beam);
      finished.push(...kept.filter(({ equation }) => openOperands(equation) === 0));
      open = kept.filter(({ equation }) => openOperands(equation) > 0);
    }
    return finished.sort((a, b) => b.logProbability - a.logProbability);
  }

  return {
    write,
    async release() {
      for (const session of [reader, writer]) await session.release();
    },
  };
}
