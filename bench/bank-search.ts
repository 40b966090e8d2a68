// How often the top hit has the query's shape, from the query's text alone, beside three baselines.
//   npm run bench -- bank-search --data DIR [--split valid|test] [--rows N] [--queries N] [--model DIR] [--bank FILE] [--no-encoder]
// The bank is Math23K's training split. The untuned encoder is downloaded from Hugging Face, and is the slow part.
import { parseArgs } from "node:util";
import { shapeOf } from "../src/bank/shape.js";
import { encoder, WORD_TABLE } from "../src/models/encoder.js";
import { loadPretrained } from "../src/models/pretrained.js";
import { createTokenizer } from "../src/models/tokenizer.js";
import { ANY, Graph } from "../src/nn/graph.js";
import { toOnnx } from "../src/nn/onnx.js";
import { indices } from "../src/nn/tensor.js";
import { rowsOf } from "../src/nn/weights.js";
import { readPretrained } from "../src/node/hub.js";
import { loadSolver } from "../src/node/load-solver.js";
import { loadRuntime } from "../src/node/runtime.js";
import { dot } from "../src/solver/embedding.js";
import { workOut } from "../src/solver/key-check.js";
import { math23k, share, trainingBank, type Worked, workedProblems } from "./bank-data.js";

const UNTUNED = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

const { values: flags } = parseArgs({
  options: {
    data: { type: "string" },
    model: { type: "string" },
    bank: { type: "string" },
    split: { type: "string", default: "valid" },
    rows: { type: "string", default: "Infinity" },
    queries: { type: "string", default: "Infinity" },
    "no-encoder": { type: "boolean" },
  },
});
const rows = await workedProblems(math23k(flags.data, "train"), Number(flags.rows));
const queries = await workedProblems(math23k(flags.data, flags.split), Number(flags.queries));

function shapeOfRow({ expression, text }: Worked): string | undefined {
  const worked = workOut(expression);
  return worked && shapeOf(worked.expr, text);
}
const shapes = rows.map(shapeOfRow);

/** `top` gives the place in `rows` of a query's first hit. */
async function report(name: string, top: (query: Worked) => Promise<number> | number): Promise<void> {
  let right = 0;
  for (const query of queries) {
    const shape = shapeOfRow(query);
    if (shape !== undefined && shapes[await top(query)] === shape) right++;
  }
  console.log(`${name}: ${share(right, queries.length)}`);
}

function placeOfLargest(scores: ArrayLike<number>): number {
  let best = 0;
  for (let at = 1; at < scores.length; at++) if (scores[at] > scores[best]) best = at;
  return best;
}

/** Over characters and their pairs, with k1 = 1.2 and b = 0.75. */
function bm25(): (query: Worked) => number {
  const termsOf = (text: string): string[] => {
    const characters = [...text.replace(/[\d.]+/g, "#")];
    return characters.flatMap((character, at) => [character, character + (characters[at + 1] ?? "")]);
  };
  const documents = rows.map(({ text }) => termsOf(text));
  const meanLength = documents.reduce((sum, terms) => sum + terms.length, 0) / rows.length;
  const postings = new Map<string, Map<number, number>>();
  for (const [at, terms] of documents.entries()) {
    for (const term of terms) {
      const counts = postings.get(term) ?? new Map();
      postings.set(term, counts.set(at, (counts.get(at) ?? 0) + 1));
    }
  }
  return ({ text }) => {
    const scores = new Float64Array(rows.length);
    for (const term of new Set(termsOf(text))) {
      const counts = postings.get(term) ?? new Map();
      const rarity = Math.log(1 + (rows.length - counts.size + 0.5) / (counts.size + 0.5));
      for (const [at, count] of counts)
        scores[at] += (rarity * count * 2.2) / (count + 1.2 * (0.25 + (0.75 * documents[at].length) / meanLength));
    }
    return placeOfLargest(scores);
  };
}

/** The mean of the last layer's states, as the encoder's authors pool it. */
async function untunedEncoder(): Promise<(query: Worked) => Promise<number>> {
  const { shape, weights, tokenizer } = loadPretrained(await readPretrained(UNTUNED));
  const graph = new Graph({ weights });
  const states = encoder(graph.input("words", [ANY, ANY, shape.width]), shape, () => graph.scalar(0));
  const session = await (await loadRuntime({ threads: 1 })).createSession(toOnnx(graph, { states }));
  const { start, end, tokenize } = createTokenizer(tokenizer);
  async function embed(text: string): Promise<Float32Array> {
    const ids = [start, ...tokenize(text).map(({ id }) => id), end].slice(0, shape.positions);
    const words = { data: rowsOf(weights, WORD_TABLE, ids), shape: [1, ids.length, shape.width] };
    const { data } = (await session.run({ words, positions: indices([...ids.keys()]) })).states;
    const sum = new Float32Array(shape.width);
    for (let at = 0; at < data.length; at++) sum[at % shape.width] += Number(data[at]);
    const length = Math.hypot(...sum);
    return sum.map((value) => value / length);
  }
  const vectors: Float32Array[] = [];
  for (const { text } of rows) vectors.push(await embed(text));
  return async ({ text }) => {
    const query = await embed(text);
    return placeOfLargest(vectors.map((vector) => dot(vector, query)));
  };
}

console.log(`${queries.length} queries of the ${flags.split} split, against ${rows.length} rows`);
const solver = await loadSolver({ model: flags.model, threads: 1 });
const bank = await trainingBank(rows, flags);
const placeOf = new Map(rows.map(({ id }, at) => [id, at]));
await report("bank search", async ({ text }) => placeOf.get((await bank.search(text))[0]?.id) ?? -1);
await report("its vector alone", async ({ text }) => {
  const embedding = await solver.embed(text);
  return (embedding && placeOf.get((await bank.nearest(embedding))[0]?.row.id)) ?? -1;
});
await bank.close();
await report("BM25", bm25());
if (!flags["no-encoder"]) await report("untuned sentence encoder", await untunedEncoder());
const counts = new Map<string | undefined, number>();
for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);
const commonest = placeOfLargest(shapes.map((shape) => counts.get(shape) ?? 0));
await report("the commonest shape", () => commonest);
await report("any row has the shape", (query) => shapes.indexOf(shapeOfRow(query)));
