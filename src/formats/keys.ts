import { isBlank } from "./table.js";
import type { ProblemRecord } from "./types.js";

export function readKey(value: unknown): Pick<ProblemRecord, "answer" | "unit" | "reason" | "writtenKey"> {
  const written = (Array.isArray(value) ? value.join("; ") : String(value ?? "")).trim();
  if (isBlank(written)) return {};
  if (written.includes(";")) return { writtenKey: written, reason: "The key has several answers." };
  const [, number, unit] = /^([-\d.()/%]+)(?: \((\D+)\))?$/.exec(written) ?? [];
  if (!number) return { writtenKey: written, reason: "The key is not a number." };
  return unit ? { answer: number, unit } : { answer: number };
}

/** The arithmetic of `x=3*4` or `3*4=12`. An equation with the unknown inside has none. */
export function readExpression(value: unknown): string | undefined {
  const sides = String(value ?? "")
    .split("=")
    .map((side) => side.trim());
  const working = sides.filter((side) => !/^[a-z]\w*$/i.test(side));
  if (working.length === 0 || working.some((side) => /[a-z;]/i.test(side))) return undefined;
  return working[0] || undefined;
}
