import { constants } from "node:fs";
import { access, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import Sqlite from "libsql";
import { formatOfName } from "../formats/detect.js";
import { fileError } from "../formats/source.js";
import { messageOf, ReckonerError } from "../math/errors.js";
import { type Database, type DatabaseOptions, queue, type Sql, type Value } from "./database.js";
import { type Installer, migrate, noBank } from "./schema.js";
import { sqliteVectors } from "./sqlite-vectors.js";

const IN_MEMORY = ":memory:";

/** "RKNR", in the file's header. */
const APPLICATION_ID = 0x524b4e52;
const SMALLEST_DATABASE = 512;
const PATIENCE_MS = 60_000;

function notABank(location: string): ReckonerError {
  return new ReckonerError("not-a-bank", `${location} is not a Reckoner bank. It was left as it is.`);
}

function explain(location: string, error: unknown): unknown {
  const code = /^SQLITE_[A-Z]+/.exec(String((error as { code?: string }).code))?.[0];
  if (!code) return error;
  if (code === "SQLITE_NOTADB") return notABank(location);
  const causes: Record<string, string> = {
    SQLITE_FULL: "the disk is full. What was saved before is whole",
    SQLITE_IOERR: "the disk refused, and may be full. What was saved before is whole",
    SQLITE_BUSY: `another program has kept it locked for ${PATIENCE_MS / 1000} seconds`,
    SQLITE_CORRUPT: "the file is damaged. Restore a copy, or import into a new bank",
    SQLITE_READONLY: "it is read-only",
  };
  const message = `Cannot use the bank ${location}: ${causes[code] ?? messageOf(error)}.`;
  return new ReckonerError("store", message, { cause: error });
}

/** SQLite's own wait would block the event loop, and with it a holder of the lock in this process. */
async function whenFree<T>(work: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!String((error as { code?: string }).code).startsWith("SQLITE_BUSY") || Date.now() > deadline) throw error;
      await setTimeout(2 + Math.random() * 10);
    }
  }
}

function statementsOf(connection: Sqlite.Database): Sql {
  const prepared = new Map<string, Sqlite.Statement>();
  function statement(sql: string): Sqlite.Statement {
    const found = prepared.get(sql) ?? connection.prepare(sql.replaceAll("$", "?"));
    prepared.set(sql, found);
    return found;
  }
  return {
    all: async <Row>(sql: string, values: Value[] = []) => statement(sql).raw().all(values) as Row[],
    async run(sql, values) {
      if (values) statement(sql).run(values);
      else connection.exec(sql);
    },
    async insert(into, rows, onConflict = "") {
      if (rows.length === 0) return;
      const insert = statement(`INSERT INTO ${into} VALUES (${rows[0].map(() => "?")}) ${onConflict}`);
      for (const row of rows) insert.run(row);
    },
    inList: (column) => `${column} IN (SELECT value FROM json_each($1))`,
  };
}

function connect(path: string, location: string, readOnly: boolean, scanLimit?: number): Database {
  let connection: Sqlite.Database;
  try {
    connection = new Sqlite(path);
  } catch (cause) {
    throw new ReckonerError("store", `Cannot open the bank ${location}: the file cannot be read or made.`, { cause });
  }
  const direct = statementsOf(connection);
  const inTurn = queue();
  const guarded = <T>(work: () => Promise<T>): Promise<T> =>
    inTurn(async () => {
      if (!connection.open) throw new ReckonerError("closed", `The bank ${location} is closed.`);
      return work().catch((error) => Promise.reject(explain(location, error)));
    });

  async function transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    // Every lock is taken here: a prepared write that meets a lock stays half run, and then no commit can succeed.
    await whenFree(() => connection.exec("BEGIN EXCLUSIVE"));
    try {
      const result = await work(direct);
      connection.exec("COMMIT");
      return result;
    } finally {
      if (connection.inTransaction) connection.exec("ROLLBACK");
    }
  }

  const database: Omit<Database, "vectors"> = {
    location,
    readOnly,
    inList: direct.inList,
    all: (sql, values) => guarded(() => whenFree(() => direct.all(sql, values))),
    run: (sql, values) => database.write((writer) => writer.run(sql, values)),
    insert: (into, rows, onConflict) => database.write((writer) => writer.insert(into, rows, onConflict)),
    async write(work) {
      const result = await guarded(() => transaction(work));
      // Lets requests and signals in between the batches of a long job.
      await setImmediate();
      return result;
    },
    close: () =>
      inTurn(async () => {
        if (connection.open) connection.close();
      }),
  };
  return { ...database, vectors: sqliteVectors(database, path === IN_MEMORY ? undefined : `${path}.index`, scanLimit) };
}

function installerFor(location: string): Installer {
  return {
    async exists(sql) {
      const [[id, tables]] = await sql.all<[number, number]>(
        "SELECT (SELECT * FROM pragma_application_id), (SELECT count(*) FROM sqlite_schema)",
      );
      if (id !== APPLICATION_ID && (id !== 0 || tables > 0)) throw notABank(location);
      return id === APPLICATION_ID;
    },
    install: (sql) => sql.run(`PRAGMA application_id = ${APPLICATION_ID}`),
  };
}

async function isWritable(path: string): Promise<boolean> {
  const checks = await Promise.allSettled([path, dirname(path)].map((each) => access(each, constants.W_OK)));
  return checks.every(({ status }) => status === "fulfilled");
}

async function checkNewPath(location: string): Promise<void> {
  if (formatOfName(location)) {
    const advice = "Name the bank first, such as bank.db, and then the files.";
    throw new ReckonerError("usage", `${location} is named like a file of problems, not a bank. ${advice}`);
  }
  await access(dirname(resolve(location)), constants.W_OK).catch((error) =>
    Promise.reject(fileError("write", location, error)),
  );
}

export async function openInMemory(location: string, scanLimit?: number): Promise<Database> {
  const database = connect(IN_MEMORY, location, false, scanLimit);
  await migrate(database, installerFor(location), true);
  return database;
}

/** The journal is SQLite's rollback one, so that a bank at rest is one file that can be copied or made read-only. */
export async function openSqlite(location: string, options: DatabaseOptions = {}): Promise<Database> {
  if (location === IN_MEMORY) return openInMemory(location, options.scanLimit);
  const path = resolve(location);
  const create = options.create !== false && !options.readOnly;
  const file = await stat(path).catch((error) =>
    error.code === "ENOENT" ? undefined : Promise.reject(fileError("read", location, error)),
  );
  if (!file && !create) throw noBank(location);
  if (!file) await checkNewPath(location);
  // SQLite would take a file of one byte for an empty one.
  else if (!file.isFile() || (file.size > 0 && file.size < SMALLEST_DATABASE)) throw notABank(location);
  else if (file.size === 0 && formatOfName(location)) throw notABank(location);

  const readOnly = options.readOnly || (file !== undefined && !(await isWritable(path)));
  const database = connect(path, location, readOnly, options.scanLimit);
  try {
    await migrate(database, installerFor(location), create);
    return database;
  } catch (error) {
    await database.close();
    if (!(error instanceof ReckonerError) || error.code !== "no-bank") throw error;
    // An import that was killed before its first commit leaves an empty file, which is an empty bank.
    return { ...(await openInMemory(location)), readOnly: true };
  }
}
