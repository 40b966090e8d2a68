// The committed measurements under results/. They hold figures alone, never a data set's text.
import { existsSync, readFileSync } from "node:fs";
import type { Report } from "../src/learn/score/report.js";
import { writeAtomically } from "../src/node/files.js";
import { packagePath } from "../src/node/package-root.js";
import type { Language } from "../src/text/index.js";
import type { Comparison } from "./methods.js";

export interface BenchResult {
  command: string;
  machine: string;
  /** Each is "what was measured: its figure". */
  lines: string[];
}

export interface ShippedResult {
  language: Language;
  /** The start of the weights' checksum, so that figures of another model are noticed. */
  model: string;
  reports: Report[];
  methods: Comparison[];
}

const pathOf = (name: string): string => packagePath("results", `${name}.json`);

export function saveResult(name: string, result: object): Promise<void> {
  const rounded = (_: string, value: unknown): unknown => (typeof value === "number" ? +value.toFixed(5) : value);
  // An object that holds no other stays on one line.
  const text = JSON.stringify(result, rounded, 1).replace(/\{[^{}[\]]*\}/g, (flat) => flat.replace(/\n */g, " "));
  return writeAtomically(pathOf(name), `${text}\n`);
}

export function readResult<Result>(name: string): Result | undefined {
  return existsSync(pathOf(name)) ? JSON.parse(readFileSync(pathOf(name), "utf8")) : undefined;
}
