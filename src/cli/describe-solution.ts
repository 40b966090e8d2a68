import type { RowFailure } from "../learn/solve-rows.js";
import { approximation, formatNumber, fromExact } from "../math/index.js";
import type { Solution } from "../solver/solution.js";
import { colours } from "./colours.js";
import { percent, plainText } from "./output.js";

function describeValue(exact: string, unit: string | null): string {
  const value = fromExact(exact);
  const number = formatNumber(value);
  const shown = !unit
    ? number
    : /^\p{Sc}$/u.test(unit)
      ? unit + number
      : unit === "%"
        ? `${number}%`
        : `${number} ${unit}`;
  const about = number.includes("/") && approximation(value);
  return plainText(about ? `${shown} (about ${about})` : shown);
}

/** Rounded down, so that no answer claims to be certain. */
function describeConfidence(confidence: number): string {
  return percent(Math.floor(confidence * 100) / 100, 0);
}

const SOURCE_NOTES: Partial<Record<string, string>> = {
  twin: "This follows a problem of the bank that differs only in its numbers.",
  fallback: "A language model wrote this expression. The confidence is the solver's own in its value.",
};

export function describeSolution(solution: Solution): string {
  const { parts, similar, source, notice } = solution;
  if (parts.length > 0)
    return parts.map((part, index) => `Question ${index + 1}\n${describeSolution(part)}`).join("\n\n");
  const recalled = similar.map(({ id, text, expression }) =>
    plainText(`  ${id}: ${text.replace(/\s+/g, " ")}  [${expression}]`),
  );
  return [describeReading(solution), SOURCE_NOTES[source ?? ""], notice, recalled.length > 0 && "Similar:", ...recalled]
    .filter(Boolean)
    .join("\n");
}

function describeReading(solution: Solution): string {
  if (solution.exact === null) {
    const readings = solution.alternatives
      .slice(0, 3)
      .map(
        ({ expression, exact, confidence }) =>
          `  ${expression} = ${describeValue(exact, null)}  (${describeConfidence(confidence)})`,
      );
    return [
      `${colours.yellow("Declined.")} ${solution.reason}`,
      ...(readings.length > 0 ? ["Possible readings:", ...readings] : []),
    ].join("\n");
  }
  return [
    `Answer:     ${colours.bold(describeValue(solution.exact, solution.unit))}`,
    `Expression: ${solution.expression}`,
    ...solution.steps.map(({ text }, index) => `  ${index + 1}. ${text}`),
    `Confidence: ${describeConfidence(solution.confidence)}`,
  ].join("\n");
}

function describeBriefly(solution: Solution): string {
  if (solution.parts.length > 0) return solution.parts.map(describeBriefly).join("; ");
  if (solution.exact === null) return `declined. ${solution.reason}`;
  return `${solution.expression} = ${describeValue(solution.exact, solution.unit)} (${describeConfidence(solution.confidence)}${solution.source === "fallback" ? ", by a language model" : ""})`;
}

export function describeRow(line: number, result: Solution | RowFailure): string {
  return plainText(
    `${result.id ?? `line ${line}`}: ${"error" in result ? `error: ${result.error}` : describeBriefly(result)}`,
  );
}
