import { stat } from "node:fs/promises";
import { encodeRecords, writeRecords } from "../formats/index.js";
import { ReckonerError } from "../math/errors.js";
import type { Solver } from "../solver/solver.js";
import { audit } from "./audit.js";
import { type Context, checkWhole } from "./context.js";
import type { Database } from "./database.js";
import { findDuplicates } from "./duplicates.js";
import { removeRows, updateRow } from "./edit.js";
import { type Entry, toExported, toRow } from "./entries.js";
import { createFinder } from "./finder.js";
import { storeRows } from "./import.js";
import { STARTER } from "./location.js";
import { budgetOf, recoverRows } from "./recover.js";
import { MOST_HITS, search } from "./search.js";
import { statsOf } from "./stats.js";
import { allEntries, countEntries, entriesById, entriesBySlot, readEntries, storable } from "./store.js";
import type { Bank, BankOptions, Neighbour } from "./types.js";
import { makeWorksheet } from "./worksheet.js";

/** Throws when an output would replace the bank's own file, by whatever name. */
export async function checkNotBank(location: string, path: string): Promise<void> {
  const [bank, output] = await Promise.all([location, path].map((each) => stat(each).catch(() => undefined)));
  if (bank && output && bank.ino === output.ino && bank.dev === output.dev)
    throw new ReckonerError("usage", `${path} is the bank itself. Write to another file.`);
}

export function createBank(database: Database, options: BankOptions): Bank {
  const { location, readOnly } = database;
  const { model, threads, device } = options;
  let loading: Promise<Solver> | undefined;
  async function solver(): Promise<Solver> {
    if (options.solver) return options.solver;
    loading ??= import("../node/load-solver.js").then(({ loadSolver }) => loadSolver({ model, threads, device }));
    return loading;
  }
  const context: Context = { database, solver };
  const finder = createFinder(context);

  function writing<Args extends unknown[], T>(work: (...args: Args) => Promise<T>): (...args: Args) => Promise<T> {
    const advice = location === STARTER ? " Import into a bank of your own, such as bank.db." : "";
    return async (...args) => {
      if (readOnly) throw new ReckonerError("read-only", `The bank ${location} is read-only.${advice}`);
      return work(...args);
    };
  }

  async function* every<T>(convert: (entry: Entry) => T): AsyncGenerator<T> {
    for await (const entry of allEntries(database)) yield convert(entry);
  }

  return {
    location,
    readOnly,
    import: writing(async (source, settings = {}) => {
      budgetOf(settings);
      const report = await storeRows(database, source, settings);
      if (settings.index !== false) await finder.index(settings);
      return settings.recover === false ? report : { ...report, recovery: await recoverRows(context, settings) };
    }),
    recover: writing((settings = {}) => recoverRows(context, settings)),
    index: writing((settings = {}) => finder.index(settings)),
    update: writing(async (id, changes) => toRow(await updateRow(database, id, changes))),
    remove: writing((ids) => removeRows(database, [ids].flat())),
    search: (query, settings = {}) => search(context, finder, query, settings),
    audit: (settings = {}) => audit(context, settings),
    duplicates: () => findDuplicates(database),
    stats: (settings = {}) => statsOf(database, settings.structures),
    worksheet: (query, settings = {}) => makeWorksheet(context, finder, query, settings),
    async nearest(embedding, limit = 10, by = "maths") {
      const near = await finder.recall(embedding, checkWhole("limit", limit, 1, MOST_HITS), by);
      const entries = await entriesBySlot(
        database,
        near.map(({ slot }) => slot),
      );
      return near.flatMap(({ slot, similarity }) => {
        const entry = entries.get(slot);
        return entry ? [{ row: toRow(entry) as Neighbour["row"], similarity }] : [];
      });
    },
    async get(id) {
      const entry = (await entriesById(database, [id])).get(id);
      return entry && toRow(entry);
    },
    async list({ offset = 0, limit = 100, contains } = {}) {
      const page = [checkWhole("limit", limit, 0), checkWhole("offset", offset, 0)];
      const values = [`%${storable(contains ?? "").replace(/[!%_]/g, "!$&")}%`];
      const where = "lower(text) LIKE lower($1) ESCAPE '!'";
      const rows = await readEntries(database, `WHERE ${where} ORDER BY place LIMIT $2 OFFSET $3`, [
        ...values,
        ...page,
      ]);
      return { total: await countEntries(database, contains ? { where, values } : {}), rows: rows.map(toRow) };
    },
    rows: () => every(toRow),
    async export(path, { format } = {}) {
      await checkNotBank(location, path);
      return writeRecords(path, every(toExported), { format });
    },
    exportBytes: (format) => encodeRecords(format, every(toExported)),
    async close() {
      await database.close();
      await (await loading?.catch(() => undefined))?.close();
    },
  };
}
