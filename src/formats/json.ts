import { messageOf } from "../math/errors.js";
import { checkedLine, FENCE, type Line, ROW_CHARACTERS, splitLines, type Text } from "./lines.js";
import type { Fields, Row } from "./types.js";

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** JSON.parse rounds whole numbers past 2^53, which would change an id or a key in silence. */
function quoteLongIntegers(json: string): string {
  if (!/[:,[]\s*-?\d{16}/.test(json)) return json;
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) =>
    /^-?\d{16,}$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
  );
}

function parseRow(source: Line, stringIsText: boolean): Row {
  if ("error" in source) return source;
  const { line, text } = source;
  let value: unknown;
  try {
    value = JSON.parse(quoteLongIntegers(text));
  } catch (error) {
    return { line, error: `This row is not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}` };
  }
  if (isFields(value)) return { line, fields: value };
  if (stringIsText && typeof value === "string") return { line, fields: { text: value } };
  const found = value === null ? "null" : Array.isArray(value) ? "a list" : `a ${typeof value}`;
  return { line, error: `A row must be a JSON object, and this is ${found}.` };
}

export async function* readJsonLines(text: Text): AsyncGenerator<Row> {
  for await (const lines of splitLines(text)) {
    for (const line of lines) if ("error" in line || line.text.trim()) yield parseRow(line, false);
  }
}

/** A problem a line. A line that holds a JSON object is read as one, so a pipe may mix the two. */
export async function* readPlainText(text: Text): AsyncGenerator<Row> {
  for await (const lines of splitLines(text)) {
    for (const line of lines) {
      if ("error" in line || /^\s*\{\s*"/.test(line.text)) yield parseRow(line, false);
      else if (line.text.trim()) yield { line: line.line, fields: { text: line.text.trim() } };
    }
  }
}

export const LIST_KEY = /"(?:questions|problems|records|rows|items|data|题目|试题)"\s*:\s*/i;
const ENDS_IN_LIST_KEY = new RegExp(`${LIST_KEY.source}$`, "i");

/**
 * Reads a list of rows, `{"questions": [...]}`, or objects one after another. It only finds where each row
 * ends and leaves the rest to JSON.parse, so a large file streams and a broken row spares the others.
 */
export async function* readJsonDocument(text: Text): AsyncGenerator<Row> {
  let line = 1;
  let rowLine = 0; // 0 between rows
  let row = "";
  let depth = 0;
  let inString = false;
  let escaped = false;
  let inList = false;
  let wrapped = false;
  let opener = ""; // of the row
  let previous = ""; // outside strings and spaces
  for await (const piece of text) {
    let from = 0;
    for (let at = 0; at < piece.length; at++) {
      const character = piece[at];
      if (character === "\n") line++;
      if (!rowLine) {
        if (character <= " " || character === ",") continue;
        if (character === (inList ? "]" : "[")) {
          inList = !inList;
          if (inList || !wrapped) continue;
          depth = 1; // The rest of the wrapper is scanned like a row, and dropped.
          rowLine = line;
          continue;
        }
        rowLine = line;
        from = at;
        opener = character;
      }
      const before = previous;
      if (!inString && character > " ") previous = character;
      // Inside an object, another can only follow a colon. So this one is the next row, and the last was left open.
      if (character === "{" && !inString && depth === 1 && opener === "{" && before !== ":") {
        yield { line: rowLine, error: "This row is not valid JSON: a bracket in it is never closed." };
        [rowLine, row, from, depth] = [line, "", at, 0];
      }
      if (inString) {
        // No string holds a line end, so a lost quote spoils one line and no more.
        if (character === "\n" || (character === '"' && !escaped)) inString = false;
        escaped = !escaped && character === "\\";
        if (inString || depth > 0) continue;
      } else if (character === '"') {
        inString = true;
        continue;
      } else if (character === "{" || character === "[") {
        const opensList = character === "[" && depth === 1 && !inList && !wrapped;
        if (opensList && ENDS_IN_LIST_KEY.test((row + piece.slice(from, at)).slice(-64))) {
          [inList, wrapped, depth, rowLine, row] = [true, true, 0, 0, ""];
        } else depth++;
        continue;
      } else if (depth > 0) {
        if ((character !== "}" && character !== "]") || --depth > 0) continue;
      } else if (character === "]" && inList) inList = false;
      else if (character !== "," && character !== "\n") continue;
      const whole = (row + piece.slice(from, at + 1)).replace(/^([^[{"].*)[,\]]$/s, "$1");
      if (wrapped && !inList) wrapped = false;
      else if (!FENCE.test(whole)) yield parseRow(checkedLine(rowLine, whole), true);
      rowLine = 0;
      row = "";
    }
    if (rowLine && row.length <= ROW_CHARACTERS) row += piece.slice(from);
  }
  if (depth > 0 || inList) {
    yield { line: rowLine || line, error: "The JSON is cut short, or a bracket from here on is never closed." };
  } else if (rowLine && !FENCE.test(row)) yield parseRow(checkedLine(rowLine, row), true);
}
