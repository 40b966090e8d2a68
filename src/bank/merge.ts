// Decides what an imported row does to the one that the bank already has under its id.
import { basename, normalize } from "node:path";
import { nameOf } from "../formats/source.js";
import { wordOverlap, wordsOf } from "../text/index.js";
import { type Content, type Draft, versionOf, wordingOf } from "./entries.js";
import type { RowSource } from "./types.js";

export interface Decision {
  outcome: "added" | "updated" | "unchanged" | "kept";
  save?: Draft;
  message?: string;
}

const HISTORY = 40;
/** With fewer words in common, a row from another file is another problem that happens to have the id. */
const SAME_PROBLEM = 0.5;
const OVERWRITE = "Use --overwrite to take the file's version.";

export function describeSource({ file, line, part }: RowSource): string {
  return `${file}${part ? ` (${part})` : ""}, line ${line}`;
}

/** `old` with other content. What was fitted to the old text and key goes with them. */
export function revised(old: Draft, record: Content): Draft {
  const { text, answer, expression } = old.record;
  const fits = text === record.text && answer === record.answer && expression === record.expression;
  const earlier = [...new Set([...(old.earlier ?? []), versionOf(old.record), wordingOf(old.record)])].slice(-HISTORY);
  return {
    id: old.id,
    record,
    source: old.source,
    earlier,
    ...(fits && { recovered: old.recovered, tried: old.tried }),
  };
}

function describeChange(old: Content, record: Content): string {
  const changes = (["answer", "expression"] as const)
    .filter((field) => old[field] !== record[field])
    .map((field) => `the ${field} was ${old[field] ?? "empty"} and is now ${record[field] ?? "empty"}`);
  if (old.text !== record.text) changes.push("the text changed");
  return `Updated: ${changes.join("; ") || "another column changed"}.`;
}

/** Two folders may each have a quiz.csv, and standard input is another file each time. */
function isSamePath(a: RowSource | undefined, b: RowSource | undefined): boolean {
  return normalize(a?.file ?? "") === normalize(b?.file ?? "") && a?.file !== nameOf("-");
}

export function isAnotherProblem({ record }: Draft, old: Draft): boolean {
  const wording = wordingOf(record);
  if (wording === wordingOf(old.record) || old.earlier?.includes(wording)) return false;
  return wordOverlap(wordsOf(old.record.text), wordsOf(record.text)) < SAME_PROBLEM;
}

/** `removed` are the wordings of a row with this id that was taken out of the bank. */
export function decide(
  row: Draft,
  old: Draft | undefined,
  removed: string[] | undefined,
  overwrite: boolean,
): Decision {
  if (!old) {
    if (overwrite || !removed?.includes(wordingOf(row.record))) return { outcome: "added", save: row };
    return { outcome: "kept", message: `It was removed from the bank, and stays out. ${OVERWRITE}` };
  }
  const sameFile = basename(old.source?.file ?? "") === basename(row.source?.file ?? "");
  const version = versionOf(row.record);
  if (version === versionOf(old.record)) {
    const moved = sameFile && JSON.stringify(old.source) !== JSON.stringify(row.source);
    return { outcome: "unchanged", save: moved ? { ...old, source: row.source } : undefined };
  }
  if (!overwrite) {
    const origin = old.source ? ` from ${describeSource(old.source)}` : "";
    if (isAnotherProblem(row, old) && !isSamePath(old.source, row.source)) {
      const advice = "Use --id-prefix to keep both, or --overwrite to replace it.";
      return { outcome: "kept", message: `Its id is that of another problem${origin}. ${advice}` };
    }
    if (old.corrected) return { outcome: "kept", message: `It was corrected in the bank, which is kept. ${OVERWRITE}` };
    if (!sameFile && old.earlier?.includes(version))
      return { outcome: "kept", message: `The bank has a later version${origin}, which is kept. ${OVERWRITE}` };
  }
  const next = revised(old, row.record);
  const save = { ...next, source: row.source, recovered: row.recovered ?? next.recovered };
  return { outcome: "updated", save, message: describeChange(old.record, row.record) };
}
