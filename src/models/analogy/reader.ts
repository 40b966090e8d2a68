// The reader of REAL (Huang et al., 2021), a UniLM over [neighbour's question, its equation, question, equation].
//
//   sees ►            n. question   n. equation   question   equation
//   n. question           all            -            -          -
//   n. equation           all         earlier         -          -
//   question             upper         upper         all         -        upper: in the analogy layers only
//   equation             upper         upper         all      earlier
//
// No part sees a later one, so each is a tensor of its own, and attends to the keys and values of those before it.
// B questions, K neighbours each, R = B·K pairs, T tokens, L equation tokens, E width, V generated tokens.
import { ANY, type Graph, type Value } from "../../nn/graph.js";
import { type Attended, HIDDEN, type KeysAndValues, linear } from "../../nn/layers.js";
import { add, concat, gather, matmul, multiply, sigmoid, softmax, subtract } from "../../nn/ops.js";
import { floats } from "../../nn/tensor.js";
import type { AnalogyConfig } from "../config.js";
import { embedded, encoderLayer } from "../encoder.js";
import { encoderInputs } from "../problem-reader.js";
import { END, vocabularyOf } from "./equation.js";

/** Neighbour's question, neighbour's equation, question, equation. */
export const SEGMENTS = 4;
/** Number, operator, other. */
export const KINDS = 3;
const SAME_WORD_GAIN = 10;

/** What writing an equation needs of everything before it. */
export type Context = Record<string, Value>;

/** Lower layers are the representation layers, and the rest the analogy layers. */
const lowerLayers = ({ encoder }: AnalogyConfig): number => Math.floor(encoder.layers / 2);

const rowsOf = ({ keys, values }: KeysAndValues, rows: Value): KeysAndValues => ({
  keys: gather(keys, rows),
  values: gather(values, rows),
});

/** The `name` input is one-hot in the segment and in the token's kind. They start at zero, to keep the encoder as it was. */
function withTags(x: Value, name: string): Value {
  const { graph } = x;
  const table = graph.parameter("reader.tags", [SEGMENTS + KINDS, x.shape[2]], { fill: 0 });
  return add(x, matmul(graph.input(name, [ANY, ANY, SEGMENTS + KINDS]), table));
}

/** An equation's tokens are rows of `symbols`: the generated ones, then its question's own, for the numbers. */
function embedEquation(name: string, symbols: Value, { encoder }: AnalogyConfig): Value {
  const { graph } = symbols;
  const tokens = matmul(graph.input(`${name}.picker`, [ANY, ANY, ANY]), symbols);
  return embedded(withTags(tokens, `${name}.tags`), graph.input(`${name}.positions`, [ANY], "int32"), encoder);
}

/** Probabilities, [R, L, V + sources]: a gate chooses between generating a token and copying one of `sources`. */
function nextToken(states: Value, inputs: Value, sources: Value, copyBias: Value, config: AnalogyConfig): Value {
  const { graph } = states;
  const { width } = config.encoder;
  const vocabulary = vocabularyOf(config.solver);
  const inputOnly = floats([vocabulary.length]);
  inputOnly.data.fill(HIDDEN, 0, vocabulary.indexOf(END));
  const generated = softmax(add(linear(states, "reader.generate", vocabulary.length), graph.constant(inputOnly)));
  const scores = matmul(linear(states, "reader.copy.query", width), sources, {
    transposeB: true,
    factor: width ** -0.5,
  });
  const gate = sigmoid(linear(concat(states, inputs, 2), "reader.gate", 1));
  return concat(
    multiply(generated, subtract(graph.scalar(1), gate)),
    multiply(softmax(add(scores, copyBias)), gate),
    2,
  );
}

export interface Reading {
  context: Context;
  /** The last layer's states: [R, T, E] each. */
  question: Value;
  neighbour: Value;
  /** Each neighbour's prediction of its own equation: [R, L, V + T]. */
  neighbourTokens: Value;
}

/** The problems come as one batch, questions and neighbours alike, so a question's lower half is computed once for all K. */
export function readPairs(graph: Graph, config: AnalogyConfig): Reading {
  const shape = config.encoder;
  const [questions, pairQuestions, pairNeighbours] = ["questions", "pairQuestions", "pairNeighbours"].map((name) =>
    graph.input(name, [ANY], "int32"),
  );
  const padding = graph.input("padding", [ANY, 1, 1, ANY]);
  const neighbourPadding = graph.input("neighbour.padding", [ANY, 1, 1, ANY]);
  const { words, scoreBias } = encoderInputs(graph, config);
  const context: Context = { lowerBias: gather(padding, questions) };

  let texts = embedded(withTags(words, "tags"), graph.input("positions", [ANY], "int32"), shape);
  const lower: KeysAndValues[] = [];
  for (let layer = 0; layer < lowerLayers(config); layer++) {
    const { states, own } = encoderLayer(texts, `encoder.${layer}`, shape, scoreBias(layer));
    texts = states;
    lower.push(own);
    const { keys, values } = rowsOf(own, questions);
    Object.assign(context, { [`keys${layer}`]: keys, [`values${layer}`]: values });
  }
  const table = graph.parameter("reader.symbols", [vocabularyOf(config.solver).length, shape.width], {
    deviation: 0.05,
  });
  const symbols = concat(
    add(graph.input("batchZeros", [ANY, 1, 1]), table),
    linear(texts, "reader.number", shape.width),
    1,
  );
  context.symbols = gather(symbols, questions);

  const inputs = embedEquation("neighbour", gather(symbols, pairNeighbours), config);
  const causal = graph.input("neighbour.mask", [1, 1, ANY, ANY]);
  const ownText = gather(padding, pairNeighbours);
  const equationPadding = graph.input("neighbour.equationPadding", [ANY, 1, 1, ANY]);
  let [equation, neighbour, question] = [inputs, gather(texts, pairNeighbours), gather(texts, pairQuestions)];
  for (let layer = 0; layer < shape.layers; layer++) {
    const name = `encoder.${layer}`;
    if (lower[layer]) {
      equation = encoderLayer(equation, name, shape, causal, [
        { ...rowsOf(lower[layer], pairNeighbours), bias: ownText },
      ]).states;
      continue;
    }
    const bias = scoreBias(layer);
    const told = encoderLayer(neighbour, name, shape, gather(bias, pairNeighbours));
    const solved = encoderLayer(equation, name, shape, causal, [{ ...told.own, bias: ownText }]);
    // Which words the two texts share is where an analogy starts, and slow for a small encoder to discover.
    const gain = graph.parameter(`reader.sameWord.${layer}`, [shape.heads, 1, 1], { fill: 0 });
    const sameWord = multiply(
      graph.input("sameWord", [ANY, 1, ANY, ANY]),
      multiply(gain, graph.scalar(SAME_WORD_GAIN)),
    );
    const asked = encoderLayer(question, name, shape, gather(bias, pairQuestions), [
      { ...told.own, bias: add(sameWord, neighbourPadding) },
      { ...solved.own, bias: equationPadding },
    ]);
    [neighbour, equation, question] = [told.states, solved.states, asked.states];
    for (const kind of ["keys", "values"] as const) {
      context[`${kind}${layer}`] = concat(concat(asked.own[kind], told.own[kind], 2), solved.own[kind], 2);
    }
  }
  context.upperBias = concat(concat(gather(padding, pairQuestions), neighbourPadding, 3), equationPadding, 3);

  const copyKeys = (states: Value): Value => linear(states, "reader.copy.key", shape.width);
  context.sources = copyKeys(concat(question, equation, 1)); // [R, T + L, E]
  const ownNumbers = graph.input("neighbour.copyBias", [ANY, 1, ANY]);
  return {
    context,
    question,
    neighbour,
    neighbourTokens: nextToken(equation, inputs, copyKeys(neighbour), ownNumbers, config),
  };
}

/** With each neighbour, the probabilities of what follows each token of the equation: [R, L, V + T + L]. */
export function writeEquation(context: Context, config: AnalogyConfig): Value {
  const { graph } = context.symbols;
  const mask = graph.input("equation.mask", [1, 1, ANY, ANY]);
  const forEachNeighbour = (x: Value): Value => gather(x, graph.input("pairEquations", [ANY], "int32"));
  const inputs = embedEquation("equation", context.symbols, config);
  let states = inputs;
  for (let layer = 0; layer < config.encoder.layers; layer++) {
    if (layer === lowerLayers(config)) states = forEachNeighbour(states);
    const bias = layer < lowerLayers(config) ? context.lowerBias : context.upperBias;
    const before: Attended = { keys: context[`keys${layer}`], values: context[`values${layer}`], bias };
    states = encoderLayer(states, `encoder.${layer}`, config.encoder, mask, [before]).states;
  }
  return nextToken(states, forEachNeighbour(inputs), context.sources, graph.input("copyBias", [ANY, 1, ANY]), config);
}
