import { readKey } from "../formats/keys.js";
import { evaluate, parseExpression, ReckonerError } from "../math/index.js";
import { workOut } from "../solver/key-check.js";
import { noSuchRow } from "./context.js";
import type { Database } from "./database.js";
import { type Content, type Entry, wordingOf } from "./entries.js";
import { revised } from "./merge.js";
import { deleteEntries, entriesById, saveEntries, storable } from "./store.js";
import type { RowChanges } from "./types.js";

const TYPES: Record<string, string[]> = {
  text: ["string"],
  expression: ["string", "null"],
  answer: ["string", "number", "null"],
  unit: ["string", "null"],
  tolerance: ["number", "null"],
};

function refuse(message: string): never {
  throw new ReckonerError("bad-input", message);
}

function checkChanges(changes: RowChanges): void {
  const given = Object.entries(changes ?? {}).filter(([, value]) => value !== undefined);
  const fields = Object.keys(TYPES).join(", ");
  if (given.length === 0) refuse(`Nothing was given to change. The fields are ${fields}.`);
  for (const [name, value] of given) {
    if (!Object.hasOwn(TYPES, name)) refuse(`"${name}" cannot be changed. The fields are ${fields}.`);
    if (!TYPES[name].includes(value === null ? "null" : typeof value))
      refuse(`${name} must be a ${TYPES[name].join(" or ")}.`);
  }
  if (changes.text?.trim() === "") refuse("The text cannot be empty.");
  if (!Number.isFinite(changes.tolerance ?? 0) || (changes.tolerance ?? 0) < 0) refuse("tolerance must be 0 or more.");
  if (typeof changes.expression === "string") evaluate(parseExpression(changes.expression));
}

/** In multiple choice, the right option follows the key. */
function withKey(record: Content, given: string | number | null): Content {
  const { answer: _answer, reason: _reason, writtenKey: _written, correctChoice: _letter, ...rest } = record;
  if (given === null) return { ...rest, reason: "There is no key." };
  const letter = record.choices && /^[A-Z]$/i.test(String(given)) ? String(given).toUpperCase() : undefined;
  const { answer, unit } = readKey(letter ? record.choices?.[letter.charCodeAt(0) - 65] : given);
  const value = workOut(answer)?.value ?? refuse(`The key "${String(given).slice(0, 40)}" is not one number.`);
  const right = record.choices?.findIndex((choice) => workOut(readKey(choice).answer)?.value.equals(value)) ?? -1;
  const correctChoice = letter ?? (right >= 0 ? String.fromCharCode(65 + right) : undefined);
  return { ...rest, answer, unit: unit ?? rest.unit, correctChoice };
}

function changed(old: Content, { answer, text = old.text, ...others }: RowChanges): Content {
  const given = Object.entries(others).filter(([, value]) => value !== undefined);
  const keyed = answer === undefined ? old : withKey(old, answer);
  const fields = Object.entries({ ...keyed, text: storable(text), ...Object.fromEntries(given) });
  return Object.fromEntries(fields.filter(([, value]) => (value ?? undefined) !== undefined)) as Content;
}

export async function updateRow(database: Database, id: string, changes: RowChanges): Promise<Entry> {
  checkChanges(changes);
  return database.write(async (sql) => {
    const old = (await entriesById(sql, [id])).get(id);
    if (!old) throw noSuchRow(id);
    const draft = { ...revised(old, changed(old.record, changes)), corrected: true };
    return (await saveEntries(sql, [{ draft, old }]))[0];
  });
}

/** A removal is a correction too, so the bank remembers enough to keep the row out of the next import. */
export function removeRows(database: Database, ids: string[]): Promise<number> {
  return database.write(async (sql) => {
    const entries = [...(await entriesById(sql, ids)).values()];
    await deleteEntries(sql, entries);
    await sql.insert(
      "reckoner_removed (id, wordings)",
      entries.map(({ id, record, earlier = [] }) => [id, [wordingOf(record), ...earlier].join(" ")]),
      "ON CONFLICT (id) DO UPDATE SET wordings = excluded.wordings",
    );
    return entries.length;
  });
}
