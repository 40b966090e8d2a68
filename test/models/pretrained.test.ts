import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { encoder, WORD_TABLE } from "../../src/models/encoder.js";
import { loadPretrained } from "../../src/models/pretrained.js";
import { createTokenizer } from "../../src/models/tokenizer.js";
import { cutVocabulary, tokenizerFor } from "../../src/models/vocabulary.js";
import { ANY, Graph } from "../../src/nn/graph.js";
import { toOnnx } from "../../src/nn/onnx.js";
import { writeSafetensors } from "../../src/nn/safetensors.js";
import { indices } from "../../src/nn/tensor.js";
import { rowsOf } from "../../src/nn/weights.js";
import { readPretrained } from "../../src/node/hub.js";
import { loadRuntime } from "../../src/node/runtime.js";
import { temporaryFolder } from "../support/cli.js";
import { noise } from "../support/gradients.js";

const folder = temporaryFolder();
const [WIDTH, INNER] = [4, 6];
const specials = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"];
const common = {
  added_tokens: specials.map((content, id) => ({ id, content, special: true })),
  normalizer: null,
  post_processor: null,
  decoder: null,
};
const TOKENIZERS = {
  bert: tokenizerFor(["a cat"]),
  roberta: {
    ...common,
    pre_tokenizer: { type: "ByteLevel", add_prefix_space: false },
    model: {
      type: "BPE",
      vocab: Object.fromEntries([...specials, "a", "c", "t", "Ġ", "at", "Ġc", "Ġcat"].map((piece, id) => [piece, id])),
      merges: ["a t", "Ġ c", "Ġc at"],
    },
  },
  "xlm-roberta": {
    ...common,
    pre_tokenizer: { type: "Metaspace", replacement: "▁", add_prefix_space: true },
    model: { type: "Unigram", unk_id: 3, vocab: [...specials, "▁a", "▁кот", "▁cat", "猫"].map((piece) => [piece, -1]) },
  },
};

/** A one-layer checkpoint with random weights, in the hub's names and layout. */
function checkpoint(model_type: string) {
  const shapes = {
    "embeddings.word_embeddings.weight": [12, WIDTH],
    "embeddings.position_embeddings.weight": [8, WIDTH],
    "embeddings.token_type_embeddings.weight": [2, WIDTH],
  };
  const square = [WIDTH, WIDTH];
  const linears = {
    "attention.self.query": square,
    "attention.self.key": square,
    "attention.self.value": square,
    "attention.output.dense": square,
    "intermediate.dense": [INNER, WIDTH],
    "output.dense": [WIDTH, INNER],
  };
  for (const [name, shape] of Object.entries(linears))
    Object.assign(shapes, { [`encoder.layer.0.${name}.weight`]: shape, [`encoder.layer.0.${name}.bias`]: [shape[0]] });
  for (const name of ["embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"])
    Object.assign(shapes, { [`${name}.LayerNorm.weight`]: [WIDTH], [`${name}.LayerNorm.bias`]: [WIDTH] });
  const tensors = Object.fromEntries(
    Object.entries(shapes).map(([name, shape], seed) => [name, noise(shape, seed, 0.6)]),
  );
  // BERT's own files call a norm's weights gamma and beta.
  const stored = (name) =>
    model_type === "bert"
      ? `bert.${name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta")}`
      : `roberta.${name}`;
  const files = {
    "config.json": JSON.stringify({
      model_type,
      num_hidden_layers: 1,
      hidden_size: WIDTH,
      num_attention_heads: 2,
      intermediate_size: INNER,
    }),
    "tokenizer.json": JSON.stringify(TOKENIZERS[model_type]),
    "model.safetensors": Buffer.concat(
      writeSafetensors({
        tensors: Object.fromEntries(Object.entries(tensors).map(([name, tensor]) => [stored(name), tensor])),
        metadata: {},
      }),
    ),
  };
  const path = join(folder, model_type);
  mkdirSync(path, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(path, name), content);
  return { path, files, tensors };
}

/** BERT's forward pass in plain loops, straight from the checkpoint's own layout. */
function reference(tensors, ids: number[], firstPosition: number) {
  const row = (name, at) => [
    ...tensors[name].data.subarray(at * tensors[name].shape[1], (at + 1) * tensors[name].shape[1]),
  ];
  const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  const plus = (a, b) => a.map((value, i) => value + b[i]);
  const linear = (name, x) =>
    [...tensors[`encoder.layer.0.${name}.bias`].data].map(
      (bias, i) => bias + dot(x, row(`encoder.layer.0.${name}.weight`, i)),
    );
  const norm = (name, x) => {
    const centred = x.map((value) => value - x.reduce((a, b) => a + b) / WIDTH);
    return centred.map(
      (value, i) =>
        (value / Math.sqrt(dot(centred, centred) / WIDTH)) * tensors[`${name}.LayerNorm.weight`].data[i] +
        tensors[`${name}.LayerNorm.bias`].data[i],
    );
  };
  const gelu = (x) => 0.5 * x * (1 + Math.tanh(0.79788456 * (x + 0.044715 * x ** 3)));
  const table = (kind, at) => row(`embeddings.${kind}_embeddings.weight`, at);
  const xs = ids.map((id, i) =>
    norm("embeddings", plus(plus(table("word", id), table("position", firstPosition + i)), table("token_type", 0))),
  );
  const [queries, keys, values] = ["query", "key", "value"].map((kind) =>
    xs.map((x) => linear(`attention.self.${kind}`, x)),
  );
  return xs.flatMap((x, at) => {
    const mixed = x.map((_, i) => {
      const head = (vector) => vector.slice(i - (i % 2), i - (i % 2) + 2);
      const shares = keys.map((key) => Math.exp(dot(head(queries[at]), head(key)) / Math.SQRT2));
      return (
        dot(
          shares,
          values.map((value) => value[i]),
        ) / shares.reduce((a, b) => a + b)
      );
    });
    const attended = norm("encoder.layer.0.attention.output", plus(x, linear("attention.output.dense", mixed)));
    return norm(
      "encoder.layer.0.output",
      plus(attended, linear("output.dense", linear("intermediate.dense", attended).map(gelu))),
    );
  });
}

test.each([
  ["bert", [1, 4, 5, 2], 0],
  ["roberta", [0, 5, 11, 2], 2],
  ["xlm-roberta", [0, 5, 7, 2], 2],
])("a %s checkpoint tokenizes and encodes as its authors define", async (type, expectedIds, firstPosition) => {
  const { path, tensors } = checkpoint(type);
  const { shape, weights, tokenizer } = loadPretrained(await readPretrained(path));
  const { start, end, tokenize } = createTokenizer(tokenizer);
  const ids = [start, ...tokenize("a cat").map(({ id }) => id), end];
  expect(ids).toEqual(expectedIds);

  const graph = new Graph({ weights });
  const states = encoder(graph.input("words", [ANY, ANY, WIDTH]), shape, () => graph.scalar(0));
  const session = await (await loadRuntime({ threads: 1 })).createSession(toOnnx(graph, { states }));
  const words = { data: rowsOf(weights, WORD_TABLE, ids), shape: [1, ids.length, WIDTH] };
  const { data } = (await session.run({ words, positions: indices([...ids.keys()]) })).states;
  for (const [i, value] of reference(tensors, ids, firstPosition).entries()) expect(data[i]).toBeCloseTo(value, 2);
});

test("a cut vocabulary drops other scripts, and its words keep their embeddings", async () => {
  const whole = loadPretrained(await readPretrained(checkpoint("xlm-roberta").path));
  const cut = cutVocabulary(whole, "en", ["a cat"], 100);
  const embed = ({ tokenizer, weights }) =>
    rowsOf(
      weights,
      WORD_TABLE,
      createTokenizer(tokenizer)
        .tokenize("a cat")
        .map(({ id }) => id),
    );
  expect(cut.tokenizer.model.vocab.map(([piece]) => piece)).toEqual([...specials, "▁a", "▁cat"]);
  expect(embed(cut)).toEqual(embed(whole));
});

test("a special token in a user's text stays text", () => {
  const { marker, tokenize } = createTokenizer(TOKENIZERS.bert);
  expect(tokenize("a [MASK] cat").map(({ id }) => id)).not.toContain(marker);
});

afterEach(() => vi.unstubAllEnvs());

test("a hub's checkpoint is downloaded once, and a missing one is named", async () => {
  const { files } = checkpoint("bert");
  const asked = [];
  const hub = createServer(({ url }, response) => {
    asked.push(url);
    response.writeHead(url.startsWith("/team/small/resolve/main/") ? 200 : 404).end(files[basename(url)]);
  }).listen(0, "127.0.0.1");
  await once(hub, "listening");
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${hub.address().port}`);
  vi.stubEnv("RECKONER_CACHE", join(folder, "cache"));
  for (let time = 0; time < 2; time++)
    expect(loadPretrained(await readPretrained("team/small")).shape.width).toBe(WIDTH);
  expect(asked).toHaveLength(3);
  await expect(readPretrained("team/none")).rejects.toThrow(
    "Could not download config.json of team/none: the hub answered 404",
  );
  hub.close();
});

test("an unsupported checkpoint is refused by its setting", async () => {
  const files = await readPretrained(checkpoint("bert").path);
  expect(() => loadPretrained({ ...files, config: files.config.replace('"bert"', '"gpt2"') })).toThrow(
    /not supported. model_type/,
  );
  expect(() => loadPretrained(files, 3)).toThrow("The checkpoint has 1 layers, not 3.");
});
