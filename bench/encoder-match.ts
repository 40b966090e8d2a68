// Our graph of all-MiniLM-L6-v2 against its published ONNX export. Both are downloaded from Hugging Face.
import { readFile } from "node:fs/promises";
import { encoder, WORD_TABLE } from "../src/models/encoder.js";
import { loadPretrained } from "../src/models/pretrained.js";
import { createTokenizer } from "../src/models/tokenizer.js";
import { ANY, Graph } from "../src/nn/graph.js";
import { toOnnx } from "../src/nn/onnx.js";
import { indices, type Tensor } from "../src/nn/tensor.js";
import { rowsOf } from "../src/nn/weights.js";
import { checkpointFile, readPretrained } from "../src/node/hub.js";
import { loadRuntime } from "../src/node/runtime.js";
import { sampleProblems } from "./measure.js";

const runtime = await loadRuntime();
const { shape, weights, tokenizer } = loadPretrained(await readPretrained("sentence-transformers/all-MiniLM-L6-v2"));
const graph = new Graph({ weights });
const states = encoder(graph.input("words", [ANY, ANY, shape.width]), shape, () => graph.scalar(0));
const ours = await runtime.createSession(toOnnx(graph, { states }));
const published = await runtime.createSession(
  await readFile(await checkpointFile("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx")),
);
const { start, end, tokenize } = createTokenizer(tokenizer);

let largest = 0;
const problems = await sampleProblems("en", 20);
for (const { text } of problems) {
  const ids = [start, ...tokenize(text).map(({ id }) => id), end];
  const row = (valueFor: (id: number) => number): Tensor => ({
    data: BigInt64Array.from(ids, (id) => BigInt(valueFor(id))),
    shape: [1, ids.length],
  });
  const theirs = await published.run({
    input_ids: row((id) => id),
    attention_mask: row(() => 1),
    token_type_ids: row(() => 0),
  });
  const words = { data: rowsOf(weights, WORD_TABLE, ids), shape: [1, ids.length, shape.width] };
  const { data } = (await ours.run({ words, positions: indices([...ids.keys()]) })).states;
  for (const [i, value] of data.entries())
    largest = Math.max(largest, Math.abs(Number(value) - Number(theirs.last_hidden_state.data[i])));
}
console.log(
  `The largest difference in any hidden state, over ${problems.length} problems: ${largest.toExponential(1)}`,
);
