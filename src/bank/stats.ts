import { parseExpression } from "../math/index.js";
import { checkWhole } from "./context.js";
import type { Sql } from "./database.js";
import { SURE } from "./entries.js";
import { inLetters } from "./shape.js";
import { allEntries, entriesBySlot } from "./store.js";
import type { BankStats, StructureCount } from "./types.js";

/** Structures are counted over the expressions that can be relied on. */
export async function statsOf(sql: Sql, listed = 20): Promise<BankStats> {
  checkWhole("structures", listed, 0);
  const totals = {
    count: 0,
    languages: { en: 0, zh: 0, other: 0 },
    withKey: 0,
    expressions: { given: 0, recovered: 0, doubtful: 0, none: 0 },
  };
  for await (const { language, record, recovered } of allEntries(sql)) {
    totals.count++;
    totals.languages[language]++;
    if (record.answer !== undefined) totals.withKey++;
    if (recovered) totals.expressions[recovered.confidence >= SURE ? "recovered" : "doubtful"]++;
    else totals.expressions[record.expression === undefined ? "none" : "given"]++;
  }
  const shapes = await sql.all<[count: number, example: number]>(
    `SELECT count(*), min(slot) FROM reckoner_problems WHERE shape IS NOT NULL AND trust >= ${SURE}
     GROUP BY shape ORDER BY 1 DESC, 2`,
  );
  const top = shapes.slice(0, listed);
  const examples = await entriesBySlot(
    sql,
    top.map(([, slot]) => slot),
  );
  const structures = top.flatMap(([count, slot]): StructureCount[] => {
    const entry = examples.get(slot);
    const expression = entry?.record.expression ?? entry?.recovered?.expression;
    if (!entry || expression === undefined) return [];
    const { text } = entry.record;
    return [
      { structure: inLetters(parseExpression(expression), text), count, example: { id: entry.id, text, expression } },
    ];
  });
  return { ...totals, distinctStructures: shapes.length, structures };
}
