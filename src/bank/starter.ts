import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { packagePath } from "../node/package-root.js";
import type { Database } from "./database.js";
import { STARTER } from "./location.js";
import { openInMemory } from "./sqlite.js";
import { type Change, saveEntries } from "./store.js";

/** Batches 5, 15, … measure the models, so no search or recall may see them. */
const VALIDATION_BATCH = /5\.jsonl$/;

/** The shipped corpus as a bank in memory. It has no vectors: a search embeds only its short list. */
export async function openStarter(): Promise<Database> {
  const changes: Change[] = [];
  for (const language of ["en", "zh"]) {
    const folder = packagePath("corpus", language);
    const files = (await readdir(folder)).filter((file) => file.endsWith(".jsonl") && !VALIDATION_BATCH.test(file));
    for (const file of files.sort()) {
      for (const line of (await readFile(join(folder, file), "utf8")).split("\n").filter(Boolean)) {
        const { id, text, expression, answer, unanswerable } = JSON.parse(line);
        if (!unanswerable) changes.push({ draft: { id, record: { text, expression, answer } } });
      }
    }
  }
  const database = await openInMemory(STARTER);
  await database.write((sql) => saveEntries(sql, changes));
  return { ...database, readOnly: true };
}
