import { type OpenFile, recordsOf, rowsOf } from "./rows.js";
import { nameOf, pathOf, readBytes } from "./source.js";
import type { Input, ReadOptions, RecordRow, Row, RowOptions } from "./types.js";

function open(input: Input): OpenFile {
  return {
    name: nameOf(input),
    path: pathOf(input),
    bytes: readBytes(input),
    openArchive: async (bytes, name) => (await import("./zip.js")).openArchive(bytes, name),
  };
}

/** Rows with their fields as the file names them, or under our names for `kind: "grading"`. `-` is standard input. */
export function readRows(input: Input, options: RowOptions = {}): AsyncGenerator<Row> {
  return rowsOf(open(input), options);
}

/**
 * The problems of a file, in any format that we read. `-` is standard input. A bad row is yielded as an error and
 * the rest follow. Only a file that cannot be read at all throws, with a `ReckonerError`.
 */
export function readRecords(input: Input, options: ReadOptions = {}): AsyncGenerator<RecordRow> {
  return recordsOf(open(input), options);
}
