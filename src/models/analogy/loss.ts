// REAL2's objective: the K token distributions are summed with the memory's weights, so one loss trains both.
import { ANY, type Graph, type Value } from "../../nn/graph.js";
import {
  add,
  gather,
  log,
  matmul,
  multiply,
  reshape,
  scale,
  softmax,
  sumAll,
  sumLast,
  transpose,
  unsqueeze,
} from "../../nn/ops.js";
import { floats, type Tensors } from "../../nn/tensor.js";
import type { Weights } from "../../nn/weights.js";
import type { AnalogyConfig } from "../config.js";
import { END, START } from "./equation.js";
import {
  type Asked,
  type Choices,
  equationFeeds,
  inSequence,
  pairFeeds,
  pairsAQuestion,
  type Solved,
} from "./feeds.js";
import { memoryVectors } from "./memory-module.js";
import { readPairs, writeEquation } from "./reader.js";

export type AnalogyExample = Asked & Solved;

const safeLog = (x: Value): Value => log(add(x, x.graph.scalar(1e-12)));

/** α, [B, 1, K]. */
function neighbourWeights(graph: Graph, config: AnalogyConfig, steps: number): Value {
  const count = pairsAQuestion(config);
  const bias = graph.input("neighbourBias", [ANY, 1, count]);
  if (config.analogy.memory === "none" || count === 1) return softmax(bias);
  const vectors = memoryVectors(graph, config, steps);
  const rows = (name: string): Value => gather(vectors, graph.input(name, [ANY], "int32"));
  const neighbours = reshape(rows("pairNeighbours"), [ANY, count, config.analogy.memoryWidth]);
  return softmax(add(matmul(unsqueeze(rows("questions"), 1), neighbours, { transposeB: true }), bias));
}

/** Summed over an equation's tokens and averaged over the batch. `steps` is from `unrolledLength`. */
export function analogyLoss(graph: Graph, config: AnalogyConfig, steps: number): Value {
  const { context, neighbourTokens } = readPairs(graph, config);
  const label = (name: string): Value => graph.input(name, [ANY, ANY, ANY]);
  const rightOf = (tokens: Value, name: string): Value =>
    transpose(sumLast(multiply(tokens, label(`${name}.right`))), [0, 2, 1]); // [R, 1, L]
  const terms = (name: string, tokens: Value, right: Value): Value =>
    add(
      sumAll(multiply(safeLog(right), graph.input(`${name}.weights`, [ANY, 1, ANY]))),
      sumAll(multiply(safeLog(tokens), label(`${name}.smoothing`))),
    );

  const tokens = writeEquation(context, config);
  const mixed = matmul(
    neighbourWeights(graph, config, steps),
    reshape(rightOf(tokens, "equation"), [ANY, pairsAQuestion(config), 0]),
  ); // [B, 1, L]
  const own = terms("neighbour", neighbourTokens, rightOf(neighbourTokens, "neighbour"));
  return scale(add(terms("equation", tokens, mixed), scale(own, config.analogy.neighbourLoss)), -1);
}

/** Equal numbers cannot be told apart by an expression, so copying any of them is right. */
function isRight({ problem }: Solved, wanted: string, choice: string | undefined): boolean {
  const [a, b] = [wanted, choice].map((token) =>
    token?.startsWith("N") ? problem.quantities[Number(token.slice(1))].value : undefined,
  );
  return choice === wanted || Boolean(a && b?.equals(a));
}

/** `rows` are pairs, and each `perWeight` of them share one row of weights. A token that none can write has no loss. */
function labels(
  name: string,
  rows: { solved?: Solved; choices: Choices }[],
  perWeight: number,
  smoothing: number,
): Tensors {
  const length = inSequence(rows.map(({ solved }) => solved?.equation ?? [])).length;
  const shape = [rows.length, length, rows[0].choices.length];
  const [right, smoothed, weights] = [floats(shape), floats(shape), floats([rows.length / perWeight, 1, length])];
  for (const [row, { solved, choices }] of rows.entries()) {
    const offered = choices.filter(Boolean).length;
    for (const [position, wanted] of (solved ? [...solved.equation, END] : []).entries()) {
      for (const [index, choice] of choices.entries()) {
        const at = (row * length + position) * choices.length + index;
        if (choice) smoothed.data[at] = smoothing / offered / rows.length;
        if (!isRight(solved as Solved, wanted, choice)) continue;
        right.data[at] = 1;
        weights.data[Math.floor(row / perWeight) * length + position] = ((1 - smoothing) * perWeight) / rows.length;
      }
    }
  }
  return { [`${name}.right`]: right, [`${name}.smoothing`]: smoothed, [`${name}.weights`]: weights };
}

export function analogyFeeds(
  examples: AnalogyExample[],
  config: AnalogyConfig,
  weights: Weights,
  smoothing: number,
): { feeds: Tensors; ids: Int32Array; textLength: number } {
  const { feeds, ids, textLength, pairs } = pairFeeds(examples, config, weights);
  const count = pairsAQuestion(config);
  const written = examples.map(({ problem, equation }) => ({ problem, tokens: [START, ...equation] }));
  return {
    ids,
    textLength,
    feeds: {
      ...feeds,
      ...equationFeeds("equation", written, inSequence(examples.map(({ equation }) => equation)), textLength, config),
      ...labels(
        "equation",
        pairs.map(({ choices }, pair) => ({ solved: examples[Math.floor(pair / count)], choices })),
        count,
        smoothing,
      ),
      ...labels(
        "neighbour",
        pairs.map(({ neighbour, ownChoices }) => ({ solved: neighbour, choices: ownChoices })),
        1,
        smoothing,
      ),
    },
  };
}
