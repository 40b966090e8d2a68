import { checkLimit, evaluate, ReckonerError } from "../math/index.js";
import { workOut } from "../solver/key-check.js";
import { detectLanguage, plainArithmetic } from "../text/index.js";
import { type Context, checkWhole, noSuchRow } from "./context.js";
import type { Ranked } from "./database.js";
import { type Entry, SURE, structureOf, toHit } from "./entries.js";
import type { Finder, Wanted } from "./finder.js";
import { likelyShapes, parsePattern, shapeOf, shapeOverlap } from "./shape.js";
import { entriesById, entriesBySlot } from "./store.js";
import type { SearchHit, SearchOptions, SearchQuery } from "./types.js";

export const MOST_HITS = 200;

/** In a search by maths, the shape's part of the score. The vector has the rest. */
const SHAPE_WEIGHT = 0.6;
/** What a shape that only overlaps the wanted one can earn, against the same shape. */
const PARTIAL_CREDIT = 0.2;
const SHAPES_GATHERED = 3;

export interface Query extends Pick<Wanted, "text" | "language" | "embedding"> {
  /** The probability of each shape that the query may have. */
  shapes: Map<string, number>;
  /** The row that was given as the query. */
  row?: Entry;
}

function givenShape(expression: string, text?: string): string {
  const expr = parsePattern(expression);
  evaluate(expr);
  const shape = shapeOf(expr, text);
  if (shape) return shape;
  throw new ReckonerError("no-tree", "The expression has no tree to search by: it takes a root, or is too large.");
}

export async function readQuery(context: Context, query: SearchQuery): Promise<Query> {
  const { id, expression, text: written } = typeof query === "string" ? { text: query } : (query ?? {});
  if ([id, expression, written].some((field) => field !== undefined && typeof field !== "string"))
    throw new ReckonerError("bad-input", "A query's text, id and expression are strings.");
  const row = id === undefined ? undefined : (await entriesById(context.database, [id])).get(id);
  if (id !== undefined && !row) throw noSuchRow(id);
  const text = (written ?? row?.record.text)?.trim() || undefined;
  if (text === undefined && expression === undefined)
    throw new ReckonerError("bad-input", "Give a problem's text, a row's id or an expression to search for.");
  checkLimit("problemCharacters", text?.length ?? 0);

  const own = row && structureOf(row);
  const sum = text === undefined ? undefined : workOut(plainArithmetic(text));
  const known =
    expression !== undefined
      ? givenShape(expression, text)
      : own && own.trust >= SURE
        ? own.shape
        : sum && shapeOf(sum.expr);
  const shapes = new Map(known ? [[known, 1]] : []);
  if (text === undefined) return { shapes, row };
  const solver = await context.solver();
  const base = { text, row, language: detectLanguage(text) };
  if (known) return { ...base, shapes, embedding: await solver.embed(text) };
  const proposals = await solver.propose(text);
  const hasMaths = proposals && proposals.quantities.length > 0;
  return { ...base, embedding: proposals?.embedding, shapes: hasMaths ? likelyShapes(proposals.candidates) : shapes };
}

/** How well a row's shape suits the query's, from 0 to 1. A doubtful expression earns less. */
function suitability(shapes: [string, number][]): Wanted["suits"] {
  const known = new Map<string, number>();
  // Scaled halfway to the likeliest shape: the less sure the solver is, the more the vector decides.
  const scale = Math.sqrt(shapes[0]?.[1] ?? 1) || 1;
  return ({ shape, trust }) => {
    if (shape === null) return 0;
    let fit = known.get(shape);
    if (fit === undefined) {
      fit = shapes.reduce(
        (sum, [other, share], at) =>
          sum + share * (other === shape ? 1 : at < SHAPES_GATHERED ? PARTIAL_CREDIT * shapeOverlap(other, shape) : 0),
        0,
      );
      known.set(shape, fit);
    }
    return (Math.min(1, fit / scale) * (1 + trust)) / 2;
  };
}

export async function rankRows(
  { database }: Context,
  finder: Finder,
  query: Query,
  options: SearchOptions,
): Promise<{ entry: Entry; hit: SearchHit }[]> {
  const { by = "maths", limit = 10 } = options;
  const shapes = [...query.shapes].sort((a, b) => b[1] - a[1]);
  // A few words with no numbers, such as "train tickets", can only mean a story.
  const kind = shapes.length > 0 ? by : "story";
  const suits = kind === "maths" ? suitability(shapes) : () => 0;
  const gathered = kind === "maths" ? shapes.slice(0, SHAPES_GATHERED).map(([shape]) => shape) : [];
  const weight = kind === "story" ? 0 : query.text === undefined ? 1 : SHAPE_WEIGHT;
  const scoreOf = (row: Ranked): number =>
    weight * suits(row) + (1 - weight) * Math.min(1, Math.max(0, row.similarity));

  const wanted: Wanted = { ...query, kind, shapes: gathered, suits, limit: limit + (query.row ? 1 : 0) };
  const best = (await finder.gather(wanted, options))
    .filter(({ slot }) => slot !== query.row?.slot)
    .map((row) => ({ ...row, score: scoreOf(row) }))
    .sort((a, b) => b.score - a.score || b.similarity - a.similarity || a.slot - b.slot)
    .slice(0, limit);
  const entries = await entriesBySlot(
    database,
    best.map(({ slot }) => slot),
  );
  return best.flatMap(({ slot, shape, score }) => {
    const entry = entries.get(slot);
    return entry ? [{ entry, hit: toHit(entry, score, shape === shapes[0]?.[0]) }] : [];
  });
}

export async function search(
  context: Context,
  finder: Finder,
  given: SearchQuery,
  options: SearchOptions,
): Promise<SearchHit[]> {
  const { by = "maths", limit = 10 } = options;
  checkWhole("limit", limit, 1, MOST_HITS);
  if (by !== "maths" && by !== "story")
    throw new ReckonerError("bad-input", `by must be "maths" or "story", not "${by}".`);
  const query = await readQuery(context, given);
  if (by === "story" && query.text === undefined)
    throw new ReckonerError("bad-input", "A search by story needs a problem's text or a row's id.");
  return (await rankRows(context, finder, query, options)).map(({ hit }) => hit);
}
