import { ReckonerError } from "./errors.js";

export const LIMITS = {
  problemCharacters: 2000,
  problemTokens: 500,
  problemQuantities: 32,
  expressionCharacters: 2000,
  expressionNesting: 64,
  expandedTerms: 4096,
  numberDigits: 100,
  calculationDigits: 10_000,
  requestBytes: 1024 ** 2,
  archiveBytes: 1024 ** 3,
} as const;

export type Limit = keyof typeof LIMITS;

const WORDING: Record<Limit, [subject: string, unit: string]> = {
  problemCharacters: ["A problem", "characters"],
  problemTokens: ["A problem", "tokens"],
  problemQuantities: ["A problem", "quantities"],
  expressionCharacters: ["An expression", "characters"],
  expressionNesting: ["An expression", "levels of nesting"],
  expandedTerms: ["An expression", "expanded terms"],
  numberDigits: ["A number", "digits"],
  calculationDigits: ["A number in a calculation", "digits"],
  requestBytes: ["A request", "bytes"],
  archiveBytes: ["An unpacked archive", "bytes"],
};

/** Throws a `limit` error that names the limit when `size` is past it. */
export function checkLimit(limit: Limit, size: number): void {
  if (size <= LIMITS[limit]) return;
  const [subject, unit] = WORDING[limit];
  throw new ReckonerError("limit", `${subject} may have at most ${LIMITS[limit].toLocaleString("en")} ${unit}.`);
}
