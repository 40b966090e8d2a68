// The BERT encoder, which RoBERTa and XLM-R share.  B problems, T tokens, E width, H heads.
import { dropout } from "../nn/dropout.js";
import { ANY, type Value } from "../nn/graph.js";
import { attention, feedForward, keysAndValues, layerNorm, residual } from "../nn/layers.js";
import { add, gather } from "../nn/ops.js";
import type { Weights } from "../nn/weights.js";
import type { EncoderShape } from "./config.js";

/** Looked up outside the graph, so that a step touches only the rows that its batch uses. */
export const WORD_TABLE = "encoder.words.table";

/** The word table with its scales, which is all of the weights that a running model still needs. */
export function wordTable(weights: Weights): Weights {
  return Object.fromEntries(Object.entries(weights).filter(([name]) => name.startsWith(WORD_TABLE)));
}

/** `words` is [B, T, E]; `scoreBias` gives each layer's mask, which broadcasts to [B, H, T, T]. */
export function encoder(words: Value, shape: EncoderShape, scoreBias: (layer: number) => Value): Value {
  const { graph } = words;
  const table = graph.parameter("encoder.positions.table", [shape.positions, shape.width], { deviation: 0.02 });
  const positions = gather(table, graph.input("positions", [ANY], "int32")); // [T, E]
  let x = dropout(layerNorm(add(words, positions), "encoder.embedding.norm", shape.epsilon));
  for (let layer = 0; layer < shape.layers; layer++) {
    const [self, dense] = [`encoder.${layer}.attention`, `encoder.${layer}.feedForward`];
    x = residual(x, attention(x, self, keysAndValues(x, self, shape.heads), scoreBias(layer)), self, shape.epsilon);
    x = residual(x, feedForward(x, dense, shape.feedForward), dense, shape.epsilon);
  }
  return x; // [B, T, E]
}
