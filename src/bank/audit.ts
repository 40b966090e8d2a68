import { judgeKey, type KeyCheck, type Opinion, opinionOf } from "../solver/key-check.js";
import { type Context, stepper } from "./context.js";
import type { Value } from "./database.js";
import type { Entry } from "./entries.js";
import { countEntries, pagesOf } from "./store.js";
import type { AuditOptions, AuditReport, AuditRow } from "./types.js";

const BATCH = 100;
const ORDER: KeyCheck["status"][] = ["suspect", "unchecked", "confirmed"];

/**
 * The solver sees the text alone, and a recovered expression is no part of `record`, so neither can echo the key.
 * Opinions are kept, which makes the next audit quick.
 */
export async function checkEntries(context: Context, entries: Entry[]): Promise<KeyCheck[]> {
  const { database } = context;
  const rows = await database.all<[number, string, string]>(
    `SELECT slot, model, data FROM reckoner_opinions WHERE ${database.inList("slot", "integer")}`,
    [JSON.stringify(entries.map(({ slot }) => slot))],
  );
  const known = new Map(rows.map(([slot, model, data]) => [`${slot} ${model}`, data]));
  const fresh: Value[][] = [];

  async function opinionOn({ slot, language, record }: Entry): Promise<Opinion> {
    const solver = await context.solver();
    const model = (language !== "other" && (await solver.modelId(language))) || "";
    const kept = known.get(`${slot} ${model}`);
    if (kept) return JSON.parse(kept);
    const opinion = await opinionOf(solver, record);
    fresh.push([slot, model, JSON.stringify(opinion)]);
    return opinion;
  }

  const checks: KeyCheck[] = [];
  for (const entry of entries)
    checks.push(judgeKey(entry.record, entry.record.answer === undefined ? undefined : await opinionOn(entry)));
  if (fresh.length > 0 && !database.readOnly) {
    const replace = "ON CONFLICT (slot) DO UPDATE SET model = excluded.model, data = excluded.data";
    await database.write((sql) => sql.insert("reckoner_opinions (slot, model, data)", fresh, replace));
  }
  return checks;
}

export async function audit(context: Context, options: AuditOptions): Promise<AuditReport> {
  const counts = { suspect: 0, confirmed: 0, unchecked: 0 };
  const rows: AuditRow[] = [];
  const step = stepper("audit", await countEntries(context.database), options);
  for await (const page of pagesOf(context.database, { size: BATCH })) {
    for (const [at, check] of (await checkEntries(context, page)).entries()) {
      const { id, record, source = null } = page[at];
      counts[check.status]++;
      if (options.all || check.status === "suspect") rows.push({ id, ...check, text: record.text, source });
    }
    step(page.length);
  }
  rows.sort((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status) || b.confidence - a.confidence);
  return { ...counts, rows };
}

/** An audit's row with flat cells, for a spreadsheet. */
export function toAuditCells({ id, status, confidence, steps, source, ...row }: AuditRow): object {
  const { key, answer, expression, reason, text } = row;
  const place = { file: source?.file, sheet: source?.part, line: source?.line };
  const sureness = Math.round(confidence * 1000) / 1000;
  return {
    id,
    status,
    key,
    answer,
    expression,
    confidence: sureness,
    reason,
    working: steps.join("; "),
    text,
    ...place,
  };
}
