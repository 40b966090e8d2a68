import { ReckonerError } from "../math/errors.js";
import { writeCsv } from "./csv.js";
import { formatOfName } from "./detect.js";
import { MAIN_COLUMNS, toFields } from "./record.js";
import { writeChunks } from "./sink.js";
import { asTable } from "./spool.js";
import type { Chunks, Fields, Format, Items, ProblemRecord, WriteOptions } from "./types.js";

const ROW_FORMATS: Format[] = ["jsonl", "json", "csv", "tsv", "xlsx"];
const RECORD_FORMATS: Format[] = [...ROW_FORMATS, "moodle", "gift", "qti", "text"];

/** The format that a file would be written in. It throws for a name that tells none, so call it before long work. */
export function outputFormat(path: string, options: WriteOptions = {}, kind: "rows" | "records" = "records"): Format {
  const allowed = kind === "rows" ? ROW_FORMATS : RECORD_FORMATS;
  const format = options.format ?? (path === "-" ? "jsonl" : formatOfName(path));
  if (format && allowed.includes(format)) return format;
  const cause = format ? `Cannot write ${path} as ${format}.` : `Cannot tell from its name how to write ${path}.`;
  throw new ReckonerError("usage", `${cause} The formats are ${allowed.join(", ")}.`);
}

async function* mapItems<T, U>(items: Items<T>, change: (item: T, index: number) => U): AsyncGenerator<U> {
  let index = 0;
  for await (const item of items) yield change(item, index++);
}

async function* jsonList(rows: Items<Fields>): Chunks {
  yield "[";
  yield* mapItems(rows, (row, index) => `${index ? "," : ""}\n  ${JSON.stringify(row)}`);
  yield "\n]\n";
}

async function rowChunks(path: string, format: Format, rows: Items<Fields>, columns: string[]): Promise<Chunks> {
  if (format === "jsonl") return mapItems(rows, (row) => `${JSON.stringify(row)}\n`);
  if (format === "json") return jsonList(rows);
  if (format === "xlsx") return asTable(rows, columns, (await import("./xlsx-write.js")).writeXlsx);
  return asTable(rows, columns, (table) => writeCsv(table, format === "csv" ? "," : "\t", path !== "-"));
}

async function recordChunks(
  path: string,
  format: Format,
  records: Items<ProblemRecord>,
  columns: string[],
): Promise<Chunks> {
  if (format === "text") return mapItems(records, ({ text }) => `${text.replace(/\n\s*/g, " ")}\n`);
  if (format === "moodle") return (await import("./moodle.js")).writeMoodle(records);
  if (format === "gift") return (await import("./gift.js")).writeGift(records);
  if (format === "qti") return (await import("./qti-write.js")).writeQti(records);
  const rows = mapItems(records, (record) => toFields(record, !format.startsWith("json")));
  return rowChunks(path, format, rows, [...columns, ...MAIN_COLUMNS]);
}

async function counting<T>(
  path: string,
  items: Items<T>,
  encode: (items: Items<T>) => Promise<Chunks>,
): Promise<number> {
  let count = 0;
  const counted = mapItems(items, (item) => {
    count++;
    return item;
  });
  await writeChunks(path, await encode(counted));
  return count;
}

/** Writes any rows, such as results or an audit, and returns how many. In a table, a list or an object is JSON. */
export async function writeRows(path: string, rows: Items<object>, options: WriteOptions = {}): Promise<number> {
  const format = outputFormat(path, options, "rows");
  return counting(path, rows as Items<Fields>, (items) => rowChunks(path, format, items, options.columns ?? []));
}

/** Writes problems so that `readRecords` reads them back, and returns how many. */
export async function writeRecords(
  path: string,
  records: Items<ProblemRecord>,
  options: WriteOptions = {},
): Promise<number> {
  const format = outputFormat(path, options);
  return counting(path, records, (items) => recordChunks(path, format, items, options.columns ?? []));
}

const DOWNLOAD = "the download";

async function* bytesOf(chunks: Chunks): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) yield typeof chunk === "string" ? Buffer.from(chunk) : chunk;
}

/** The bytes of the file that `writeRecords` would write. */
export async function* encodeRecords(format: Format, records: Items<ProblemRecord>): AsyncGenerator<Uint8Array> {
  yield* bytesOf(await recordChunks(DOWNLOAD, outputFormat(DOWNLOAD, { format }), records, []));
}
