import type { Database } from "./database.js";
import type { Entry } from "./entries.js";
import { STARTER } from "./location.js";
import { shapeCache } from "./shape.js";
import { openInMemory } from "./sqlite.js";
import { starterProblems } from "./starter-problems.js";
import { writeEntries } from "./store.js";

/** The shipped corpus as a bank in memory. It has no vectors: a search embeds only its short list. */
export async function openStarter(): Promise<Database> {
  const entries: Entry[] = [];
  for (const language of ["en", "zh"] as const) {
    for (const { id, ...record } of await starterProblems(language)) {
      const slot = entries.length + 1;
      entries.push({ place: slot, slot, id, language, record });
    }
  }
  const database = await openInMemory(STARTER);
  const shapeOf = shapeCache();
  // The tests check these keys, which spares every start the arithmetic.
  await database.write((sql) =>
    writeEntries(sql, entries, ({ record }) => ({
      shape: shapeOf(record.expression as string, record.text) ?? null,
      trust: 1,
    })),
  );
  return { ...database, readOnly: true };
}
