import { ReckonerError } from "../math/errors.js";
import { scanQuantities } from "./quantities.js";

const SIGNS: Record<string, string> = {
  "×": "*",
  "·": "*",
  "÷": "/",
  "−": "-",
  "[": "(",
  "{": "(",
  "]": ")",
  "}": ")",
};
/** Masked numbers with signs and brackets between them. The bound keeps a run of brackets from being read again and again. */
const SUM_OR_WORDS = /\({0,9}0\)*(?:[-+*/^]\({0,9}0\)*)+|[\p{L}\p{N}]/gu;

/** Two problems are twins when they differ only in their numbers, spacing, case and punctuation outside a written sum. */
export function twinKey(text: string): string {
  let [masked, at] = ["", 0];
  try {
    for (const { start, end } of scanQuantities(text)) {
      masked += `${text.slice(at, start)}0`;
      at = end;
    }
  } catch (error) {
    // A number past the limit stays as it is written.
    if (!(error instanceof ReckonerError)) throw error;
  }
  const plain = (masked + text.slice(at))
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[×·÷−[\]{}]/g, (sign) => SIGNS[sign])
    .replace(/\s/g, "");
  return plain.match(SUM_OR_WORDS)?.join("") ?? "";
}
