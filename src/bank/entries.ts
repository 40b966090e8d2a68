// A row as it is stored, and what follows from it.
import type { ProblemRecord } from "../formats/types.js";
import { exactString, toNumber } from "../math/index.js";
import { keyTest, workOut } from "../solver/key-check.js";
import type { Language } from "../text/index.js";
import { shapeOf } from "./shape.js";
import type { BankRow, RowSource, SearchHit } from "./types.js";
import { digest, plainWording } from "./words.js";

/** The confidence from which a recovered expression is recalled, exported and printed. */
export const SURE = 0.8;
/** An exported row carries the confidence of a recovered expression here, so that it is never taken for a given one. */
export const RECOVERED_COLUMN = "recovered";

export type Content = Omit<ProblemRecord, "id">;
export type Recovered = { expression: string; confidence: number };

export interface Draft {
  id: string;
  /** As its author gave it. A recovered expression is never put here. */
  record: Content;
  source?: RowSource;
  recovered?: Recovered;
  /** The last attempt at recovery. */
  tried?: { model: string; budget: number };
  corrected?: boolean;
  /** The versions and wordings that it has had before. */
  earlier?: string[];
}

export interface Entry extends Draft {
  /** Its order in the bank. */
  place: number;
  slot: number;
  language: Language | "other";
}

export function wordingOf({ text, choices }: Content): string {
  return digest([plainWording(text), choices?.map(plainWording)]);
}

/** What the row asks and answers, without the columns that we only carry. */
export function substanceOf(record: Content): string {
  const { expression, answer, writtenKey, correctChoice } = record;
  return digest([wordingOf(record), expression, answer, writtenKey, correctChoice]);
}

/** The same for a row whatever format it came through, though a table makes text of every extra cell. */
export function versionOf({ extra = {}, reason: _, ...fields }: Content): string {
  const cells = (values: object): string[] =>
    Object.entries(values)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}=${typeof value === "object" ? JSON.stringify(value) : value}`)
      .sort();
  return digest([cells(fields), cells(extra)]);
}

export function givesKey(record: Content, expression: string): boolean {
  const [key, worked] = [workOut(record.answer), workOut(expression)];
  return key !== undefined && worked !== undefined && keyTest(record, key.value)(worked.value);
}

export interface Structure {
  shape: string | null;
  /** How far the expression can be relied on, from 0 to 1. */
  trust: number;
}

export function structureOf({ record, recovered }: Draft): Structure {
  const worked = workOut(record.expression ?? recovered?.expression);
  if (!worked || worked.expr.type === "number") return { shape: null, trust: 0 };
  const shape = shapeOf(worked.expr, record.text) ?? null;
  if (recovered) return { shape, trust: recovered.confidence };
  const key = workOut(record.answer)?.value;
  const agrees = key ? keyTest(record, key)(worked.value) : record.writtenKey === undefined;
  return { shape, trust: agrees ? 1 : 0.5 };
}

export function wantsExpression({ record, recovered }: Draft): boolean {
  return record.answer !== undefined && record.expression === undefined && (recovered?.confidence ?? 0) < SURE;
}

export function toRow({ id, language, record, source, recovered, corrected }: Entry): BankRow {
  const row: BankRow = { id, ...record, language: language === "other" ? null : language };
  if (source) row.source = source;
  if (recovered) {
    row.expression = recovered.expression;
    row.recovered = { confidence: recovered.confidence, sure: recovered.confidence >= SURE };
  }
  if (corrected) row.corrected = true;
  return row;
}

export function toExported({ id, record, recovered }: Entry): ProblemRecord {
  if (!recovered || recovered.confidence < SURE) return { id, ...record };
  const extra = { ...record.extra, [RECOVERED_COLUMN]: recovered.confidence };
  return { id, ...record, expression: recovered.expression, extra };
}

export function toHit(entry: Entry, score: number, sameStructure: boolean): SearchHit {
  const { id, record, recovered } = entry;
  const key = workOut(record.answer ?? (record.writtenKey === undefined ? record.expression : undefined))?.value;
  return {
    id,
    text: record.text,
    expression: record.expression ?? recovered?.expression ?? null,
    answer: key ? toNumber(key) : null,
    exact: key ? exactString(key) : null,
    score: Math.round(score * 1e4) / 1e4,
    sameStructure,
    recovered: recovered !== undefined,
    trusted: structureOf(entry).trust >= SURE,
  };
}
