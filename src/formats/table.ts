import { isHeader, mapColumns, missingHeader } from "./columns.js";
import type { RowError, RowOptions, SourceRow } from "./types.js";

export type Cells = { line: number; cells: unknown[] } | RowError;

/** How many rows of titles and notes may stand above the header. */
export const TITLE_ROWS = 30;

export function isBlank(cell: unknown): boolean {
  return cell === undefined || cell === null || (typeof cell === "string" && cell.trim() === "");
}

const labelsOf = (cells: unknown[]): string[] => Array.from(cells, (cell) => String(cell ?? "").trim());
const widthOf = (row: Cells): number => ("cells" in row ? row.cells.filter((cell) => !isBlank(cell)).length : 0);

function uniqueNames(labels: string[]): string[] {
  const seen = new Set<string>();
  return labels.map((label, index) => {
    const base = label || `column ${index + 1}`;
    let name = base;
    for (let copy = 2; seen.has(name); copy++) name = `${base} (${copy})`;
    seen.add(name);
    return name;
  });
}

function rowReader(labels: string[], delimiter: string | undefined): (row: Cells) => SourceRow | undefined {
  const names = uniqueNames(labels);
  return (row) => {
    if ("error" in row) return row;
    const { line, cells } = row;
    // Tables that were joined end to end repeat their header.
    if (cells[0] === labels[0] && labels.every((label, index) => label === (cells[index] ?? ""))) return undefined;
    const width = cells.findLastIndex((cell) => !isBlank(cell)) + 1;
    if (delimiter && width > names.length) {
      const fix = `Put quotes around a cell that holds ${JSON.stringify(delimiter)}.`;
      return { line, error: `This row has ${width} cells and the header has ${names.length}. ${fix}` };
    }
    const entries: [string, unknown][] = [];
    for (let index = 0; index < Math.max(width, names.length); index++) {
      if (labels[index]) entries.push([names[index], cells[index] ?? ""]);
      else if (!isBlank(cells[index])) entries.push([names[index] ?? `column ${index + 1}`, cells[index]]);
    }
    return { line, fields: Object.fromEntries(entries), origin: delimiter === ";" ? "semicolon-table" : "table" };
  };
}

export function cellString(value: unknown): string {
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
}

/** Finds the header under any title rows, and names the cells of each row after it. */
export async function* readTable(
  rows: AsyncIterable<Cells>,
  name: string,
  options: RowOptions,
  delimiter?: string,
): AsyncGenerator<SourceRow> {
  let read: ReturnType<typeof rowReader> | undefined;
  const above: Cells[] = [];
  // One known word may be a title ("Questions"), so it is the header only when no better row follows.
  let weak = -1;
  function* settle(): Generator<SourceRow> {
    const first = above.findIndex((row) => widthOf(row) === Math.max(...above.map(widthOf)));
    const at = weak >= 0 ? weak : first;
    const header = above[at];
    if ("error" in header) return yield* above as RowError[];
    const labels = labelsOf(header.cells);
    if (weak < 0 && (options.kind || options.columns)) throw missingHeader(name, labels, options);
    read = rowReader(labels, delimiter);
    for (const row of above.slice(at + 1)) {
      const named = read(row);
      if (named) yield named;
    }
  }
  for await (const row of rows) {
    if ("cells" in row && row.cells.every(isBlank)) continue;
    if (read) {
      const named = read(row);
      if (named) yield named;
      continue;
    }
    above.push(row);
    const labels = "cells" in row ? labelsOf(row.cells) : [];
    const known = isHeader(labels, options);
    if (known && (Object.keys(mapColumns(labels, options)).length > 1 || widthOf(row) > 1)) {
      read = rowReader(labels, delimiter);
    } else if (known && weak < 0) weak = above.length - 1;
    else if (above.length > TITLE_ROWS || (weak >= 0 && above.length > weak + 3)) yield* settle();
  }
  if (!read && above.length > 0) yield* settle();
}
