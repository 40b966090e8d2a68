import { readdirSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { readRecords } from "../formats/index.js";
import { ReckonerError } from "../math/errors.js";
import { packagePath } from "../node/package-root.js";
import type { Language } from "../text/index.js";
import type { Problem } from "./examples.js";
import type { Source } from "./recipe.js";

/** A problem that a run did not use, and why. */
export interface LeftOut {
  source: string;
  id?: string;
  code: string;
  reason: string;
}

export interface SourceContext {
  language: Language;
  /** The folder that files are under. */
  data?: string;
  bank?: Record<"train" | "validation", Problem[]>;
  leaveOut(row: LeftOut): void;
}

export function nameOf({ file, corpus, bank, episodes }: Partial<Source>): string {
  return file ?? (corpus ? `corpus/${corpus}` : bank ? `bank/${bank}` : episodes ? "episodes" : "generated");
}

/** Such a source is made anew for each epoch. */
export const isMadeUp = ({ generate, episodes }: Source): boolean => Boolean(generate ?? episodes);

export function dataPath(file: string, data: string | undefined): string {
  if (data === undefined && !isAbsolute(file))
    throw new ReckonerError("bad-recipe", `The recipe reads ${file}, so it needs --data DIR.`);
  return resolve(data ?? "", file);
}

/** Whole batches are held out, every tenth one, since problems of one batch share their stories. */
function corpusFiles(language: Language, split: Source["corpus"]): string[] {
  const folder = packagePath("corpus", language);
  const isValidation = (file: string): boolean => Number(/\d+/.exec(file)) % 10 === 5;
  return readdirSync(folder)
    .filter((file) => file.endsWith(".jsonl") && isValidation(file) === (split === "validation"))
    .sort()
    .map((file) => resolve(folder, file));
}

async function generated(
  { generate = 0, topic, steps, unanswerable }: Source,
  language: Language,
  seed: number,
): Promise<Problem[]> {
  const { generateProblems } = await import("./generate/index.js");
  const problems: Problem[] = [];
  for (const problem of generateProblems({ language, seed, topic, steps, unanswerable })) {
    if (problems.push({ ...problem, unanswerable: Boolean(problem.unanswerable) }) >= generate) break;
  }
  return problems;
}

/** `seed` chooses the generated problems. */
export async function readSource(
  source: Source,
  { language, data, bank, leaveOut }: SourceContext,
  seed: number,
): Promise<Problem[]> {
  if (source.generate) return generated(source, language, seed);
  if (source.episodes) return (await import("./analogy/episodes.js")).makeEpisodes(language, seed, source.episodes);
  if (source.bank) {
    if (!bank)
      throw new ReckonerError(
        "bad-recipe",
        "A recipe cannot read a bank. Use train --bank, or export the bank to a file.",
      );
    return bank[source.bank];
  }
  const problems: Problem[] = [];
  for (const path of source.file ? [dataPath(source.file, data)] : corpusFiles(language, source.corpus)) {
    for await (const row of readRecords(path)) {
      if ("error" in row) {
        leaveOut({ source: nameOf(source), id: row.id ?? `line ${row.line}`, code: "bad-row", reason: row.error });
        continue;
      }
      const { id = `line ${row.line}`, text, expression, answer, extra } = row.record;
      problems.push({ id, text, expression, answer, unanswerable: Boolean(extra?.unanswerable) });
    }
  }
  const [from, to] = (source.slice ?? [0, 1]).map((share) => Math.round(share * problems.length));
  const count = Math.min(to - from, source.sample ?? Infinity);
  return Array.from({ length: count }, (_, i) => problems[from + Math.floor((i * (to - from)) / count)]);
}
