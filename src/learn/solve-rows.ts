import { Readable } from "node:stream";
import type { ProblemRecord, RecordRow } from "../formats/index.js";
import { ReckonerError } from "../math/errors.js";
import type { Solution } from "../solver/solution.js";
import type { Solver } from "../solver/solver.js";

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

type RowSolver = Pick<Solver, "solve">;

async function solveRow(solver: RowSolver, row: RecordRow): Promise<SolvedRow> {
  const { line } = row;
  if ("error" in row) return { line, result: { id: row.id ?? null, line, error: row.error } };
  const { record } = row;
  const result = await solver.solve(record).catch((error): RowFailure => {
    // A model that cannot load is no fault of the row's.
    if (!(error instanceof ReckonerError) || error.code.endsWith("-model")) throw error;
    return { id: record.id ?? null, line, error: error.message };
  });
  return { line, record, result };
}

/** Gives a file's results in its order. A bad row gets an `error`, and never stops the others. */
export async function* solveRows(
  solver: RowSolver,
  rows: AsyncIterable<RecordRow>,
  concurrency = 1,
): AsyncGenerator<SolvedRow> {
  // A stream drops what it holds when its source fails, so a fault waits for the rows before it.
  let fault: { error: unknown } | undefined;
  async function* readable(): AsyncGenerator<RecordRow> {
    try {
      yield* rows;
    } catch (error) {
      fault = { error };
    }
  }
  yield* Readable.from(readable()).map((row) => solveRow(solver, row), { concurrency });
  if (fault) throw fault.error;
}
