import { readChoices } from "./choices.js";
import type { Mapping } from "./columns.js";
import { readTolerance } from "./keys.js";
import { type DecimalMark, dateWarning, fractionsOfDate, withDecimalPoints } from "./spreadsheet-habits.js";
import { isBlank } from "./table.js";
import type { Fields } from "./types.js";

const TEXT_FIELDS = ["id", "pupil", "key", "response", "problem"];

/** A row of a grading file under our names. A table's cells become text, mended where a spreadsheet changed them. */
export function toGradingFields(
  row: Fields,
  mapping: Mapping,
  fromTable: boolean,
  decimal: DecimalMark,
): { fields: Fields } | { id?: string; error: string } {
  const [choices, choiceColumns = []] = readChoices(row, mapping, true) ?? [];
  const renamed = new Map([...TEXT_FIELDS, "tolerance"].map((field) => [mapping[field], field]));
  const taken = new Set([...renamed].flatMap(([column, field]) => (column === undefined ? [] : field)));
  const fields: Fields = Object.fromEntries(
    Object.entries(row)
      .filter(([name]) => !choiceColumns.includes(name))
      .map(([name, value]) => [renamed.get(name) ?? (taken.has(name) ? `extra.${name}` : name), value]),
  );
  if (choices) fields.choices = choices;
  if (!fromTable) return { fields };
  for (const field of TEXT_FIELDS) if (field in fields) fields[field] = String(fields[field]).trim();
  for (const field of ["id", "pupil", "problem", "tolerance", "choices"])
    if (isBlank(fields[field])) delete fields[field];
  const place = fields.id === undefined ? {} : { id: String(fields.id) };
  for (const field of ["key", "response"]) {
    const written = String(fields[field] ?? "");
    // Left alone, 2026-01-02 would be marked as a subtraction.
    const fractions = fractionsOfDate(written);
    if (fractions) return { ...place, error: dateWarning(field, written, fractions) };
    const readings = withDecimalPoints(written, decimal === "either" || decimal === "," ? decimal : ".");
    if (readings.length > 1) {
      return {
        ...place,
        error: `The ${field} ${written} may be ${readings.join(" or ")}. Say which decimal mark the file uses.`,
      };
    }
    if (written) fields[field] = readings[0];
  }
  if ("tolerance" in fields) fields.tolerance = readTolerance(fields.tolerance, String(fields.key)) ?? fields.tolerance;
  return { fields };
}
