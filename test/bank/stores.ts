import { randomBytes } from "node:crypto";
import { join } from "node:path";
import pg from "pg";
import { afterAll, afterEach } from "vitest";
import { createBank } from "../../src/bank/bank.js";
import type { Bank, BankOptions } from "../../src/bank/index.js";
import { openPostgres } from "../../src/bank/postgres.js";
import { openSqlite } from "../../src/bank/sqlite.js";
import { temporaryFolder } from "../support/cli.js";
import { ruleSolver } from "./fixtures.js";

const POSTGRES = process.env.RECKONER_TEST_POSTGRES;

/** SQLite, and PostgreSQL when a URL is given. Call it at the top of a test file. */
export function testStores() {
  const folder = temporaryFolder();
  const run = `t${randomBytes(4).toString("hex")}`;
  const opened: Bank[] = [];
  let count = 0;
  afterEach(() => Promise.all(opened.splice(0).map((bank) => bank.close())));
  afterAll(async () => {
    if (!POSTGRES) return;
    const client = new pg.Client(POSTGRES);
    await client.connect();
    const { rows } = await client.query("SELECT tablename FROM pg_tables WHERE tablename LIKE $1", [
      `reckoner_${run}%`,
    ]);
    for (const { tablename } of rows) await client.query(`DROP TABLE ${tablename}`);
    await client.end();
  });

  const store = (name: string, connect: typeof openSqlite, fresh: () => string) => ({
    name,
    folder,
    connect,
    fresh,
    async open(location = fresh(), options: BankOptions & { scanLimit?: number } = {}) {
      const bank = createBank(await connect(location, options), { solver: ruleSolver().solver, ...options });
      opened.push(bank);
      return bank;
    },
  });
  const url = () => `${POSTGRES}${POSTGRES?.includes("?") ? "&" : "?"}bank=${run}n${count++}`;
  return [
    store("SQLite", openSqlite, () => join(folder, `${count++}.db`)),
    ...(POSTGRES ? [store("PostgreSQL", openPostgres, url)] : []),
  ];
}
