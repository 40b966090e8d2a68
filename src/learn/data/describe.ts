// The results of the data commands, for a person.
import { dirname, join } from "node:path";
import { counted } from "../score/summary.js";
import type { DataCheck, ModelOverlap } from "./check.js";
import type { SplitResult } from "./split.js";

const EXAMPLES = 3;

function line(name: string, count: number, note = ""): string {
  return `  ${name.padEnd(24)}${count.toLocaleString("en").padStart(7)}  ${note}`.trimEnd();
}

function listed(counts: Record<string, number>): string {
  return Object.entries(counts)
    .map(([name, count]) => `${name}: ${count.toLocaleString("en")}`)
    .join(", ");
}

function overlapLines({ model, training, validation, bySource, unchecked }: ModelOverlap): string[] {
  const reasons = [...new Set(unchecked.map(({ reason }) => reason))];
  return [
    line("Known to the model", training + validation, unchecked.length > 0 ? `or more, of ${model}` : model),
    ...(training + validation > 0 ? [`    ${listed(bySource)}`] : []),
    ...reasons.map((why) => {
      const sources = unchecked.filter(({ reason }) => reason === why).map(({ source }) => source);
      return `    Not checked, as ${why}: ${sources.join(", ")}`;
    }),
  ];
}

export function describeCheck(check: DataCheck): string {
  const examples = (...codes: string[]): string[] =>
    check.findings
      .filter(({ code }) => codes.includes(code))
      .slice(0, EXAMPLES)
      .map(({ id, reason }) => `    ${`${id}: ${reason}`.replace(/\s+/g, " ")}`);
  const unconvertible = Object.values(check.unconvertible).reduce((sum, count) => sum + count, 0);
  return [
    `${check.file}: ${counted(check.rows, "row")}`,
    line("Usable for training", check.usable),
    line("Wrong keys", check.wrongKeys),
    ...examples("wrong-key"),
    line("Unconvertible", unconvertible, listed(check.unconvertible)),
    ...examples(...Object.keys(check.unconvertible)),
    line("No expression", check.noExpression),
    line("No single numeric key", check.noNumericKey),
    line("Unreadable", check.unreadable),
    ...examples("unreadable"),
    line("Twins within the file", check.twinsWithin),
    ...check.twinsAcross.map(({ file, count }) => line("Twins in another file", count, file)),
    ...check.models.flatMap(overlapLines),
  ].join("\n");
}

function shellWord(path: string): string {
  return /^[\w./:\\-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

export function describeSplit({ train, validation, test, leftOut, expressions, recipe }: SplitResult): string {
  const out = dirname(recipe);
  const [model, tests] = [shellWord(join(out, "model")), shellWord(join(out, "test.jsonl"))];
  return [
    "Problems",
    line("Train", train),
    line("Validation", validation),
    line("Test", test),
    line("Left out", leftOut, leftOut > 0 ? `${join(out, "left-out.jsonl")} says why` : ""),
    "Expressions of the training problems",
    line("Given", expressions.given),
    line("Found", expressions.found),
    line("Ambiguous", expressions.ambiguous, "not learned from"),
    line("Not found", expressions.notFound, "not learned from"),
    line("Too many numbers", expressions.tooManyNumbers, "not learned from"),
    "Next",
    `  reckoner train ${shellWord(recipe)} --data ${shellWord(out)} --out ${model}`,
    ...(test > 0 ? [`  reckoner eval --model ${model} ${tests}`] : []),
  ].join("\n");
}
