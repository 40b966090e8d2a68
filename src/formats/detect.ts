import { ReckonerError } from "../math/errors.js";
import { latin1 } from "./bytes.js";
import { headerDelimiter } from "./csv.js";
import { looksBinary } from "./decode.js";
import { LIST_KEY } from "./json.js";
import { TITLE_ROWS } from "./table.js";
import type { Format, RowOptions } from "./types.js";

const EXTENSIONS = new Map<string | undefined, Format>([
  ["jsonl", "jsonl"],
  ["ndjson", "jsonl"],
  ["json", "json"],
  ["csv", "csv"],
  ["tsv", "tsv"],
  ["tab", "tsv"],
  ["xlsx", "xlsx"],
  ["txt", "text"],
  ["xml", "moodle"],
  ["gift", "gift"],
  ["zip", "qti"],
]);

export function formatOfName(path: string): Format | undefined {
  return EXTENSIONS.get(/\.(\w+)(?:\.gz)?$/.exec(path.toLowerCase())?.[1]);
}

export function isZip(start: Uint8Array): boolean {
  return start[0] === 0x50 && start[1] === 0x4b && start[2] < 9;
}

export function refuseBinary(start: Uint8Array, name: string): void {
  const signature = latin1(start.subarray(0, 6));
  let cause: string | undefined;
  if (signature.startsWith("\xd0\xcf\x11\xe0")) {
    cause = "is an old Office file (.xls, .doc) or has a password. Save it as .xlsx or CSV, without a password";
  } else if (signature.startsWith("%PDF-"))
    cause = "is a PDF, which is not read. Copy its problems into a text file, one a line";
  else if (signature === "SQLite" && start[15] === 0)
    cause = "is a database, such as a bank, and not a file of problems";
  else if (looksBinary(start)) cause = "is a binary file, not text or a spreadsheet";
  if (cause) throw new ReckonerError("format", `${name} ${cause}.`);
}

function xmlFormat(start: string, name: string): Format {
  const root = /<(?:[\w.-]+:)?([A-Za-z][\w.-]*)/.exec(start.replace(/<!--.*?-->/gs, ""))?.[1];
  if (root === "quiz" || root === "question") return "moodle";
  if (root === "assessmentItem") return "qti";
  if (root === "Machine-Reading-Corpus-File" || root === "ProblemSet") return "asdiv";
  const kind = root === "questestinterop" ? "QTI 1.2" : root ? `XML with the root <${root}>` : "XML with no element";
  throw new ReckonerError(
    "format",
    `${name} is ${kind}. The XML formats that are read are Moodle XML, QTI 2 and ASDiv.`,
  );
}

export const XML_START = /^<(?:\?xml|!--|!DOCTYPE|quiz|html|(?:\w+:)?assessmentItem|Machine-|ProblemSet)/i;
const GIFT_LINE = /^(?:::.*::|\$CATEGORY:)|\{\s*(?:#\s*[-=\d.]|[=~]).*\}|\{(?:T|F|TRUE|FALSE)\}\s*$|\{#?\s*$/;

/** The format of a text file. What it holds counts for more than its name, since exports are often misnamed. */
export function detectFormat(path: string, name: string, start: string, options: RowOptions): Format {
  const named = formatOfName(path);
  const lines = start.split("\n", TITLE_ROWS);
  const [first, second = ""] = lines;
  if (XML_START.test(first) || (named === "moodle" && first[0] === "<")) return xmlFormat(start, name);
  if (named === "gift") return named;
  if (/^\[\s*(?:\{|$)/.test(first) && first) return "json";
  if (first.trim() === "{" && !second.startsWith("{")) return "json";
  if (named === "jsonl") return named;
  if (first[0] === "{" && !/^\{\d*:/.test(first)) {
    const wraps =
      new RegExp(`${LIST_KEY.source}\\[\\s*(?:\\{|$)`, "i").test(first) && !/"text"\s*:/.test(first.split("[")[0]);
    return wraps || /^\s+"/.test(second) ? "json" : "jsonl";
  }
  if (named === "csv" || named === "tsv") return named;
  if (named === "json" || /^\[\s*["\]]/.test(first)) return "json";
  if (lines.some((line) => /^\s*\{\s*"/.test(line))) return options.kind === "problems" ? "text" : "jsonl";
  if (lines.some((line) => GIFT_LINE.test(line))) return "gift";
  if (options.delimiter || options.columns || lines.some((line) => headerDelimiter(line, options))) return "csv";
  if (named && named !== "text" && first) throw new ReckonerError("format", `${name} is plain text, not ${named}.`);
  return options.kind === "grading" ? "csv" : "text";
}
