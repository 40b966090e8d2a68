import { loadSolver } from "../bank/load-solver.js";
import { type ProblemRecord, readRecords, writeRecords } from "../formats/index.js";
import { type SolvedRow, solveRows } from "../learn/solve-rows.js";
import { formatNumber, fromExact } from "../math/index.js";
import { usableThreads } from "../node/cores.js";
import type { FallbackOptions } from "../solver/fallback/index.js";
import type { Solution } from "../solver/solution.js";
import { describeRow } from "./describe-solution.js";
import { printJson, printLine, warn } from "./output.js";
import { type ReadFlags, readOptions } from "./read-options.js";
import type { SolverFlags } from "./solve.js";
import { openLanes } from "./solve-lanes.js";

export interface FileFlags extends ReadFlags {
  out?: string;
  json?: boolean;
}

function solverColumns(solution: Solution): Record<string, unknown> {
  const answers = solution.abstained ? [] : solution.parts.length > 0 ? solution.parts : [solution];
  return {
    "solver answer": answers.map(({ exact }) => formatNumber(fromExact(exact as string))).join("; "),
    "solver expression": answers.map(({ expression }) => expression).join("; "),
    "solver confidence": solution.abstained ? "" : Math.floor(solution.confidence * 1000) / 1000,
    "solver note": solution.reason ?? "",
  };
}

/** The row as it came, with the solver's result beside its own key. */
function withResult({ line, record = { text: "" }, result }: SolvedRow): ProblemRecord {
  const added = "error" in result ? { "solver note": `Line ${line}: ${result.error}` } : solverColumns(result);
  return { ...record, extra: { ...record.extra, ...added } };
}

async function deliverRows(rows: AsyncIterable<SolvedRow>, { out, json }: FileFlags): Promise<void> {
  if (out === undefined) {
    for await (const { line, result } of rows) await (json ? printJson(result) : printLine(describeRow(line, result)));
    return;
  }
  async function* records(): AsyncGenerator<ProblemRecord> {
    for await (const row of rows) {
      if (json) await printJson(row.result);
      else if ("error" in row.result) warn(describeRow(row.line, row.result));
      yield withResult(row);
    }
  }
  warn(`Wrote ${await writeRecords(out, records())} rows to ${out}.`);
}

export async function solveFile(file: string, flags: FileFlags & SolverFlags & FallbackOptions): Promise<void> {
  const { model, bank, method, minConfidence, device } = flags;
  // A problem for each thread beats all threads for one. A GPU and a language model are each asked from one place.
  const workers = flags.fallbackUrl || device === "cuda" ? 0 : usableThreads(flags.threads) - 1;
  const solver = await loadSolver(workers > 0 ? { ...flags, threads: 1 } : flags);
  const lanes = openLanes(solver, workers, { model, bank, method, minConfidence, threads: 1 });
  try {
    await deliverRows(solveRows(lanes, readRecords(file, readOptions(flags)), lanes.concurrency), flags);
  } finally {
    await lanes.close();
    await solver.close();
  }
}
