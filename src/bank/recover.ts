import { type Context, checkWhole, stepper } from "./context.js";
import { type Recovered, SURE, versionOf } from "./entries.js";
import { recoverExpression, USUAL_BUDGET } from "./recover-row.js";
import {
  type Change,
  countEntries,
  entriesBySlot,
  languagesOf,
  pagesOf,
  type Selection,
  saveEntries,
} from "./store.js";
import type { RecoverOptions, RecoveryReport } from "./types.js";

/** About a second of work, which is all that a crash loses. */
const BATCH = 40;

export function budgetOf({ budget = USUAL_BUDGET }: RecoverOptions): number {
  return checkWhole("budget", budget, 0, 10_000_000);
}

/** A row with no sure expression is tried again only with another model or a larger budget. */
export async function recoverRows(context: Context, options: RecoverOptions): Promise<RecoveryReport> {
  const { database } = context;
  const budget = budgetOf(options);
  const report: RecoveryReport = { tried: 0, sure: 0, doubtful: 0, missed: 0 };
  const where = "wants_expression = 1 AND language = $1 AND (tried_model <> $2 OR tried_budget < $3)";
  const jobs: { model: string; rows: Selection }[] = [];
  let total = 0;
  for (const language of await languagesOf(database)) {
    const model = await (await context.solver()).modelId(language);
    if (model === undefined) continue;
    const rows: Selection = { where, values: [language, model, budget], order: "slot", size: BATCH };
    jobs.push({ model, rows });
    total += await countEntries(database, rows);
  }

  const step = stepper("recover", total, options);
  for (const { model, rows } of jobs) {
    for await (const page of pagesOf(database, rows)) {
      const found: (Recovered | undefined)[] = [];
      for (const { record, recovered: before } of page) {
        const recovered = (await recoverExpression(await context.solver(), record, budget)) ?? before;
        found.push(recovered);
        report.tried++;
        report[!recovered ? "missed" : recovered.confidence >= SURE ? "sure" : "doubtful"]++;
      }
      await database.write(async (sql) => {
        const current = await entriesBySlot(
          sql,
          page.map(({ slot }) => slot),
        );
        const changes = page.flatMap(({ slot, record }, at): Change[] => {
          const old = current.get(slot);
          // Someone may have corrected the row in the meantime.
          if (!old || versionOf(old.record) !== versionOf(record)) return [];
          return [{ old, draft: { ...old, recovered: found[at], tried: { model, budget } } }];
        });
        await saveEntries(sql, changes);
      });
      step(page.length);
    }
  }
  return report;
}
