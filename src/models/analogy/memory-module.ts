// REAL2's memory modules. Each makes one vector of a problem, and a dot product says how much one helps with another.
// P problems, T tokens, E encoder width, D memory width.
import { ANY, type Graph, type Value } from "../../nn/graph.js";
import { layerNorm, linear, project } from "../../nn/layers.js";
import { add, concat, gather, largest, matmul, multiply, reshape, scale, tanh, transpose } from "../../nn/ops.js";
import { floats, indices, type Tensors } from "../../nn/tensor.js";
import type { AnalogyConfig } from "../config.js";
import { encoder } from "../encoder.js";
import { WORDS_INPUT } from "../problem-reader.js";

/** The `bert` module has its own copy of the encoder's weights, under this name. */
export const MEMORY_ENCODER = "memory.encoder";

const WINDOWS = [3, 4, 5];
/** A graph has no loop, so a recurrence is unrolled, to a multiple of this many steps. */
const UNROLLING = 32;

/** How many steps a graph must be built for, to read problems of this many tokens. */
export function unrolledLength({ analogy }: AnalogyConfig, tokens: number): number {
  return analogy.memory === "textrcnn" ? UNROLLING * Math.ceil(tokens / UNROLLING) : 0;
}

/** Kim (2014): convolutions of three widths. A tap of a kernel is a product, moved along the text. */
function textCnn(words: Value, width: number): Value {
  const moved = Array.from({ length: Math.max(...WINDOWS) }, (_, by) =>
    by === 0 ? words : matmul(words.graph.input(`memory.shift${by}`, [1, ANY, ANY]), words),
  );
  return WINDOWS.map((window) =>
    tanh(
      linear(
        moved.slice(0, window).reduce((all, tap) => concat(all, tap, 2)),
        `memory.window${window}`,
        width,
      ),
    ),
  ).reduce((all, part) => concat(all, part, 2));
}

/** Lai et al. (2015): each word beside a recurrent summary of the words to its left, and one of those to its right. */
function textRcnn(words: Value, width: number, steps: number): Value {
  const { graph } = words;
  const sides = ["left", "right"].map((side) => {
    // Puts the neighbouring word of each step in reading order, with zeros past the text: [P, steps, T].
    const order = graph.input(`memory.${side}Order`, [ANY, steps, ANY]);
    const inputs = transpose(matmul(order, linear(words, `memory.${side}.word`, width)), [1, 0, 2]); // [steps, P, D]
    let states: Value[] = [];
    for (let step = 0; step < steps; step++) {
      const input = gather(inputs, graph.constant(indices([step]), `step${step}`));
      states.push(tanh(step === 0 ? input : add(input, project(states[step - 1], `memory.${side}.carry`, width))));
    }
    while (states.length > 1) {
      states = states.flatMap((state, i, all) => (i % 2 ? [] : all[i + 1] ? concat(state, all[i + 1], 0) : state));
    }
    return matmul(graph.input(`memory.${side}Back`, [ANY, ANY, steps]), transpose(states[0], [1, 0, 2])); // [P, T, D]
  });
  return tanh(linear(concat(concat(sides[0], words, 2), sides[1], 2), "memory.merge", width));
}

/** [P, D], scaled so that dot products start near 1 in size. `steps` is from `unrolledLength`. */
export function memoryVectors(graph: Graph, { encoder: shape, analogy }: AnalogyConfig, steps: number): Value {
  const { memory, memoryWidth: width } = analogy;
  const words = graph.input(WORDS_INPUT, [ANY, ANY, shape.width]);
  const padding = graph.input("padding", [ANY, 1, 1, ANY]);
  const isWord = graph.input("memory.isWord", [ANY, ANY, 1]);
  let pooled: Value;
  if (memory === "textcnn" || memory === "textrcnn") {
    const scaled = multiply(layerNorm(words, "memory.words.norm"), isWord);
    const states = memory === "textcnn" ? textCnn(scaled, width) : textRcnn(scaled, width, steps);
    pooled = largest(add(states, transpose(reshape(padding, [0, 1, ANY]), [0, 2, 1])), 1);
  } else {
    const small = { ...shape, layers: 2, width, heads: 4, feedForward: 4 * width };
    const states =
      memory === "bert"
        ? encoder(words, shape, () => padding, MEMORY_ENCODER)
        : encoder(linear(words, "memory.words", width), small, () => padding, "memory.transformer");
    pooled = matmul(graph.input("rootPicker", [ANY, 1, ANY]), states);
  }
  return scale(layerNorm(reshape(linear(pooled, "memory.vector", width), [0, width]), "memory.norm"), width ** -0.25);
}

/** The inputs of `memoryVectors` beyond those of `readerFeeds`, for problems of these lengths. */
export function memoryFeeds(lengths: number[], config: AnalogyConfig): Tensors {
  const [count, length] = [lengths.length, Math.max(...lengths)];
  const steps = unrolledLength(config, length);
  const isWord = floats([count, length, 1]);
  for (const [row, tokens] of lengths.entries()) isWord.data.fill(1, row * length, row * length + tokens);
  const feeds: Tensors = { "memory.isWord": isWord };
  for (let by = 1; by < Math.max(...WINDOWS); by++) {
    const shift = floats([1, length, length]);
    for (let at = 0; at + by < length; at++) shift.data[at * length + at + by] = 1;
    feeds[`memory.shift${by}`] = shift;
  }
  for (const side of steps > 0 ? ["left", "right"] : []) {
    const [order, back] = [floats([count, steps, length]), floats([count, length, steps])];
    for (const [row, tokens] of lengths.entries()) {
      const wordAt = (step: number): number => (side === "left" ? step : tokens - 1 - step);
      for (let step = 0; step + 1 < tokens; step++) {
        order.data[(row * steps + step) * length + wordAt(step)] = 1;
        back.data[(row * length + wordAt(step + 1)) * steps + step] = 1;
      }
    }
    Object.assign(feeds, { [`memory.${side}Order`]: order, [`memory.${side}Back`]: back });
  }
  return feeds;
}
