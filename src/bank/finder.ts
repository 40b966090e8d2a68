// Gathers the rows worth ranking for a query, from stored vectors, from shapes and, for rows with no vector, from words.
import { ReckonerError } from "../math/errors.js";
import { dot, type Vectors } from "../solver/embedding.js";
import { type Language, wordsOf } from "../text/index.js";
import { type Context, withinLimits } from "./context.js";
import { queue, type Ranked, type VectorKind, type VectorSet } from "./database.js";
import { SURE } from "./entries.js";
import { languagesOf } from "./store.js";
import type { RecallQuery, WorkOptions } from "./types.js";
import { embedNewRows, findSet } from "./vector-sets.js";

/** The most neighbours asked for when removed or doubtful rows crowd out the wanted ones. */
const WIDEST = 1000;
/** Rows with no stored vector that one search embeds beyond those that it returns. */
const SHORT_LIST_SPARE = 14;

export interface Wanted {
  language?: Language | "other";
  text?: string;
  embedding?: Vectors & RecallQuery;
  kind: VectorKind;
  /** Rows of these shapes are gathered even when their vectors are far. */
  shapes: string[];
  /** From 0 to 1: how well a row's shape suits the query. */
  suits(row: Omit<Ranked, "similarity">): number;
  limit: number;
}

export interface Finder {
  index(options: WorkOptions): Promise<number>;
  gather(wanted: Wanted, options: WorkOptions): Promise<Ranked[]>;
  /** Trustworthy rows only, nearest first. */
  recall(query: RecallQuery, limit: number, kind: VectorKind): Promise<Ranked[]>;
}

type Unembedded = Omit<Ranked, "similarity"> & { text: string };

/** Each row's share of the query's words, where a rare word counts for more. */
function byWords(rows: Unembedded[], text: string): Ranked[] {
  const shared = new Float64Array(rows.length);
  let total = 0;
  // Looking for a few words in every text is far quicker than splitting every text. A word is only letters.
  for (const word of wordsOf(text)) {
    const pattern = new RegExp(/^[a-z]/.test(word) ? `\\b${word}` : word, "i");
    const holders = [...rows.keys()].filter((at) => pattern.test(rows[at].text));
    const weight = Math.log(1 + rows.length / (1 + holders.length));
    for (const at of holders) shared[at] += weight;
    total += weight;
  }
  return rows.map(({ slot, shape, trust }, at) => ({ slot, shape, trust, similarity: shared[at] / (total || 1) }));
}

export function createFinder(context: Context): Finder {
  const { database } = context;
  const inTurn = queue();
  const unembedded = new Map<string, { stamp: string; rows: Unembedded[] }>();
  /** Vectors of a read-only bank's rows, by slot, which have nowhere else to go. */
  const held = new Map<number, Vectors | undefined>();

  async function rowsPast(language: string, slot: number): Promise<Unembedded[]> {
    const stamp = `${slot} ${await database.all("SELECT revision FROM reckoner_bank")}`;
    const known = unembedded.get(language);
    if (known?.stamp === stamp) return known.rows;
    const found = await database.all<[number, string | null, number, string]>(
      "SELECT slot, shape, trust, text FROM reckoner_problems WHERE language = $1 AND slot > $2 ORDER BY slot",
      [language, slot],
    );
    const rows = found.map(([slot, shape, trust, text]) => ({ slot, shape, trust, text }));
    unembedded.set(language, { stamp, rows });
    return rows;
  }

  async function embedHere(rows: Unembedded[], kind: VectorKind, vector: Float32Array): Promise<Ranked[]> {
    const solver = await context.solver();
    const ranked: Ranked[] = [];
    for (const { slot, shape, trust, text } of rows) {
      if (!held.has(slot)) held.set(slot, await withinLimits(solver.embed(text)));
      const vectors = held.get(slot);
      if (vectors) ranked.push({ slot, shape, trust, similarity: dot(vectors[kind], vector) });
    }
    return ranked;
  }

  async function currentSet({ language, model }: RecallQuery, options: WorkOptions): Promise<VectorSet | undefined> {
    const set = await findSet(database, language, model);
    if (database.readOnly || set?.current) return set;
    await inTurn(() => embedNewRows(context, language, options));
    return findSet(database, language, model);
  }

  async function neighbours(
    set: VectorSet,
    kind: VectorKind,
    vector: Float32Array,
    count: number,
    trust = 0,
  ): Promise<Ranked[]> {
    for (let asked = count; ; asked = Math.min(WIDEST, asked * 4)) {
      const slots = await database.vectors.nearest(set, kind, vector, asked);
      const rows = (await database.vectors.compare(set, kind, vector, slots)).filter((row) => row.trust >= trust);
      if (2 * rows.length >= count || slots.length < asked || asked >= WIDEST) return rows;
    }
  }

  async function ofShape(shape: string, languages: string[], count: number): Promise<Ranked[]> {
    const found: Ranked[] = [];
    for (const language of languages) {
      const rows = await database.all<[number, number]>(
        "SELECT slot, trust FROM reckoner_problems WHERE shape = $1 AND language = $2 ORDER BY trust DESC, slot LIMIT $3",
        [shape, language, count],
      );
      found.push(...rows.map(([slot, trust]) => ({ slot, shape, trust, similarity: 0 })));
    }
    return found;
  }

  async function fromSet(set: VectorSet, wanted: Wanted, embedding: Vectors & RecallQuery): Promise<Ranked[]> {
    const { kind, limit } = wanted;
    const count = 2 * limit + 30;
    const near = await neighbours(set, kind, embedding[kind], count);
    const scarce = wanted.shapes.filter((shape) => near.filter((row) => row.shape === shape).length < limit);
    // The likeliest shape gets more rows to choose from.
    const rowsOf = (shape: string): Promise<Ranked[]> =>
      ofShape(shape, [embedding.language], shape === wanted.shapes[0] ? count : limit);
    const more = (await Promise.all(scarce.map(rowsOf))).flat();
    const slots = more.map(({ slot }) => slot).filter((slot) => !near.some((row) => row.slot === slot));
    return slots.length === 0
      ? near
      : [...near, ...(await database.vectors.compare(set, kind, embedding[kind], slots))];
  }

  /** Ranks rows with no vector by shape and words, and embeds only the best few. */
  async function shortList(wanted: Wanted, language: string, past: number): Promise<Ranked[]> {
    const { embedding, kind, suits, text = "", limit } = wanted;
    const rows = await rowsPast(language, past);
    const best = byWords(rows, text)
      .map((row, at) => ({ row, at, score: suits(row) + row.similarity * (kind === "maths" ? 0.3 : 1) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, limit + SHORT_LIST_SPARE);
    if (!embedding) return best.filter(({ score }) => score > 0).map(({ row }) => row);
    return embedHere(
      best.map(({ at }) => rows[at]),
      kind,
      embedding[kind],
    );
  }

  return {
    async index(options) {
      let count = 0;
      for (const language of await languagesOf(database)) {
        count += await inTurn(() => embedNewRows(context, language, options));
        const model = await (await context.solver()).modelId(language);
        const set = model === undefined ? undefined : await findSet(database, language, model);
        if (set) await database.vectors.prepare(set, "maths");
      }
      return count;
    },

    async gather(wanted, options) {
      const { embedding, language, shapes, limit } = wanted;
      const set = embedding && (await currentSet(embedding, options));
      const found = set ? await fromSet(set, wanted, embedding) : [];
      if (language && (!embedding || database.readOnly))
        found.push(...(await shortList(wanted, language, set?.through ?? 0)));
      // Vectors and words hold within a language, but a shape is the same in all.
      if (shapes.length > 0 && found.filter((row) => row.shape === shapes[0]).length < limit)
        found.push(...(await ofShape(shapes[0], ["en", "zh", "other"], limit)));
      const bySlot = new Map<number, Ranked>();
      for (const row of found) if (!bySlot.has(row.slot)) bySlot.set(row.slot, row);
      return [...bySlot.values()];
    },

    async recall(query, limit, kind) {
      const vector = query[kind];
      if (!vector) throw new ReckonerError("bad-input", `The embedding has no "${kind}" vector.`);
      const set = await currentSet(query, {});
      let found = set ? await neighbours(set, kind, vector, 2 * limit, SURE) : [];
      if (database.readOnly && (await (await context.solver()).modelId(query.language)) === query.model) {
        const rows = (await rowsPast(query.language, set?.through ?? 0)).filter(({ trust }) => trust >= SURE);
        found = found.concat(await embedHere(rows, kind, vector));
      }
      return found.sort((a, b) => b.similarity - a.similarity || a.slot - b.slot).slice(0, limit);
    },
  };
}
