import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { readRecords } from "../../src/formats/index.js";

export const folder = mkdtempSync(join(tmpdir(), "formats-"));
afterAll(() => rmSync(folder, { recursive: true }));

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

export function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

/** Each row's record, or `line: error`. */
export async function recordsAt(path, options?) {
  return (await collect(readRecords(path, options))).map((row) => row.record ?? `${row.line}: ${row.error}`);
}

export const read = (name, content, options?) => recordsAt(file(name, content), options);
export const readOne = async (row) => (await read("row.jsonl", JSON.stringify(row)))[0];
