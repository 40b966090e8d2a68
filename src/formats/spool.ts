import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Chunks, Fields, Items } from "./types.js";

/** `rows` come in batches, each row's values in the order of `columns`. */
export type Table = { columns: string[]; rows: AsyncIterable<unknown[][]> };

const BATCH_CHARACTERS = 64 * 1024;

/**
 * A table's header names every column, and the last row may bring a new one. So the rows wait in a temporary
 * file, not in memory, until all have been seen.
 */
export async function* asTable(rows: Items<Fields>, first: string[], write: (table: Table) => Chunks): Chunks {
  const folder = await mkdtemp(join(tmpdir(), "reckoner-"));
  const file = await open(join(folder, "rows"), "a+");
  try {
    // Where an open file can be unlinked, not even a killed process leaves it behind.
    if (process.platform !== "win32") await rm(folder, { recursive: true });
    const places = new Map([...new Set(first)].map((name, place) => [name, place]));
    const sizes: number[] = [];
    let batch = "";
    const flush = async (): Promise<void> => {
      const bytes = Buffer.from(`[${batch.slice(1)}]`);
      await file.appendFile(bytes);
      sizes.push(bytes.length);
      batch = "";
    };
    for await (const row of rows) {
      const values: unknown[] = [];
      for (const [name, value] of Object.entries(row)) {
        if (value === undefined) continue;
        if (!places.has(name)) places.set(name, places.size);
        values[places.get(name) as number] = value;
      }
      batch += `,${JSON.stringify(values)}`;
      if (batch.length >= BATCH_CHARACTERS) await flush();
    }
    await flush();
    const columns = [...places.keys()];
    async function* replay(): AsyncGenerator<unknown[][]> {
      let position = 0;
      for (const size of sizes) {
        const { buffer } = await file.read(Buffer.alloc(size), 0, size, position);
        position += size;
        yield JSON.parse(buffer.toString()).map((values: unknown[]) => columns.map((_, place) => values[place]));
      }
    }
    yield* write({ columns, rows: replay() });
  } finally {
    await file.close();
    await rm(folder, { recursive: true, force: true });
  }
}
