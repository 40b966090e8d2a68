// Nearest vectors for SQLite. Older vectors are in a graph (HNSW) kept beside the bank, and newer ones are scanned:
//
//   slots   1 ............................ through | ........ last
//           graph, in BANK.index/CHECKSUM.usearch  | tail, in memory
//
// The bank holds the graph's checksum, so a missing, damaged or foreign file is noticed, and rebuilt from the vectors.
import { createHash, randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Index } from "usearch";
import { dot } from "../solver/embedding.js";
import { type Database, queue, type VectorKind, type VectorSearch, type VectorSet, vectorTable } from "./database.js";

const SCAN_LIMIT = 10_000;
/** The share of the scan limit that may stand outside a graph. Saving a graph costs more than scanning a few. */
const TAIL_SHARE = 0.2;
const PAGE = 500;
const EXTENSION = ".usearch";

type Stored = { slot: number; vector: Float32Array };

interface Searcher {
  graph?: Index;
  /** The last slot in the graph, and the last one in the graph or the tail. */
  graphed: number;
  loaded: number;
  tail: Stored[];
}

function decode(bytes: Uint8Array): Float32Array {
  return new Float32Array(new Uint8Array(bytes).buffer);
}

/** Undefined where the optional package is missing. */
async function newGraph(dimensions: number): Promise<Index | undefined> {
  const usearch = await import("usearch").catch(() => undefined);
  return usearch && new usearch.Index(dimensions, usearch.MetricKind.Cos, usearch.ScalarKind.BF16, 16, 96, 160);
}

async function checksumOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex").slice(0, 32);
}

function scan(stored: Stored[], vector: Float32Array, count: number): number[] {
  const similarities = Float32Array.from(stored, (each) => dot(each.vector, vector));
  const least = similarities.toSorted()[Math.max(0, stored.length - count)];
  let ties = count - similarities.filter((similarity) => similarity > least).length;
  return stored
    .filter((_, at) => similarities[at] > least || (similarities[at] === least && ties-- > 0))
    .map(({ slot }) => slot);
}

export function sqliteVectors(
  database: Omit<Database, "vectors">,
  folder: string | undefined,
  scanLimit = SCAN_LIMIT,
): VectorSearch {
  const searchers = new Map<string, Searcher>();
  const inTurn = queue();

  async function* pagesAfter(set: VectorSet, kind: VectorKind, slot: number): AsyncGenerator<Stored[]> {
    const sql = `SELECT slot, ${kind} FROM ${vectorTable(set)} WHERE slot > $1 ORDER BY slot LIMIT ${PAGE}`;
    for (let after = slot; ; await setImmediate()) {
      const page = await database.all<[number, Uint8Array]>(sql, [after]);
      if (page.length === 0) return;
      yield page.map(([slot, bytes]) => ({ slot, vector: decode(bytes) }));
      after = page[page.length - 1][0];
    }
  }

  async function countAfter(set: VectorSet, slot: number): Promise<number> {
    return (await database.all<[number]>(`SELECT count(*) FROM ${vectorTable(set)} WHERE slot > $1`, [slot]))[0][0];
  }

  async function load(set: VectorSet, kind: VectorKind): Promise<Searcher> {
    const empty = { graphed: 0, loaded: 0, tail: [] };
    const [saved] = await database.all<[number, string, number]>(
      "SELECT through, checksum, (SELECT count(*) FROM reckoner_problems) FROM reckoner_graphs WHERE vector_set = $1 AND kind = $2",
      [set.id, kind],
    );
    if (!saved || !folder) return empty;
    const [through, checksum, rows] = saved;
    const path = join(folder, checksum + EXTENSION);
    const graph = (await checksumOf(path).catch(() => "")) === checksum ? await newGraph(1) : undefined;
    try {
      graph?.load(path);
    } catch {
      return empty;
    }
    // A graph that is mostly removed rows is not worth keeping.
    return graph && graph.size() <= 2 * rows ? { graph, graphed: through, loaded: through, tail: [] } : empty;
  }

  async function save(set: VectorSet, kind: VectorKind, graph: Index, through: number, into: string): Promise<void> {
    const partial = join(into, `${randomUUID()}.partial`);
    try {
      await mkdir(into, { recursive: true });
      graph.save(partial);
      const checksum = await checksumOf(partial);
      await database.write(async (sql) => {
        await rename(partial, join(into, checksum + EXTENSION));
        await sql.run("REPLACE INTO reckoner_graphs VALUES ($1, $2, $3, $4)", [set.id, kind, through, checksum]);
        const wanted = (await sql.all<[string]>("SELECT checksum FROM reckoner_graphs")).map(
          ([sum]) => sum + EXTENSION,
        );
        for (const name of await readdir(into))
          if (name.endsWith(EXTENSION) && !wanted.includes(name)) await rm(join(into, name));
      });
    } catch {
      // The file only saves time. With no room for it, this search goes on and the next process builds its own.
      await rm(partial, { force: true }).catch(() => {});
    }
  }

  async function extendGraph(searcher: Searcher, set: VectorSet, kind: VectorKind): Promise<void> {
    for await (const page of pagesAfter(set, kind, searcher.graphed)) {
      searcher.graph ??= await newGraph(page[0].vector.length);
      if (!searcher.graph) return;
      const keys = BigUint64Array.from(page, ({ slot }) => BigInt(slot));
      searcher.graph.add(
        keys,
        page.map(({ vector }) => vector),
        1,
      );
      searcher.graphed = page[page.length - 1].slot;
      Object.assign(searcher, { loaded: searcher.graphed, tail: [] });
    }
    if (searcher.graph && folder) await save(set, kind, searcher.graph, searcher.graphed, folder);
  }

  async function searcherOf(set: VectorSet, kind: VectorKind, withTail: boolean): Promise<Searcher> {
    const name = `${set.id} ${kind}`;
    const searcher = searchers.get(name) ?? (await load(set, kind));
    searchers.set(name, searcher);
    if (searcher.loaded >= set.through) return searcher;
    const outside = searcher.tail.length + (await countAfter(set, searcher.loaded));
    if (!database.readOnly && outside > scanLimit * (searcher.graph ? TAIL_SHARE : 1))
      await extendGraph(searcher, set, kind);
    if (!withTail) return searcher;
    for await (const page of pagesAfter(set, kind, searcher.loaded)) {
      searcher.tail.push(...page);
      searcher.loaded = page[page.length - 1].slot;
    }
    searcher.loaded = Math.max(searcher.loaded, set.through);
    return searcher;
  }

  return {
    columnType: () => "blob",
    encode: (vector) => Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength),
    async prepare(set, kind) {
      await inTurn(() => searcherOf(set, kind, false));
    },
    nearest: (set, kind, vector, count) =>
      inTurn(async () => {
        const { graph, tail } = await searcherOf(set, kind, true);
        return [...Array.from(graph?.search(vector, count, 1).keys ?? [], Number), ...scan(tail, vector, count)];
      }),
    async compare(set, kind, vector, slots) {
      const rows = await database.all<[number, string | null, number, Uint8Array]>(
        `SELECT slot, shape, trust, ${kind} FROM ${vectorTable(set)} JOIN reckoner_problems USING (slot)
         WHERE ${database.inList("slot", "integer")}`,
        [JSON.stringify(slots)],
      );
      return rows.map(([slot, shape, trust, bytes]) => ({
        slot,
        shape,
        trust,
        similarity: dot(decode(bytes), vector),
      }));
    },
  };
}
