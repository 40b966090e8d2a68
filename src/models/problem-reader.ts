// From a batch of problems to everything that the decoder reads about them.
// B problems, T tokens, E encoder width, D decoder width, K fixed choices, C choices, M = K + T.
import { dropout } from "../nn/dropout.js";
import { ANY, type Graph, type Value } from "../nn/graph.js";
import { feedForward, HIDDEN, layerNorm, linear, project } from "../nn/layers.js";
import { add, concat, matmul, reshape, reshapeLike, shapeOf, sigmoid } from "../nn/ops.js";
import { floats, indices, type Tensors } from "../nn/tensor.js";
import { rowsOf, type Weights } from "../nn/weights.js";
import { firstNumber, OUTCOMES } from "./choices.js";
import type { NetworkConfig } from "./config.js";
import { encoder, WORD_TABLE } from "./encoder.js";
import {
  NUMBER_FEATURES,
  numberFeatures,
  PAIR_FEATURES,
  TEXT_FEATURES,
  textFeatures,
  wordIds,
  writePairFeatures,
} from "./features.js";
import type { TokenizedProblem } from "./problem-tokens.js";
import { ROLES } from "./roles.js";

export const WORDS_INPUT = "words";

/** A bias of a few units changes attention, and Adam moves a weight by a thousandth a step. */
const PAIR_BIAS_GAIN = 10;

/** A number has about one role in sixteen, so their logits start there. */
const RARE_ROLE = -2.7;

export interface Reading {
  /** [B, D], from the start token. */
  root: Value;
  /** [B, M, D]: the fixed choices, then the tokens. */
  memory: Value;
  /** [B, C, D] */
  choices: Value;
  /** [B, outcomes] */
  outcomeLogits: Value;
  /** Probabilities, [B, C, roles]. Only those of the text's numbers mean anything. */
  roles?: Value;
}

/** What the encoder is given: the words with their features, [B, T, E], and each layer's attention bias. */
export function encoderInputs(
  graph: Graph,
  { encoder: shape, solver }: NetworkConfig,
): { words: Value; scoreBias(layer: number): Value } {
  let words = graph.input(WORDS_INPUT, [ANY, ANY, shape.width]);
  const addFeatures = (name: string, count: number): void => {
    words = add(words, project(graph.input(name, [ANY, ANY, count]), name, shape.width, { deviation: 0.01 }));
  };
  if (solver.numberFeatures) addFeatures("numberFeatures", NUMBER_FEATURES);
  if (solver.textFeatures) addFeatures("textFeatures", TEXT_FEATURES);

  const padding = graph.input("padding", [ANY, 1, 1, ANY]);
  function scoreBias(layer: number): Value {
    if (!solver.textFeatures) return padding;
    const pairs = graph.input("pairFeatures", [ANY, ANY, PAIR_FEATURES]); // [B, T·T, features]
    const table = graph.parameter(`pairFeatures.${layer}`, [shape.heads, PAIR_FEATURES], { fill: 0 });
    const flat = matmul(table, pairs, { transposeB: true, factor: PAIR_BIAS_GAIN }); // [B, H, T·T]
    const lengths = graph.node("Gather", [shapeOf(padding), graph.integers([3, 3])], [2]);
    const square = graph.node("Concat", [graph.integers([0, 0]), lengths], [4], { axis: 0 });
    const bias = graph.node("Reshape", [flat, square], [ANY, shape.heads, ANY, ANY]);
    return add(graph.record(bias, [flat, (g) => reshapeLike(g, flat)]), padding);
  }
  return { words, scoreBias };
}

export function readProblems(graph: Graph, config: NetworkConfig): Reading {
  const { width, numberRoles } = config.solver;
  const { words, scoreBias } = encoderInputs(graph, config);
  const tokens = layerNorm(
    linear(dropout(encoder(words, config.encoder, scoreBias)), "decoder.tokens", width),
    "decoder.tokens.norm",
  );
  const table = graph.parameter("decoder.fixedChoices", [firstNumber(config.solver), width], { deviation: 1 });
  const memory = concat(add(graph.input("batchZeros", [ANY, 1, 1]), table), tokens, 1);
  const root = reshape(matmul(graph.input("rootPicker", [ANY, 1, ANY]), tokens), [0, width]);
  const choices = matmul(graph.input("choicePicker", [ANY, ANY, ANY]), memory); // one-hot [B, C, M]
  return {
    root,
    memory,
    choices,
    roles: numberRoles
      ? sigmoid(add(feedForward(choices, "decoder.roles", width, ROLES), graph.scalar(RARE_ROLE)))
      : undefined,
    outcomeLogits: feedForward(root, "decoder.outcome", width, OUTCOMES.length),
  };
}

/** The inputs of `readProblems`, with the masks that the decoder needs. `ids` is the padded [B, T] token ids. */
export function readerFeeds(
  problems: TokenizedProblem[],
  config: NetworkConfig,
  weights: Weights,
): { feeds: Tensors; ids: Int32Array } {
  const batch = problems.length;
  const length = Math.max(...problems.map(({ tokens }) => tokens.length));
  const fixed = firstNumber(config.solver);
  const choices = fixed + Math.max(...problems.map(({ quantities }) => quantities.length));
  const memory = fixed + length;

  const ids = new Int32Array(batch * length);
  const feeds = {
    positions: indices([...Array(length).keys()]),
    padding: floats([batch, 1, 1, length], HIDDEN),
    numberFeatures: floats([batch, length, NUMBER_FEATURES]),
    textFeatures: floats([batch, length, TEXT_FEATURES]),
    pairFeatures: floats([batch, config.solver.textFeatures ? length * length : 0, PAIR_FEATURES]),
    batchZeros: floats([batch, 1, 1]),
    rootPicker: floats([batch, 1, length]),
    choicePicker: floats([batch, choices, memory]),
    choiceMask: floats([batch, 1, choices], HIDDEN),
    memoryMask: floats([batch, 1, 1, memory], HIDDEN),
  };
  for (const [row, problem] of problems.entries()) {
    let choice = 0;
    const offer = (position: number): void => {
      feeds.choicePicker.data[(row * choices + choice) * memory + position] = 1;
      feeds.choiceMask.data[row * choices + choice++] = 0;
      feeds.memoryMask.data[row * memory + position] = 0;
    };
    for (let position = 0; position < fixed; position++) offer(position);
    feeds.rootPicker.data[row * length] = 1;

    const words = wordIds(problem.tokens);
    for (const [position, { id, quantity }] of problem.tokens.entries()) {
      const at = row * length + position;
      ids[at] = id;
      feeds.padding.data[at] = 0;
      feeds.textFeatures.data.set(textFeatures(problem, words, position).map(Number), at * TEXT_FEATURES);
      if (config.solver.attendToWords) feeds.memoryMask.data[row * memory + fixed + position] = 0;
      if (!quantity) continue;
      feeds.numberFeatures.data.set(numberFeatures(quantity, problem.quantities).map(Number), at * NUMBER_FEATURES);
      offer(fixed + position);
    }
    if (config.solver.textFeatures) {
      writePairFeatures(
        problem.tokens,
        words,
        feeds.pairFeatures.data.subarray(row * length * length * PAIR_FEATURES),
        length,
      );
    }
  }
  const words = { data: rowsOf(weights, WORD_TABLE, ids), shape: [batch, length, config.encoder.width] };
  return { feeds: { ...feeds, [WORDS_INPUT]: words }, ids };
}
