import { ReckonerError } from "../math/errors.js";
import type { Database } from "./database.js";
import { isPostgresUrl, isUrl, STARTER } from "./location.js";
import type { Bank, BankOptions } from "./types.js";

export type * from "./types.js";

// Each store's driver is loaded only when a bank needs it.
async function openDatabase(location: string, options: BankOptions): Promise<Database> {
  if (typeof location !== "string" || location.trim() === "")
    throw new ReckonerError("bad-input", "A bank's location is a file path or a postgres:// URL.");
  if (location === STARTER) return (await import("./starter.js")).openStarter();
  if (isPostgresUrl(location)) return (await import("./postgres.js")).openPostgres(location, options);
  if (isUrl(location) || /\bpassword\s*=/i.test(location))
    throw new ReckonerError("bad-input", "The only database address that a bank can have is a postgres:// URL.");
  return (await import("./sqlite.js")).openSqlite(location, options);
}

/**
 * Opens the bank at a file path or a `postgres://` URL, and makes it if it is new. With no location, or `starter`,
 * it is the read-only bank of problems that ships with the package.
 *
 * @example
 * const bank = await openBank("bank.db");
 * await bank.import("questions.xlsx");
 * await bank.search("6 pens cost $9. What do 10 cost?"); // [{ id, text, expression: "12 / 4 * 7", … }, …]
 */
export async function openBank(location: string = STARTER, options: BankOptions = {}): Promise<Bank> {
  const { createBank } = await import("./bank.js");
  return createBank(await openDatabase(location, options), options);
}
