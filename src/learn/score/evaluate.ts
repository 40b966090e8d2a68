// Measures a solver through its public interface, so that the figures are those that a user gets.
import { type ReadOptions, writeRows } from "../../formats/index.js";
import { ReckonerError } from "../../math/errors.js";
import type { Solver } from "../../solver/solver.js";
import { type Case, markTwin, readCases, type Selection, twinKeysOf } from "./cases.js";
import { judge, type Marks } from "./judge.js";
import { createTally, type Result } from "./report.js";

export interface EvaluateOptions extends Selection, ReadOptions {
  /** A file to write each row's prediction to. */
  predictions?: string;
  onRow?: (source: string, rows: number) => void;
}

const COLUMNS = ["source", "id", "text", "expression", "answer", "prediction", "predictedAnswer", "confidence"];

async function predict(solver: Solver, row: Case): Promise<Case> {
  const problem = { id: row.id, text: row.text ?? "", hasFigure: row.hasFigure };
  try {
    const usual = await solver.solve(problem);
    // A declined problem still lists its best reading, unless it was declined on sight or in one of its parts.
    const unread = usual.abstained && usual.alternatives.length === 0 && usual.reasonCode !== "no-reading";
    const { alternatives, confidence } = unread ? await solver.solve(problem, { minConfidence: 0 }) : usual;
    const [prediction, predictedAnswer] = [alternatives[0]?.expression, alternatives[0]?.exact];
    const error = prediction === undefined ? (usual.reason ?? undefined) : undefined;
    return { ...row, prediction, predictedAnswer, confidence, abstained: usual.abstained, error };
  } catch (error) {
    // A problem past a limit is wrong. A model that cannot load is no fault of the row's.
    if (!(error instanceof ReckonerError) || error.code.endsWith("-model")) throw error;
    return { ...row, confidence: 0, abstained: true, error: error.message };
  }
}

export function marksOf(row: Case): Marks | undefined {
  return row.setAside || row.unanswerable ? undefined : judge(row);
}

export async function evaluateFiles(solver: Solver, files: string[], options: EvaluateOptions = {}): Promise<Result[]> {
  const { predictions, limit = Infinity, onWarning, onRow } = options;
  const twins = await twinKeysOf(options.withoutTwinsOf);
  const results: Result[] = [];

  async function* solved(): AsyncGenerator<object> {
    for (const source of new Set(files)) {
      const tally = createTally(source, false);
      let taken = 0;
      for await (const read of readCases(source, options)) {
        const chosen = markTwin(read, twins);
        const row = chosen.setAside ? chosen : await predict(solver, chosen);
        const marks = marksOf(row);
        tally.add(row, marks);
        if (row.setAside === "unreadable") onWarning?.(`${source}, ${row.id}: ${row.error}`);
        yield { ...row, right: marks?.right, sameTree: marks?.trees?.sameTree, iou: marks?.trees?.iou };
        if (row.setAside === "twin") continue;
        taken++;
        onRow?.(source, taken);
        if (taken >= limit) break;
      }
      results.push(tally.result());
    }
  }

  if (predictions) await writeRows(predictions, solved(), { columns: COLUMNS });
  else for await (const _ of solved());
  return results;
}
