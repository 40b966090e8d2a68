import { type Random, randomNormal } from "../math/random.js";
import { dropout } from "./dropout.js";
import type { Initial, ParameterSpec, Value } from "./graph.js";
import { add, biasGelu, concat, matmul, normalize, reshape, softmax, transpose } from "./ops.js";
import { type FloatTensor, floats } from "./tensor.js";
import { int8Matrix } from "./weights.js";

/** Added to a score to hide it from a softmax. */
export const HIDDEN = -1e4;

function widthOf(x: Value): number {
  return x.shape[x.shape.length - 1];
}

export function initialWeight({ shape, initial }: ParameterSpec, random: Random): FloatTensor {
  if ("fill" in initial) return floats(shape, initial.fill);
  return { data: floats(shape).data.map(() => randomNormal(random) * initial.deviation), shape };
}

/** x·W along the last axis, in int8 when the graph's weights are. */
export function project(x: Value, name: string, width: number, initial?: Initial): Value {
  const { graph } = x;
  const [weight, shape] = [`${name}.weight`, [widthOf(x), width]];
  const int8 = graph.options.weights && int8Matrix(graph.options.weights, weight, shape);
  if (!int8) return matmul(x, graph.parameter(weight, shape, initial ?? { deviation: (3 * widthOf(x)) ** -0.5 }));
  const inputs = [x, graph.constant(int8.matrix, weight), graph.constant(int8.scales, `${weight}:scale`)];
  return graph.node("ms.DynamicQuantizeMatMul", inputs, x.shape.with(-1, width));
}

function bias(x: Value, name: string, width: number): Value {
  return x.graph.parameter(`${name}.bias`, [width], { fill: 0 });
}

export function linear(x: Value, name: string, width: number): Value {
  return add(project(x, name, width), bias(x, name, width));
}

export function layerNorm(x: Value, name: string, epsilon = 1e-5): Value {
  const gain = x.graph.parameter(`${name}.gain`, [widthOf(x)], { fill: 1 });
  return normalize(x, gain, bias(x, name, widthOf(x)), epsilon);
}

/** Two linear layers with a GELU between them. */
export function feedForward(x: Value, name: string, inner: number, width = widthOf(x)): Value {
  return linear(biasGelu(project(x, `${name}.up`, inner), bias(x, `${name}.up`, inner)), `${name}.down`, width);
}

/** The end of a post-norm Transformer block. */
export function residual(x: Value, change: Value, name: string, epsilon?: number): Value {
  return layerNorm(add(x, dropout(change)), `${name}.norm`, epsilon);
}

function splitHeads(x: Value, heads: number): Value {
  return transpose(reshape(x, [0, 0, heads, widthOf(x) / heads]), [0, 2, 1, 3]);
}

/** What an attention layer reads: [batch, heads, length, width / heads] each. */
export interface KeysAndValues {
  keys: Value;
  values: Value;
}

export function keysAndValues(source: Value, name: string, heads: number): KeysAndValues {
  const part = (kind: string): Value => splitHeads(linear(source, `${name}.${kind}`, widthOf(source)), heads);
  return { keys: part("key"), values: part("value") };
}

/** One run of things to attend to. `bias` broadcasts to [batch, heads, queries, keys]. */
export interface Attended extends KeysAndValues {
  bias: Value;
}

/** Multi-head attention of `x` [batch, queries, width], with one softmax over all of `sources`. */
export function attention(x: Value, name: string, sources: Attended[]): Value {
  const width = widthOf(x);
  const queries = splitHeads(linear(x, `${name}.query`, width), sources[0].keys.shape[1]);
  const scores = sources
    .map(({ keys, bias }) => add(matmul(queries, keys, { transposeB: true, factor: widthOf(keys) ** -0.5 }), bias))
    .reduce((all, part) => concat(all, part, 3));
  const values = sources.map((source) => source.values).reduce((all, part) => concat(all, part, 2));
  const mixed = matmul(softmax(scores), values);
  return linear(reshape(transpose(mixed, [0, 2, 1, 3]), [0, 0, width]), `${name}.output`, width);
}

/** The fixed positions of "Attention is all you need": [count, width]. */
export function sinusoids(count: number, width: number): FloatTensor {
  const table = floats([count, width]);
  for (let position = 0; position < count; position++) {
    for (let i = 0; i < width; i++) {
      const angle = position / 10_000 ** ((i - (i % 2)) / width);
      table.data[position * width + i] = i % 2 === 0 ? Math.sin(angle) : Math.cos(angle);
    }
  }
  return table;
}
