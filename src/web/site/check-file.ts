import { writeCsv } from "../../formats/csv.js";
import type { Place, RecordRow } from "../../formats/types.js";
import { checkKey, type KeyCheck } from "../../solver/key-check.js";
import type { Solver } from "../../solver/solver.js";
import type { Work } from "../hooks.js";
import type { FileOptions } from "../views/file-drop.js";
import { readFile } from "./read-file.js";

export type CheckedRow = Place & KeyCheck & { id?: string; text: string };

export interface FileReport {
  name: string;
  /** In the file's order. */
  rows: CheckedRow[];
  failed: (Place & { message: string })[];
  warnings: string[];
  stopped: boolean;
  /** Every row, for a spreadsheet. */
  csv: Blob;
}

const COLUMNS = ["line", "sheet", "id", "status", "key", "answer", "expression", "confidence", "reason", "text"];
const PAUSE_EVERY_MS = 100;

async function csvOf({ rows, failed }: Pick<FileReport, "rows" | "failed">): Promise<Blob> {
  async function* batches(): AsyncGenerator<unknown[][]> {
    yield rows.map(({ line, part, id, status, key, answer, expression, confidence, reason, text }) => {
      return [line, part, id, status, key, answer, expression, Math.round(confidence * 1000) / 1000, reason, text];
    });
    yield failed.map(({ line, part, message }) => [line, part, "", "unreadable", "", "", "", "", message, ""]);
  }
  const pieces: BlobPart[] = [];
  for await (const piece of writeCsv({ columns: COLUMNS, rows: batches() }, ",", true)) pieces.push(piece as BlobPart);
  return new Blob(pieces, { type: "text/csv" });
}

/** When it is stopped, it reports on the rows checked so far. */
export async function checkFile(
  file: File,
  options: FileOptions,
  solverFor: (text: string) => Promise<Solver>,
  { signal, onProgress }: Work,
): Promise<FileReport> {
  const report: Omit<FileReport, "csv" | "stopped"> = { name: file.name, rows: [], failed: [], warnings: [] };
  let paused = 0;
  /** A worker hears of a stop only between tasks, and this work would be one long task. */
  async function pause(count: Parameters<Work["onProgress"]>[0]): Promise<void> {
    if (performance.now() - paused < PAUSE_EVERY_MS) return;
    onProgress(count);
    await new Promise((resolve) => setTimeout(resolve));
    paused = performance.now();
  }

  const bytes = new Uint8Array(await file.arrayBuffer());
  const read: RecordRow[] = [];
  for await (const row of readFile(file.name, bytes, { ...options, onWarning: (text) => report.warnings.push(text) })) {
    await pause({ stage: "store", done: read.push(row) });
    if (signal.aborted) break;
  }
  for (const [done, row] of read.entries()) {
    await pause({ stage: "audit", done, total: read.length });
    if (signal.aborted) break;
    const { line, part } = row;
    if ("error" in row) report.failed.push({ line, part, message: row.error });
    else {
      const { id, text } = row.record;
      report.rows.push({ line, part, id, text, ...(await checkKey(await solverFor(text), row.record)) });
    }
  }
  return { ...report, stopped: signal.aborted, csv: await csvOf(report) };
}
