// Reads a Hugging Face checkpoint of BERT, RoBERTa or XLM-R into our names and layout.
import { z } from "zod";
import { messageOf, ReckonerError } from "../math/errors.js";
import { readSafetensors } from "../nn/safetensors.js";
import { type FloatTensor, transposed } from "../nn/tensor.js";
import type { FloatWeights } from "../nn/weights.js";
import { describeIssues, type EncoderShape } from "./config.js";
import { WORD_TABLE } from "./encoder.js";
import type { TokenizerSpec } from "./tokenizer.js";

export interface PretrainedFiles {
  config: string;
  tokenizer: string;
  weights: Uint8Array;
}

export interface Pretrained {
  shape: EncoderShape;
  tokenizer: TokenizerSpec;
  weights: FloatWeights;
}

const hubConfig = z.object({
  model_type: z.enum(["bert", "roberta", "xlm-roberta"]),
  hidden_act: z.literal("gelu").default("gelu"),
  position_embedding_type: z.literal("absolute").default("absolute"),
  num_hidden_layers: z.int(),
  hidden_size: z.int(),
  num_attention_heads: z.int(),
  intermediate_size: z.int(),
  layer_norm_eps: z.number().default(1e-12),
  pad_token_id: z.int().default(1),
});

const LINEARS = {
  "attention.query": "attention.self.query",
  "attention.key": "attention.self.key",
  "attention.value": "attention.self.value",
  "attention.output": "attention.output.dense",
  "feedForward.up": "intermediate.dense",
  "feedForward.down": "output.dense",
};

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ReckonerError("bad-model", `The checkpoint's ${file} is not JSON: ${messageOf(error)}`);
  }
}

/** `layers` keeps only that many of the lowest layers. */
export function loadPretrained(files: PretrainedFiles, layers?: number): Pretrained {
  const parsed = hubConfig.safeParse(parseJson(files.config, "config.json"));
  if (!parsed.success)
    throw new ReckonerError("bad-model", `This checkpoint is not supported. ${describeIssues(parsed.error)}`);
  const config = parsed.data;
  const kept = layers ?? config.num_hidden_layers;
  if (kept > config.num_hidden_layers) {
    throw new ReckonerError("bad-model", `The checkpoint has ${config.num_hidden_layers} layers, not ${kept}.`);
  }

  const stored = new Map<string, FloatTensor>();
  for (const [name, tensor] of Object.entries(readSafetensors(files.weights).tensors)) {
    const modern = name
      .replace(/^(bert|roberta)\./, "")
      .replace(/\.gamma$/, ".weight")
      .replace(/\.beta$/, ".bias");
    stored.set(modern, tensor as FloatTensor);
  }
  const take = (name: string): FloatTensor => {
    const tensor = stored.get(name);
    if (!tensor) throw new ReckonerError("bad-model", `The checkpoint has no weight "${name}".`);
    return tensor;
  };

  // RoBERTa counts positions from after its padding id. Every token is of type 0, so that row is folded in.
  const width = config.hidden_size;
  const skipped = config.model_type === "bert" ? 0 : config.pad_token_id + 1;
  const type = take("embeddings.token_type_embeddings.weight").data;
  const positions = take("embeddings.position_embeddings.weight")
    .data.subarray(skipped * width)
    .map((value, i) => value + type[i % width]);
  const weights: FloatWeights = {
    [WORD_TABLE]: take("embeddings.word_embeddings.weight"),
    "encoder.positions.table": { data: positions, shape: [positions.length / width, width] },
  };
  const takeNorm = (ours: string, theirs: string): void => {
    weights[`encoder.${ours}.norm.gain`] = take(`${theirs}.LayerNorm.weight`);
    weights[`encoder.${ours}.norm.bias`] = take(`${theirs}.LayerNorm.bias`);
  };
  takeNorm("embedding", "embeddings");
  for (let layer = 0; layer < kept; layer++) {
    for (const [ours, theirs] of Object.entries(LINEARS)) {
      weights[`encoder.${layer}.${ours}.weight`] = transposed(take(`encoder.layer.${layer}.${theirs}.weight`));
      weights[`encoder.${layer}.${ours}.bias`] = take(`encoder.layer.${layer}.${theirs}.bias`);
    }
    takeNorm(`${layer}.attention`, `encoder.layer.${layer}.attention.output`);
    takeNorm(`${layer}.feedForward`, `encoder.layer.${layer}.output`);
  }

  const shape: EncoderShape = {
    layers: kept,
    width,
    heads: config.num_attention_heads,
    feedForward: config.intermediate_size,
    positions: positions.length / width,
    epsilon: config.layer_norm_eps,
  };
  return { shape, weights, tokenizer: parseJson(files.tokenizer, "tokenizer.json") as TokenizerSpec };
}
