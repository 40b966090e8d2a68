// The stores at size: an import of ten times the rows, and search against a scan.
//   npm run bench -- bank-store [--rows 100000] [--queries 200] [--store sqlite|postgres]
// PostgreSQL is the server in RECKONER_TEST_POSTGRES. Clustered random vectors stand in for the model's, so these
// figures leave out the model's own time for a query and for each row.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import pg from "pg";
import { openBank } from "../src/bank/index.js";
import { writeRecords } from "../src/formats/index.js";
import { evaluate, parseExpression, randomNormal, seededRandom, toMTree } from "../src/math/index.js";
import type { Embedding } from "../src/solver/embedding.js";
import { dot } from "../src/solver/embedding.js";
import type { Solver } from "../src/solver/solver.js";
import { scanQuantities } from "../src/text/index.js";
import { englishValidation, workedProblems } from "./bank-data.js";
import { BIN, milliseconds, runNode } from "./measure.js";

const WIDTH = { maths: 256, story: 384 };
/** A vector is its cluster's centre, a few of that cluster's own directions, and a little noise. */
const DIRECTIONS = { aCluster: 12, inAll: 512, size: 0.2 };

const { values: flags } = parseArgs({
  options: {
    rows: { type: "string", default: "100000" },
    queries: { type: "string", default: "200" },
    store: { type: "string" },
  },
});
const size = Number(flags.rows);
const seeds = await workedProblems(englishValidation());
const setUp = seededRandom(1);
const direction = (width: number): Float32Array =>
  Float32Array.from({ length: width }, () => randomNormal(setUp) / Math.sqrt(width));
const centres = seeds.map(() => direction(WIDTH.maths));
const directions = Array.from({ length: DIRECTIONS.inAll }, () => direction(WIDTH.maths));
const story = direction(WIDTH.story);

function vectorAt(at: number): Float32Array {
  const [random, cluster] = [seededRandom(2, at), at % seeds.length];
  const vector = centres[cluster].slice();
  for (let step = 0; step <= DIRECTIONS.aCluster; step++) {
    const which = step < DIRECTIONS.aCluster ? cluster * 7 + step * 31 : Math.floor(random() * DIRECTIONS.inAll);
    const [along, amount] = [directions[which % DIRECTIONS.inAll], DIRECTIONS.size * randomNormal(random)];
    for (let i = 0; i < vector.length; i++) vector[i] += amount * along[i];
  }
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((value) => value / length);
}

const vectors = Array.from({ length: size + Number(flags.queries) }, (_, at) => vectorAt(at));
const textAt = (at: number): string => `${seeds[at % seeds.length].text} #${at}`;
const numberIn = (text: string): number => Number(text.slice(text.lastIndexOf("#") + 1));
const embeddingAt = (at: number): Embedding => ({ language: "en", model: "synthetic", maths: vectors[at], story });
const solver = {
  modelId: async (language) => (language === "en" ? "synthetic" : undefined),
  embed: async (text) => embeddingAt(numberIn(text)),
  // The query's own tree, and two others' as a solver's second thoughts.
  async propose(text) {
    const at = numberIn(text);
    const candidates = [0.7, 0.15, 0.05].flatMap((confidence, offset) => {
      const expr = parseExpression(seeds[(at + 50 * offset) % seeds.length].expression);
      return expr.type === "finish"
        ? []
        : { tree: toMTree(expr), value: evaluate(expr), confidence, probability: confidence };
    });
    return { quantities: scanQuantities(text), candidates, embedding: embeddingAt(at) };
  },
} as Solver;

const queries = Array.from({ length: Number(flags.queries) }, (_, at) => size + at);
const scans = queries.map((query) => {
  const similarities = Float32Array.from({ length: size }, (_, at) => dot(vectors[at], vectors[query]));
  const tenth = similarities.toSorted()[size - 10];
  return new Set([...similarities.keys()].filter((at) => similarities[at] >= tenth));
});

const p95 = (times: number[]): string => times.toSorted((a, b) => a - b)[Math.floor(0.95 * times.length)].toFixed(1);

async function measureImport(location: string, count: number, file: string): Promise<number> {
  function* records() {
    for (let at = 0; at < count; at++) {
      const { expression, answer } = seeds[at % seeds.length];
      yield { id: String(at), text: textAt(at), expression, answer };
    }
  }
  await writeRecords(file, records());
  const { ms, megabytes } = await runNode([BIN, "bank", "import", location, file, "--no-index", "--no-recover"]);
  console.log(`  import of ${count} rows: ${(ms / 1000).toFixed(1)} s, ${megabytes.toFixed(0)} MB`);
  return ms;
}

async function measureSearch(location: string): Promise<void> {
  const bank = await openBank(location, { solver });
  console.log(
    `  storing vectors and building the graph: ${((await milliseconds(() => bank.index())) / 1000).toFixed(0)} s`,
  );
  let found = 0;
  for (const [at, query] of queries.entries())
    found += (await bank.nearest(embeddingAt(query))).filter(({ row }) => scans[at].has(Number(row.id))).length;
  const [wall, cpu]: number[][] = [[], []];
  for (const query of queries) {
    const began = process.cpuUsage();
    wall.push(await milliseconds(() => bank.search(textAt(query))));
    const { user, system } = process.cpuUsage(began);
    cpu.push((user + system) / 1000);
  }
  console.log(`  search: p95 ${p95(wall)} ms, and ${p95(cpu)} ms of this process's CPU`);
  console.log(`  recall@10 against a scan: ${(found / (10 * queries.length)).toFixed(3)}`);
  await bank.close();
}

async function dropTables(url: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query(
    `SELECT tablename FROM pg_tables WHERE tablename LIKE 'reckoner_bench${process.pid}%'`,
  );
  for (const { tablename } of rows) await client.query(`DROP TABLE ${tablename}`);
  await client.end();
}

const folder = await mkdtemp(join(tmpdir(), "reckoner-"));
const url = process.env.RECKONER_TEST_POSTGRES;
const stores: Record<string, (name: string) => string> = { sqlite: (name) => join(folder, `${name}.db`) };
if (url) stores.postgres = (name) => `${url}${url.includes("?") ? "&" : "?"}bank=bench${process.pid}${name}`;
try {
  for (const [store, locationOf] of Object.entries(stores)) {
    if (flags.store && flags.store !== store) continue;
    console.log(store);
    const small = await measureImport(locationOf("small"), Math.round(size / 10), join(folder, "rows.csv"));
    const large = await measureImport(locationOf("large"), size, join(folder, "rows.csv"));
    console.log(`  ten times the rows took ${(large / small).toFixed(1)} times as long`);
    await measureSearch(locationOf("large"));
  }
} finally {
  await rm(folder, { recursive: true });
  if (url) await dropTables(url);
}
