import { join } from "node:path";
import { type Bank, openBank } from "../src/bank/index.js";
import { type ProblemRecord, readRecords } from "../src/formats/index.js";
import { packagePath } from "../src/node/package-root.js";

export type Worked = ProblemRecord & { id: string; expression: string; answer: string };

/** The rows of a file that have a key and an expression, or an even sample of `most` of them. */
export async function workedProblems(paths: string[], most = Number.POSITIVE_INFINITY): Promise<Worked[]> {
  const all: Worked[] = [];
  for (const path of paths) {
    for await (const row of readRecords(path)) {
      if ("record" in row && row.record.expression && row.record.answer)
        all.push({ ...row.record, id: String(all.length) } as Worked);
    }
  }
  return all.length <= most ? all : Array.from({ length: most }, (_, at) => all[Math.floor((at * all.length) / most)]);
}

export function math23k(data: string | undefined, split: string): string[] {
  if (!data) throw new Error("Give --data DIR, a folder that holds math23k/.");
  return [join(data, "math23k", `${split}.jsonl.gz`)];
}

export function englishValidation(): string[] {
  return ["a05", "a15", "b05", "b15"].map((batch) => packagePath("corpus", "en", `${batch}.jsonl`));
}

export function share(part: number, whole: number): string {
  return `${((100 * part) / (whole || 1)).toFixed(1)}% (${part} of ${whole})`;
}

/** Embedding is the slow part, and a bank in a file has to do it only once. */
export async function trainingBank(
  rows: Worked[],
  { bank = ":memory:", model }: { bank?: string; model?: string },
): Promise<Bank> {
  const opened = await openBank(bank, { model, threads: 1 });
  await opened.import(rows, { recover: false });
  return opened;
}
