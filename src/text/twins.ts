import { ReckonerError } from "../math/errors.js";
import { scanQuantities } from "./quantities.js";

/** Two problems are twins when they differ only in their numbers, spacing, case and punctuation. */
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
  return (masked + text.slice(at))
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
