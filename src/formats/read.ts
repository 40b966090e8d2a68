import { ReckonerError } from "../math/errors.js";
import { checkColumnOptions, columnMapper } from "./columns.js";
import { headerDelimiter, readCsv } from "./csv.js";
import { fromDataSet } from "./data-sets.js";
import { decodeText, looksBinary } from "./decode.js";
import { LIST_KEY, readJsonDocument, readJsonLines, readPlainText } from "./json.js";
import type { Text } from "./lines.js";
import { toRecord } from "./record.js";
import { nameOf, peek, peekBytes, readBytes } from "./source.js";
import type { Format, ReadOptions, RecordRow, Row, RowOptions } from "./types.js";

function detectFormat(path: string, start: string, options: RowOptions): Format {
  const extension = /\.(\w+)(?:\.gz)?$/.exec(path.toLowerCase())?.[1];
  const [first, second = ""] = start.split("\n", 2);
  if (/^<(?:\?xml|Machine)/.test(first)) return "asdiv";
  if (extension === "csv" || extension === "tsv") return extension;
  if (/^\[\s*(?:\{|$)/.test(first) || (first.trim() === "{" && !second.startsWith("{"))) return "json";
  if (extension === "jsonl" || extension === "ndjson") return "jsonl";
  if (first[0] === "{") return LIST_KEY.test(first) || /^\s+"/.test(second) ? "json" : "jsonl";
  if (extension === "json" || /^\[\s*["\]]/.test(first)) return "json";
  return headerDelimiter(first, options) ? "csv" : "text";
}

async function readerFor(format: Format, text: Text, name: string, options: RowOptions): Promise<AsyncIterable<Row>> {
  switch (format) {
    case "jsonl":
      return readJsonLines(text);
    case "json":
      return readJsonDocument(text);
    case "csv":
    case "tsv":
      return readCsv(text, name, options);
    case "asdiv":
      return (await import("./asdiv.js")).readAsdiv(text);
    default:
      return readPlainText(text);
  }
}

export async function* readRows(path: string, options: RowOptions = {}): AsyncGenerator<Row> {
  checkColumnOptions(options);
  const name = nameOf(path);
  const { start, all: bytes } = await peekBytes(readBytes(path));
  if (looksBinary(start)) throw new ReckonerError("format", `${name} is a binary file, not a file of problems.`);
  const { head, all } = await peek(decodeText(bytes, start, options.encoding), (pieces) => {
    const text = pieces.join("").trimStart();
    return text.includes("\n") || text.length > 4096;
  });
  const format = options.format ?? detectFormat(path, head.join("").trimStart().slice(0, 4096), options);
  yield* await readerFor(format, all, name, options);
}

export async function* readRecords(path: string, options: ReadOptions = {}): AsyncGenerator<RecordRow> {
  const rowOptions: RowOptions = { ...options, kind: "problems" };
  const mappingOf = columnMapper(rowOptions);
  for await (const row of readRows(path, rowOptions)) {
    if ("error" in row) yield row;
    else {
      const fields = options.columns ? row.fields : fromDataSet(row.fields);
      yield { line: row.line, ...toRecord(fields, mappingOf(fields)) };
    }
  }
}
