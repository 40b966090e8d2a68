import { ReckonerError } from "../math/errors.js";
import { peek } from "./bytes.js";
import { isHeader, mapColumns } from "./columns.js";
import { type Line, ROW_CHARACTERS, splitLines, type Text } from "./lines.js";
import type { Table } from "./spool.js";
import { type Cells, cellString, readTable, TITLE_ROWS } from "./table.js";
import type { Chunks, RowOptions, SourceRow } from "./types.js";

// CSV libraries stop at the first stray quote or let it swallow the rows after it, and hold a row back until
// the next begins. We owe every good row, at once, so the splitting is done here.

const DELIMITERS = [",", "\t", ";", "|", "，"];
/** A quote still open after this many lines is taken for a stray one. */
const ROW_LINES = 500;
const QUOTE_ERROR = 'A quote in this row is never closed. Write a quote inside a quoted cell twice ("").';

/** A row in the making. `quoted` holds the start of a cell whose closing quote is on a later line. */
type Split = { cells: string[]; quoted?: string };

/** Adds one line to a row. False means that a quote from an earlier line closed in the middle of a cell. */
function splitLine(text: string, delimiter: string, row: Split): boolean {
  let at = 0;
  for (;;) {
    const start = at;
    const continued = row.quoted !== undefined;
    if (!continued) {
      while (text[at] === " ") at++;
      if (text[at] === '"') {
        row.quoted = "";
        at++;
      }
    }
    if (row.quoted !== undefined) {
      let close = text.indexOf('"', at);
      while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
      const cell = row.quoted + text.slice(at, close < 0 ? undefined : close).replaceAll('""', '"');
      row.quoted = close < 0 ? `${cell}\n` : undefined;
      if (close < 0) return true;
      at = close + 1;
      while (text[at] === " " && delimiter !== " ") at++;
      if (at === text.length || text[at] === delimiter) {
        row.cells.push(cell);
        if (at++ === text.length) return true;
        continue;
      }
      if (continued) return false;
    }
    // Unquoted, or only opening with a quotation: "Two" is a word.
    const end = text.indexOf(delimiter, at);
    const cell = text.slice(start, end < 0 ? undefined : end).trim();
    row.cells.push(/^="[^"]*"$/.test(cell) ? cell.slice(2, -1) : cell);
    if (end < 0) return true;
    at = end + 1;
  }
}

/** A cell that a spreadsheet would run, under any apostrophes. Export adds one more, and import takes it off. */
const FORMULA = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;
const unguard = (cell: string): string => (cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell);

async function* splitRows(batches: AsyncIterable<Line[]>, delimiter: string): AsyncGenerator<Cells> {
  let held: Line[] = [];
  let size = 0;
  let row: Split = { cells: [] };
  function* feed(lines: Line[], last: boolean): Generator<Cells> {
    const stack = lines.toReversed();
    while (stack.length > 0 || (last && held.length > 0)) {
      const line = stack.pop();
      if (line && "error" in line && held.length === 0) {
        yield line;
        continue;
      }
      if (line) held.push(line);
      const text = line && "text" in line ? line.text : undefined;
      size += (text?.length ?? 0) + 1;
      if (
        text === undefined ||
        size > ROW_CHARACTERS + 1 ||
        held.length > ROW_LINES ||
        !splitLine(text, delimiter, row)
      ) {
        // The quote that opened was a stray one: blame its line, and read the lines after it again.
        yield { line: held[0].line, error: QUOTE_ERROR };
        for (let index = held.length - 1; index > 0; index--) stack.push(held[index]);
      } else if (row.quoted !== undefined) continue;
      else yield { line: held[0].line, cells: row.cells.map(unguard) };
      held = [];
      size = 0;
      row = { cells: [] };
    }
  }
  for await (const lines of batches) yield* feed(lines, false);
  yield* feed([], true);
}

function cellsOf(text: string, delimiter: string): string[] {
  const row: Split = { cells: [] };
  splitLine(text, delimiter, row);
  return row.cells;
}

const statedDelimiter = (text: string): string | undefined => /^"?sep=(.)"?$/i.exec(text)?.[1];

/** The separator under which a line is a header of several columns. */
export function headerDelimiter(text: string, options: RowOptions): string | undefined {
  const known = (delimiter: string): number => {
    const cells = cellsOf(text, delimiter);
    return cells.length > 1 && isHeader(cells, options) ? Object.keys(mapColumns(cells, options)).length : 0;
  };
  const best = DELIMITERS.reduce((a, b) => (known(b) > known(a) ? b : a));
  return statedDelimiter(text) ?? (known(best) > 0 ? best : undefined);
}

export async function* readCsv(text: Text, name: string, options: RowOptions): AsyncGenerator<SourceRow> {
  if (options.delimiter !== undefined && !/^[^"\r\n]$/.test(options.delimiter))
    throw new ReckonerError("bad-input", "The delimiter must be one character, and no quotation mark or line end.");
  const firstLines = (batches: Line[][]): string[] =>
    batches
      .flat()
      .flatMap((line) => ("text" in line && line.text.trim() ? [line.text] : []))
      .slice(0, TITLE_ROWS);
  const found = (lines: string[]): string | undefined =>
    options.delimiter ?? lines.map((line) => headerDelimiter(line, options)).find(Boolean);
  const { head, all } = await peek(splitLines(text), (batches) => {
    const lines = firstLines(batches);
    return lines.length === TITLE_ROWS || found(lines) !== undefined;
  });
  const lines = firstLines(head);
  // Under a header of one column, commas belong to the problem. No line holds a line end, so it never splits.
  const oneColumn = lines.some((line) => isHeader(cellsOf(line, "\n"), options));
  const width = (delimiter: string): number => cellsOf(lines[0] ?? "", delimiter).length;
  const delimiter = found(lines) ?? (oneColumn ? "\n" : DELIMITERS.reduce((a, b) => (width(b) > width(a) ? b : a)));
  const sepLine = head[0]?.[0];
  if (sepLine && "text" in sepLine && statedDelimiter(sepLine.text)) sepLine.text = "";
  yield* readTable(splitRows(all, delimiter), name, options, delimiter);
}

export async function* writeCsv({ columns, rows }: Table, delimiter: string, mark: boolean): Chunks {
  const cell = (value: unknown): string => {
    const text = cellString(value);
    const safe = typeof value === "string" && FORMULA.test(text) ? `'${text}` : text;
    // A spreadsheet may split on any of these, whichever we meant.
    return /[",;\t\r\n]|^ | $/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  const line = (values: unknown[]): string => `${values.map(cell).join(delimiter)}\r\n`;
  // Without the byte-order mark, Excel reads UTF-8 in the local code page.
  if (columns.length > 0) yield (mark ? "\ufeff" : "") + line(columns);
  for await (const batch of rows) yield batch.map(line).join("");
}
