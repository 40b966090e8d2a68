// Dropout from slices of one pre-drawn pool of masks, which is several times faster than the Dropout operator.
import { type Random, randomInteger } from "../math/random.js";
import { ANY, type Value } from "./graph.js";
import { multiply, reshapeLike } from "./ops.js";
import { type FloatTensor, floats, type Tensors } from "./tensor.js";

const OFFSETS = 2 ** 20;

export function dropout(x: Value): Value {
  const { graph } = x;
  if (!graph.options.dropout) return x;
  const start = graph.input(`dropout.start${graph.dropoutSites++}`, [1], "int64");
  const end = graph.node("Add", [start, graph.node("Size", [x], [])], [1]);
  return multiply(x, reshapeLike(graph.node("Slice", [graph.input("dropout.pool", [ANY]), start, end], [ANY]), x));
}

/** `largest` is the number of elements in the largest tensor to be dropped from. */
export function dropoutPool(random: Random, rate: number, largest: number): FloatTensor {
  const pool = floats([OFFSETS + largest]);
  for (let i = 0; i < pool.data.length; i++) pool.data[i] = random() < rate ? 0 : 1 / (1 - rate);
  return pool;
}

export function dropoutFeeds(random: Random, pool: FloatTensor, sites: number): Tensors {
  const feeds: Tensors = { "dropout.pool": pool };
  for (let site = 0; site < sites; site++) {
    feeds[`dropout.start${site}`] = { data: BigInt64Array.of(BigInt(randomInteger(random, 0, OFFSETS))), shape: [1] };
  }
  return feeds;
}
