// The BERT encoder, which RoBERTa and XLM-R share.  B problems, T tokens, E width, H heads.
import { dropout } from "../nn/dropout.js";
import { ANY, type Value } from "../nn/graph.js";
import {
  type Attended,
  attention,
  feedForward,
  type KeysAndValues,
  keysAndValues,
  layerNorm,
  residual,
} from "../nn/layers.js";
import { add, gather } from "../nn/ops.js";
import type { Weights } from "../nn/weights.js";
import type { EncoderShape } from "./config.js";

/** Looked up outside the graph, so that a step touches only the rows that its batch uses. */
export const WORD_TABLE = "encoder.words.table";

/** The word table with its scales, which is all of the weights that a running model still needs. */
export function wordTable(weights: Weights): Weights {
  return Object.fromEntries(Object.entries(weights).filter(([name]) => name.startsWith(WORD_TABLE)));
}

/** Adds positions to `words`, [B, T, E]. `name` begins the names of the weights. */
export function embedded(words: Value, positions: Value, shape: EncoderShape, name = "encoder"): Value {
  const table = words.graph.parameter(`${name}.positions.table`, [shape.positions, shape.width], { deviation: 0.02 });
  return dropout(layerNorm(add(words, gather(table, positions)), `${name}.embedding.norm`, shape.epsilon));
}

/** One layer, in which `x` sees itself through `bias`, and `others` too. `own` is what later tokens may see of it. */
export function encoderLayer(
  x: Value,
  name: string,
  shape: EncoderShape,
  bias: Value,
  others: Attended[] = [],
): { states: Value; own: KeysAndValues } {
  const [self, dense] = [`${name}.attention`, `${name}.feedForward`];
  const own = keysAndValues(x, self, shape.heads);
  const attended = residual(x, attention(x, self, [{ ...own, bias }, ...others]), self, shape.epsilon);
  return { states: residual(attended, feedForward(attended, dense, shape.feedForward), dense, shape.epsilon), own };
}

/** `words` is [B, T, E]; `scoreBias` gives each layer's mask, which broadcasts to [B, H, T, T]. */
export function encoder(
  words: Value,
  shape: EncoderShape,
  scoreBias: (layer: number) => Value,
  name = "encoder",
): Value {
  let x = embedded(words, words.graph.input("positions", [ANY], "int32"), shape, name);
  for (let layer = 0; layer < shape.layers; layer++)
    x = encoderLayer(x, `${name}.${layer}`, shape, scoreBias(layer)).states;
  return x; // [B, T, E]
}
