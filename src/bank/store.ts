// Reads and writes rows, in SQL that both stores share.
import { detectLanguage, type Language } from "../text/index.js";
import { type Sql, type Value, vectorTable } from "./database.js";
import { type Draft, type Entry, type Structure, structureOf, wantsExpression } from "./entries.js";

const PAGE = 500;
const READ = "SELECT place, slot, id, language, text, data FROM reckoner_problems";
const COLUMNS = "slot id language shape trust wants_expression tried_model tried_budget text data".split(" ");

type Columns = [place: number, slot: number, id: string, language: Entry["language"], text: string, data: string];

/** `rest` is what follows the table's name. */
export async function readEntries(sql: Sql, rest: string, values: Value[] = []): Promise<Entry[]> {
  return (await sql.all<Columns>(`${READ} ${rest}`, values)).map(([place, slot, id, language, text, json]) => {
    const data = JSON.parse(json);
    return { ...data, place, slot, id, language, record: { text, ...data.record } };
  });
}

/** Neither store can hold a NUL or half of a surrogate pair. */
export function storable(text: string): string {
  return text.replaceAll("\0", "").replace(/\p{Surrogate}/gu, "\ufffd");
}

export async function entriesById(sql: Sql, ids: string[]): Promise<Map<string, Entry>> {
  const entries = await readEntries(sql, `WHERE ${sql.inList("id", "text")}`, [JSON.stringify(ids.map(storable))]);
  return new Map(entries.map((entry) => [entry.id, entry]));
}

export async function entriesBySlot(sql: Sql, slots: number[]): Promise<Map<number, Entry>> {
  const entries = await readEntries(sql, `WHERE ${sql.inList("slot", "integer")}`, [JSON.stringify(slots)]);
  return new Map(entries.map((entry) => [entry.slot, entry]));
}

export interface Selection {
  /** A condition whose values are `$1`, `$2`, … */
  where?: string;
  values?: Value[];
  order?: "place" | "slot";
  size?: number;
}

/** Each page is a query of its own, so nothing stays locked while the caller works. */
export async function* pagesOf(sql: Sql, selection: Selection = {}): AsyncGenerator<Entry[]> {
  const { where = "1 = 1", values = [], order = "place", size = PAGE } = selection;
  const rest = `WHERE ${where} AND ${order} > $${values.length + 1} ORDER BY ${order} LIMIT ${size}`;
  for (let after = 0; ; ) {
    const page = await readEntries(sql, rest, [...values, after]);
    if (page.length > 0) yield page;
    if (page.length < size) return;
    after = page[page.length - 1][order];
  }
}

export async function* allEntries(sql: Sql, selection?: Selection): AsyncGenerator<Entry> {
  for await (const page of pagesOf(sql, selection)) yield* page;
}

export async function countEntries(sql: Sql, { where = "1 = 1", values = [] }: Selection = {}): Promise<number> {
  return (await sql.all<[number]>(`SELECT count(*) FROM reckoner_problems WHERE ${where}`, values))[0][0];
}

/** The languages that have rows and that a model might read. */
export async function languagesOf(sql: Sql): Promise<Language[]> {
  const found: Language[] = [];
  for (const language of ["en", "zh"] as const) {
    const rows = await sql.all("SELECT 1 FROM reckoner_problems WHERE language = $1 LIMIT 1", [language]);
    if (rows.length > 0) found.push(language);
  }
  return found;
}

/** Notes that the bank changed, and returns the first of `count` numbers that were never used. */
export async function takeSlots(sql: Sql, count: number): Promise<number> {
  await sql.run("UPDATE reckoner_bank SET last_slot = last_slot + $1, revision = revision + 1", [count]);
  return (await sql.all<[number]>("SELECT last_slot FROM reckoner_bank"))[0][0] - count + 1;
}

async function deleteSlots(sql: Sql, slots: number[], tables: string[] = []): Promise<void> {
  if (slots.length === 0) return;
  const sets = await sql.all<[number]>("SELECT id FROM reckoner_vector_sets");
  for (const table of [...tables, "reckoner_opinions", ...sets.map(([id]) => vectorTable({ id }))])
    await sql.run(`DELETE FROM ${table} WHERE ${sql.inList("slot", "integer")}`, [JSON.stringify(slots)]);
}

export async function deleteEntries(sql: Sql, entries: Entry[]): Promise<void> {
  await takeSlots(sql, 0);
  await deleteSlots(
    sql,
    entries.map(({ slot }) => slot),
    ["reckoner_problems"],
  );
}

export interface Change {
  draft: Draft;
  /** The entry that it replaces. */
  old?: Entry;
}

function columnsOf(entry: Entry, { shape, trust }: Structure): Value[] {
  const { place, slot, id, language, record, ...data } = entry;
  const { text, ...fields } = record;
  const { model = "", budget = 0 } = entry.tried ?? {};
  const json = JSON.stringify({ ...data, record: fields });
  return [place, slot, id, language, shape, trust, Number(wantsExpression(entry)), model, budget, text, json];
}

export function writeEntries(sql: Sql, entries: Entry[], structure: (entry: Entry) => Structure): Promise<void> {
  return sql.insert(
    `reckoner_problems (place, ${COLUMNS})`,
    entries.map((entry) => columnsOf(entry, structure(entry))),
    `ON CONFLICT (place) DO UPDATE SET ${COLUMNS.map((column) => `${column} = excluded.${column}`)}`,
  );
}

/** Call it inside `write`, with each id once. */
export async function saveEntries(sql: Sql, changes: Change[]): Promise<Entry[]> {
  if (changes.length === 0) return [];
  const keepsSlot = ({ draft: { record }, old }: Change): boolean =>
    old?.record.text === record.text && old.record.hasFigure === record.hasFigure;
  const reworded = changes.filter((change) => !keepsSlot(change));
  await deleteSlots(
    sql,
    reworded.flatMap(({ old }) => old?.slot ?? []),
  );
  let next = await takeSlots(sql, reworded.length);
  const entries = changes.map((change): Entry => {
    const { draft, old } = change;
    const { slot, language } =
      old && keepsSlot(change) ? old : { slot: next++, language: detectLanguage(draft.record.text) };
    return { ...draft, place: old?.place ?? slot, slot, language };
  });
  await writeEntries(sql, entries, structureOf);
  return entries;
}
