// Keeps each model's vectors up with the rows.
import type { Embedding } from "../solver/embedding.js";
import type { Language } from "../text/index.js";
import { type Context, stepper, withinLimits } from "./context.js";
import { type Database, type Sql, type VectorSet, vectorTable } from "./database.js";
import { countEntries, pagesOf, type Selection, takeSlots } from "./store.js";
import type { WorkOptions } from "./types.js";

/** So that two services with different models can share a bank, while old models' vectors do not pile up. */
const SETS_A_LANGUAGE = 3;
const BATCH = 200;

export async function findSet(
  sql: Sql,
  language: Language,
  model: string,
): Promise<(VectorSet & { current: boolean }) | undefined> {
  const [found] = await sql.all<[number, number, number | null]>(
    `SELECT id, through, (SELECT max(slot) FROM reckoner_problems WHERE language = $1)
     FROM reckoner_vector_sets WHERE language = $1 AND model = $2`,
    [language, model],
  );
  return found && { id: found[0], through: found[1], current: found[1] >= (found[2] ?? 0) };
}

/** The rows that a set has not seen. */
function pastSet(language: string, set: VectorSet | undefined): Selection {
  return { where: "language = $1 AND slot > $2", values: [language, set?.through ?? 0], order: "slot", size: BATCH };
}

async function createSet(
  database: Database,
  sql: Sql,
  { language, model, maths, story }: Embedding,
): Promise<VectorSet> {
  const set = { id: await takeSlots(sql, 1), through: 0 };
  const { columnType } = database.vectors;
  await sql.run("INSERT INTO reckoner_vector_sets VALUES ($1, $2, $3, 0)", [set.id, language, model]);
  await sql.run(
    `CREATE TABLE ${vectorTable(set)} (
      slot integer PRIMARY KEY, maths ${columnType(maths.length)} NOT NULL, story ${columnType(story.length)} NOT NULL)`,
  );
  const sets = await sql.all<[number]>("SELECT id FROM reckoner_vector_sets WHERE language = $1 ORDER BY id DESC", [
    language,
  ]);
  for (const [id] of sets.slice(SETS_A_LANGUAGE)) {
    await sql.run(`DROP TABLE ${vectorTable({ id })}`);
    await sql.run("DELETE FROM reckoner_graphs WHERE vector_set = $1", [id]);
    await sql.run("DELETE FROM reckoner_vector_sets WHERE id = $1", [id]);
  }
  return set;
}

/** Embeds the rows of one language that the solver's model has not seen, and returns how many it embedded. */
export async function embedNewRows(context: Context, language: Language, options: WorkOptions): Promise<number> {
  const { database } = context;
  const solver = await context.solver();
  const model = await solver.modelId(language);
  if (model === undefined) return 0;
  const pending = pastSet(language, await findSet(database, language, model));
  const total = await countEntries(database, pending);
  if (total === 0) return 0;
  const step = stepper("index", total, options);
  let count = 0;
  for await (const page of pagesOf(database, pending)) {
    const embedded: [slot: number, Embedding][] = [];
    for (const { slot, record } of page) {
      const embedding = await withinLimits(solver.embed(record.text));
      if (embedding) embedded.push([slot, embedding]);
    }
    const { encode } = database.vectors;
    const rows = embedded.map(([slot, { maths, story }]) => [slot, encode(maths), encode(story)]);
    await database.write(async (sql) => {
      const found = await findSet(sql, language, model);
      const set = found ?? (embedded.length > 0 ? await createSet(database, sql, embedded[0][1]) : undefined);
      if (!set) return;
      await sql.insert(`${vectorTable(set)} (slot, maths, story)`, rows, "ON CONFLICT (slot) DO NOTHING");
      const last = page[page.length - 1].slot;
      await sql.run("UPDATE reckoner_vector_sets SET through = $1 WHERE id = $2 AND through < $1", [last, set.id]);
    });
    count += embedded.length;
    step(page.length);
  }
  return count;
}
