// A case is one problem with its key and, once solved, a prediction. It is also a row of a predictions file.
import { type ReadOptions, type RecordRow, readRecords } from "../../formats/index.js";
import { twinKey } from "../../text/index.js";

export interface Case {
  /** The file or set that it is reported under. */
  source: string;
  id: string;
  text?: string;
  /** What the slots `N0`, `N1`, … stand for. Without it, they are the numbers of the text. */
  numbers?: string[];
  /** The key, and its working. */
  answer?: string;
  expression?: string;
  /** Why the row has no key that can be scored: it is not one number, or the row cannot be read. */
  setAside?: "no-numeric-key" | "unreadable" | "twin";
  unanswerable?: boolean;
  prediction?: string;
  predictedAnswer?: string;
  confidence?: number;
  /** The solver declined. `prediction` is then what it would have said. */
  abstained?: boolean;
  hasFigure?: boolean;
  error?: string;
}

export interface Selection {
  /** Files whose problems' twins are left out, such as a training split. */
  withoutTwinsOf?: string[];
  /** The most rows to take from each source, after twins are left out. */
  limit?: number;
}

/** A flag as JSON or a table writes it. Any other word is a reason, and so a yes. */
export function isSet(flag: unknown): boolean {
  return Boolean(flag) && !/^(?:false|no|n|0|none|null|否)$/i.test(String(flag).trim());
}

export function idOf(row: RecordRow): string {
  return ("error" in row ? row.id : row.record.id) ?? `${row.part ? `${row.part} ` : ""}line ${row.line}`;
}

export async function* readCases(source: string, options: ReadOptions = {}): AsyncGenerator<Case> {
  for await (const row of readRecords(source, options)) {
    if ("error" in row) {
      yield { source, id: idOf(row), setAside: "unreadable", error: row.error };
      continue;
    }
    const { text, answer, expression, hasFigure, reason, extra } = row.record;
    const unanswerable = isSet(extra?.unanswerable) || undefined;
    // Beside a key such as "yes" or "3; 4", the expression's value is not the answer.
    const keyed = unanswerable || answer !== undefined || (expression !== undefined && reason === undefined);
    const setAside = keyed ? undefined : "no-numeric-key";
    yield { source, id: idOf(row), text, answer, expression, unanswerable, hasFigure, setAside };
  }
}

export async function twinKeysOf(files: string[] = []): Promise<Set<string>> {
  const keys = new Set<string>();
  for (const file of files) {
    for await (const row of readRecords(file)) if ("record" in row) keys.add(twinKey(row.record.text));
  }
  return keys;
}

export function markTwin(row: Case, twins: Set<string>): Case {
  return twins.size > 0 && row.text && twins.has(twinKey(row.text)) ? { ...row, setAside: "twin" } : row;
}
