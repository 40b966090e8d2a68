import pg from "pg";
import { messageOf, ReckonerError } from "../math/errors.js";
import {
  type Database,
  type DatabaseOptions,
  type Sql,
  type Value,
  type VectorKind,
  type VectorSearch,
  type VectorSet,
  vectorTable,
} from "./database.js";
import { type Installer, migrate } from "./schema.js";

const SCAN_LIMIT = 10_000;
const CONNECT_MS = 10_000;
const MOST_PARAMETERS = 30_000;
/** pgvector's bounds on the breadth of a search. */
const BREADTH = { least: 160, most: 1000 };
const NO_PGVECTOR = "A PostgreSQL bank needs the pgvector extension, 0.7 or later";

interface Address {
  connectionString: string;
  /** Safe to show. */
  location: string;
  /** Starts the names of this bank's tables. */
  prefix: string;
  secrets: string[];
}

function addressOf(written: string): Address {
  // Parsers differ on where a password with a raw @, / or # ends, and the rest would be shown as a host or a path.
  const url = /^\w+:\/\/(?:[^/?#]*@)?[^@]*$/.test(written) && URL.canParse(written) ? new URL(written) : undefined;
  if (!url) {
    const form = "postgres://USER:PASSWORD@HOST:PORT/DATABASE, with any @, /, ? or # in the password percent-encoded";
    throw new ReckonerError("usage", `The database URL is not valid. Write it as ${form}.`);
  }
  const name = url.searchParams.get("bank");
  if (name !== null && !/^[a-z][a-z\d]{0,19}$/.test(name))
    throw new ReckonerError("usage", "A bank's name in a URL is up to 20 lower-case letters and digits.");
  const secrets = [url.password, new URLSearchParams(`p=${url.password}`).get("p"), url.searchParams.get("password")];
  return {
    connectionString: written,
    location: `postgres://${url.username && `${url.username}@`}${url.host}${url.pathname}${name ? `?bank=${name}` : ""}`,
    prefix: name ? `reckoner_${name}__` : "reckoner_",
    secrets: secrets.filter((secret): secret is string => Boolean(secret)),
  };
}

/** The driver's error is not kept as the cause, since it may hold the URL. */
function explain({ location, secrets }: Address, error: unknown): ReckonerError {
  const first = error instanceof AggregateError ? error.errors[0] : error;
  const cause = secrets.reduce((message, secret) => message.replaceAll(secret, "***"), messageOf(first));
  return new ReckonerError("store", `Cannot use the bank ${location}: ${cause}.`);
}

const types = {
  getTypeParser: (id: number) => (id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id)),
} as pg.CustomTypesConfig;

function statementsOf(client: pg.Pool | pg.PoolClient, address: Address): Sql {
  async function all<Row>(sql: string, values?: Value[]): Promise<Row[]> {
    const text = sql.replaceAll("reckoner_", address.prefix);
    const results = await client
      .query({ text, values, rowMode: "array", types })
      .catch((error) => Promise.reject(explain(address, error)));
    return [results].flat().at(-1)?.rows as Row[];
  }
  return {
    all,
    async run(sql, values) {
      await all(sql, values);
    },
    async insert(into, rows, onConflict = "") {
      const width = rows[0]?.length ?? 1;
      const step = Math.floor(MOST_PARAMETERS / width);
      for (let from = 0; from < rows.length; from += step) {
        const part = rows.slice(from, from + step);
        const marks = part.map((row, at) => `(${row.map((_, column) => `$${at * width + column + 1}`)})`);
        await all(`INSERT INTO ${into} VALUES ${marks} ${onConflict}`, part.flat());
      }
    },
    inList: (column, type) => `${column} = ANY (ARRAY (SELECT json_array_elements_text($1)::${type}))`,
  };
}

const INSTALLER: Installer = {
  // Unlike a look-up by name, this sees a table that another connection made while we waited for the lock.
  exists: async (sql) =>
    (await sql.all("SELECT 1 FROM pg_class WHERE relname = 'reckoner_bank' AND pg_table_is_visible(oid)")).length > 0,
  async install(sql) {
    try {
      await sql.run("SELECT pg_advisory_xact_lock(hashtext('pgvector'))");
      await sql.run("CREATE EXTENSION IF NOT EXISTS vector");
      await sql.run("SELECT '[1]'::halfvec");
    } catch (error) {
      throw new ReckonerError("store", `${messageOf(error)} ${NO_PGVECTOR}: run CREATE EXTENSION vector as its owner.`);
    }
  },
};

function encode(vector: Float32Array): string {
  // Whole numbers print several times faster than fractions.
  let text = "";
  for (const value of vector) text += `,${Math.round(value * 1e6)}e-6`;
  return `[${text.slice(1)}]`;
}

function postgresVectors(database: Omit<Database, "vectors">, scanLimit: number): VectorSearch {
  /** For each set and kind, the slot up to which no graph was needed. */
  const checked = new Map<string, number>();

  async function prepare(set: VectorSet, kind: VectorKind): Promise<void> {
    const table = vectorTable(set);
    const graph = `${table}_${kind}`;
    if (database.readOnly || set.through <= (checked.get(graph) ?? scanLimit)) return;
    const [[built, count]] = await database.all<[boolean, number]>(
      `SELECT to_regclass('${graph}') IS NOT NULL, count(*) FROM (SELECT 1 FROM ${table} LIMIT ${scanLimit + 1}) AS few`,
    );
    // Once made, PostgreSQL keeps it up. Making it after the first large import is many times quicker than before.
    if (!built && count > scanLimit) {
      await database.run(
        `SELECT pg_advisory_xact_lock(hashtext('${graph}'));
         SET LOCAL maintenance_work_mem = '256MB';
         SET LOCAL max_parallel_maintenance_workers = 0;
         CREATE INDEX IF NOT EXISTS ${graph} ON ${table} USING hnsw (${kind} halfvec_ip_ops);
         ANALYZE ${table}, reckoner_problems`,
      );
    }
    checked.set(graph, built || count > scanLimit ? Number.POSITIVE_INFINITY : set.through + scanLimit - count);
  }

  return {
    // Half precision keeps both vectors of a row on its own page.
    columnType: (dimensions) => `halfvec(${dimensions})`,
    encode,
    prepare,
    async nearest(set, kind, vector, count) {
      await prepare(set, kind);
      const rows = await database.all<[number]>(
        `SET LOCAL hnsw.ef_search = ${Math.min(BREADTH.most, Math.max(BREADTH.least, count))};
         SELECT slot FROM ${vectorTable(set)} ORDER BY ${kind} <#> '${encode(vector)}' LIMIT ${count}`,
      );
      return rows.flat();
    },
    async compare(set, kind, vector, slots) {
      const rows = await database.all<[number, string | null, number, number]>(
        `SELECT slot, shape, trust, (SELECT -(${kind} <#> $2::halfvec) FROM ${vectorTable(set)} WHERE slot = p.slot)
         FROM reckoner_problems p WHERE ${database.inList("slot", "integer")}`,
        [JSON.stringify(slots), encode(vector)],
      );
      return rows.flatMap(([slot, shape, trust, similarity]) =>
        similarity === null ? [] : [{ slot, shape, trust, similarity }],
      );
    },
  };
}

export async function openPostgres(url: string, options: DatabaseOptions = {}): Promise<Database> {
  const address = addressOf(url);
  const { connectionString, location } = address;
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: CONNECT_MS, allowExitOnIdle: true });
  // A lost connection fails the query that needs it. Unheard, it would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

  const plain: Omit<Database, "vectors"> = {
    ...statementsOf(pool, address),
    location,
    readOnly: options.readOnly ?? false,
    async write(work) {
      const client = await (async () => pool.connect())().catch((error) => Promise.reject(explain(address, error)));
      const sql = statementsOf(client, address);
      try {
        // Writers take turns for one batch each, so slots are committed in their order.
        await sql.run("BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(hashtext('reckoner_bank'))");
        const result = await work(sql);
        await sql.run("COMMIT");
        client.release();
        return result;
      } catch (error) {
        // Ending the connection rolls back, whatever state it is in.
        client.release(true);
        throw error;
      }
    },
    close: async () => (pool.ending ? undefined : pool.end()),
  };
  const database = { ...plain, vectors: postgresVectors(plain, options.scanLimit ?? SCAN_LIMIT) };
  try {
    await migrate(database, INSTALLER, options.create !== false);
    return database;
  } catch (error) {
    await database.close();
    throw error instanceof ReckonerError ? error : explain(address, error);
  }
}
