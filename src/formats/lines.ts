import { LIMITS } from "../math/limits.js";
import { BAD_BYTES, BAD_BYTES_ERROR } from "./decode.js";
import type { RowError } from "./types.js";

export type Text = AsyncIterable<string>;
export type Line = { line: number; text: string } | RowError;

export const ROW_CHARACTERS = LIMITS.requestBytes;
export const LONG_ROW_ERROR = `A row may have at most ${ROW_CHARACTERS.toLocaleString("en")} characters.`;

/** The Markdown fence around rows that were copied from a page. */
export const FENCE = /^```\w*\s*(?:\n|$)/;

export function checkedLine(line: number, text: string): Line {
  if (text.length > ROW_CHARACTERS) return { line, error: LONG_ROW_ERROR };
  if (FENCE.test(text)) return { line, text: "" };
  return text.includes(BAD_BYTES) ? { line, error: BAD_BYTES_ERROR } : { line, text };
}

/** The lines that each piece of text completes. An enormous line is passed over without being held. */
export async function* splitLines(text: Text): AsyncGenerator<Line[]> {
  let line = 1;
  let open = "";
  for await (const piece of text) {
    const parts = piece.split("\n");
    const last = parts.pop() as string;
    if (parts.length > 0) {
      parts[0] = open + parts[0];
      open = "";
      yield parts.map((part) => checkedLine(line++, part));
    }
    if (open.length <= ROW_CHARACTERS) open += last;
  }
  if (open) yield [checkedLine(line, open)];
}

export function countLines(text: string): number {
  let lines = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}
