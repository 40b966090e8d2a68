import { ReckonerError } from "../math/errors.js";
import type { Database, Sql } from "./database.js";

/**
 * Each list takes a bank to the next version. Released ones never change.
 *
 * A row's `slot` names one wording of it: a new text gets a new, higher slot, and none is used twice. Vectors and the
 * solver's opinions hang on slots, so they are never stale, and "not yet embedded" is "past the last slot embedded".
 */
const MIGRATIONS: string[][] = [
  [
    "CREATE TABLE reckoner_bank (version integer NOT NULL, last_slot integer NOT NULL, revision bigint NOT NULL)",
    "INSERT INTO reckoner_bank VALUES (0, 0, 0)",
    `CREATE TABLE reckoner_problems (
      place integer PRIMARY KEY,
      slot integer NOT NULL UNIQUE,
      id text NOT NULL UNIQUE,
      language text NOT NULL,
      shape text,
      trust double precision NOT NULL,
      wants_expression integer NOT NULL,
      tried_model text NOT NULL,
      tried_budget integer NOT NULL,
      text text NOT NULL,
      data text NOT NULL)`,
    "CREATE INDEX reckoner_by_language ON reckoner_problems (language, slot)",
    "CREATE INDEX reckoner_by_shape ON reckoner_problems (shape, language, trust DESC, slot)",
    "CREATE INDEX reckoner_to_recover ON reckoner_problems (language, slot) WHERE wants_expression = 1",
    "CREATE TABLE reckoner_removed (id text PRIMARY KEY, wordings text NOT NULL)",
    "CREATE TABLE reckoner_opinions (slot integer PRIMARY KEY, model text NOT NULL, data text NOT NULL)",
    `CREATE TABLE reckoner_vector_sets (
      id integer PRIMARY KEY, language text NOT NULL, model text NOT NULL, through integer NOT NULL,
      UNIQUE (language, model))`,
    `CREATE TABLE reckoner_graphs (
      vector_set integer, kind text, through integer NOT NULL, checksum text NOT NULL,
      PRIMARY KEY (vector_set, kind))`,
  ],
];

export interface Installer {
  /** Whether the bank's tables are there. It throws for a database that is something else's. */
  exists(sql: Sql): Promise<boolean>;
  /** What this store needs before the first tables. */
  install(sql: Sql): Promise<void>;
}

export function noBank(location: string): ReckonerError {
  return new ReckonerError("no-bank", `There is no bank at ${location}. Importing a file makes one.`);
}

/** Makes the tables or brings them up to date, in one transaction. */
export async function migrate(database: Database, installer: Installer, create: boolean): Promise<void> {
  async function versionOf(sql: Sql): Promise<number> {
    if (!(await installer.exists(sql))) return 0;
    const [[version]] = await sql.all<[number]>("SELECT version FROM reckoner_bank");
    if (version <= MIGRATIONS.length) return version;
    const cause = `has format ${version}, and this release reads up to ${MIGRATIONS.length}`;
    throw new ReckonerError("newer-bank", `The bank ${database.location} ${cause}. Upgrade Reckoner.`);
  }

  const found = await versionOf(database);
  if (found === MIGRATIONS.length) return;
  if (found === 0 && (!create || database.readOnly)) throw noBank(database.location);
  await database.write(async (sql) => {
    // Another process may have got there first.
    const version = await versionOf(sql);
    if (version === 0) await installer.install(sql);
    for (const statement of MIGRATIONS.slice(version).flat()) await sql.run(statement);
    await sql.run("UPDATE reckoner_bank SET version = $1", [MIGRATIONS.length]);
  });
}
