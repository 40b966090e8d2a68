import type { ProblemRecord, RecordRow } from "../formats/index.js";
import { ReckonerError } from "../math/errors.js";
import type { Solution } from "../solver/solution.js";
import type { SolveOptions, Solver } from "../solver/solver.js";

export interface RowFailure {
  id: string | null;
  line: number;
  error: string;
}

export interface SolvedRow {
  line: number;
  /** Missing when the row could not be read. */
  record?: ProblemRecord;
  result: Solution | RowFailure;
}

/** Solves a file's rows in order. A bad row gets an `error`, and never stops the others. */
export async function* solveRows(
  solver: Solver,
  rows: AsyncIterable<RecordRow>,
  options: SolveOptions = {},
): AsyncGenerator<SolvedRow> {
  for await (const row of rows) {
    const { line } = row;
    if ("error" in row) {
      yield { line, result: { id: row.id ?? null, line, error: row.error } };
      continue;
    }
    const { record } = row;
    const result = await solver.solve(record, options).catch((error): RowFailure => {
      // A model that cannot load is no fault of the row's.
      if (!(error instanceof ReckonerError) || error.code.endsWith("-model")) throw error;
      return { id: record.id ?? null, line, error: error.message };
    });
    yield { line, record, result };
  }
}
