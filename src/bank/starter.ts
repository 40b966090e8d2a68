import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { packagePath } from "../node/package-root.js";
import type { Database } from "./database.js";
import type { Entry } from "./entries.js";
import { STARTER } from "./location.js";
import { shapeCache } from "./shape.js";
import { openInMemory } from "./sqlite.js";
import { writeEntries } from "./store.js";

/** Batches 5, 15, … measure the models, so no search or recall may see them. */
const VALIDATION_BATCH = /5\.jsonl$/;

/** The shipped corpus as a bank in memory. It has no vectors: a search embeds only its short list. */
export async function openStarter(): Promise<Database> {
  const entries: Entry[] = [];
  for (const language of ["en", "zh"] as const) {
    const folder = packagePath("corpus", language);
    const files = (await readdir(folder)).filter((file) => file.endsWith(".jsonl") && !VALIDATION_BATCH.test(file));
    for (const file of files.sort()) {
      for (const line of (await readFile(join(folder, file), "utf8")).split("\n").filter(Boolean)) {
        const { id, text, expression, answer, unanswerable } = JSON.parse(line);
        const slot = entries.length + 1;
        if (!unanswerable) entries.push({ place: slot, slot, id, language, record: { text, expression, answer } });
      }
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
