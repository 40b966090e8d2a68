// From the bytes of a file to its rows. Nothing here reaches Node, so the web page reads files in the same way.
import { ReckonerError } from "../math/errors.js";
import type { Archive } from "./archive.js";
import { type Bytes, peek, peekBytes } from "./bytes.js";
import { checkColumnOptions, columnMapper, type Mapping } from "./columns.js";
import { readCsv } from "./csv.js";
import { fromDataSet } from "./data-sets.js";
import { decodeText } from "./decode.js";
import { detectFormat, isZip, refuseBinary, XML_START } from "./detect.js";
import { toGradingFields } from "./grading.js";
import { readJsonDocument, readJsonLines, readPlainText } from "./json.js";
import { FENCE, type Text } from "./lines.js";
import { toRecord } from "./record.js";
import type { DecimalMark } from "./spreadsheet-habits.js";
import {
  type Fields,
  FORMATS,
  type Format,
  type Origin,
  type ReadOptions,
  type RecordRow,
  type Row,
  type RowOptions,
  type SourceRow,
} from "./types.js";

type Rows = AsyncIterable<SourceRow>;

/** A file, as Node or a browser has opened it. `name` is for messages, and `path` hints at the format. */
export interface OpenFile {
  name: string;
  path: string;
  bytes: AsyncGenerator<Uint8Array>;
  openArchive(bytes: Bytes, name: string): Promise<Archive>;
}

const SNIFFED_CHARACTERS = 16_384;

// The XML readers are imported when a file needs them, which keeps the start of a command quick.
async function textRows(format: Format, text: Text, name: string, options: RowOptions): Promise<Rows> {
  switch (format) {
    case "jsonl":
      return readJsonLines(text);
    case "json":
      return readJsonDocument(text);
    case "text":
      return readPlainText(text);
    case "csv":
    case "tsv":
      return readCsv(text, name, options);
    case "asdiv":
      return (await import("./asdiv.js")).readAsdiv(text);
    case "moodle":
      return (await import("./moodle.js")).readMoodle(text);
    case "gift":
      return (await import("./gift.js")).readGift(text);
    case "qti":
      return (await import("./qti.js")).readQtiItems(text);
    case "xlsx":
      throw new ReckonerError("format", `${name} is plain text, not xlsx.`);
  }
}

async function archiveRows(archive: Archive, name: string, options: RowOptions): Promise<Rows> {
  const { readXlsx, WORKBOOK } = await import("./xlsx.js");
  if (archive.has(WORKBOOK)) return readXlsx(archive, name, options);
  return (await import("./qti.js")).readQtiPackage(archive, name);
}

async function* sourceRows(file: OpenFile, options: RowOptions): Rows {
  checkColumnOptions(options);
  if (options.format && !FORMATS.includes(options.format)) {
    throw new ReckonerError("usage", `"${options.format}" is not a format. The formats are ${FORMATS.join(", ")}.`);
  }
  const { name, path, bytes: source } = file;
  try {
    const { start, all: bytes } = await peekBytes(source);
    if (isZip(start)) return yield* await archiveRows(await file.openArchive(bytes, name), name, options);
    if (!options.encoding) refuseBinary(start, name);
    const opening = (pieces: string[]): string =>
      pieces.join("").trimStart().replace(FENCE, "").slice(0, SNIFFED_CHARACTERS);
    const { head, all } = await peek(decodeText(bytes, start, options.encoding), (pieces) => {
      const text = opening(pieces);
      // One line is enough, so that a pipe is answered line by line. No one waits on a line of XML.
      return text.length === SNIFFED_CHARACTERS || (text.includes("\n") && !XML_START.test(text) && text[0] !== "[");
    });
    yield* await textRows(options.format ?? detectFormat(path, name, opening(head), options), all, name, options);
  } finally {
    await source.return(undefined);
  }
}

function decimalOf(origin: Origin | undefined, options: ReadOptions): DecimalMark {
  return options.decimal ?? (origin === "semicolon-table" ? "either" : undefined);
}

export async function* rowsOf(file: OpenFile, options: RowOptions): AsyncGenerator<Row> {
  const mappingOf = columnMapper(options);
  for await (const row of sourceRows(file, options)) {
    if ("error" in row) {
      yield row;
      continue;
    }
    const { fields, origin, ...place } = row;
    if (options.kind !== "grading") yield { ...place, fields };
    else
      yield {
        ...place,
        ...toGradingFields(fields, mappingOf(fields), origin !== undefined, decimalOf(origin, options)),
      };
  }
}

// Only real tags count, so that "a<b and c>d" is left alone.
const HTML =
  /<\/?(?:p|br|div|span|[biu]|em|strong|su[bp]|img|font|table|[uo]l|li|h[1-6]|a|math|svg|script|style)(?:\s+[\w:-]+=[^<>]*| ?\/?)>|&(?:nbsp|amp|lt|gt|quot|apos|times|divide|minus|deg|frac\d\d|sup\d|[lr][sd]quo|pound|euro|yen|#\d+|#x[\da-f]+);/i;

function htmlColumns(fields: Fields, mapping: Mapping): string[] {
  return Object.values(mapping).filter(
    (name): name is string =>
      name !== undefined &&
      name !== mapping.id &&
      name !== mapping.picture &&
      typeof fields[name] === "string" &&
      HTML.test(fields[name]),
  );
}

export async function* recordsOf(file: OpenFile, options: ReadOptions): AsyncGenerator<RecordRow> {
  const rowOptions: RowOptions = { ...options, kind: "problems" };
  const mappingOf = columnMapper(rowOptions);
  const ownMappingOf = columnMapper({});
  for await (const row of sourceRows(file, rowOptions)) {
    if ("error" in row) {
      yield row;
      continue;
    }
    const { fields: written, origin, ...place } = row;
    const fields = options.columns ? written : fromDataSet(written);
    const mapping = origin === "question-bank" ? ownMappingOf(fields) : mappingOf(fields);
    let pictured = false;
    for (const name of origin === "question-bank" ? [] : htmlColumns(fields, mapping)) {
      const { text, hasFigure } = (await import("./html.js")).htmlToText(String(fields[name]).replaceAll("\n", "<br>"));
      fields[name] = text;
      pictured ||= hasFigure;
    }
    const result = toRecord(fields, mapping, decimalOf(origin, options));
    if (pictured && "record" in result) result.record.hasFigure = true;
    yield { ...place, ...result };
  }
}
