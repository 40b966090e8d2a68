import { checkLimit } from "../math/limits.js";
import { answerUnit, type Language, type Quantity, splitClauses } from "../text/index.js";
import type { Token, Tokenizer } from "./tokenizer.js";

export interface ProblemToken extends Token {
  clause: number;
  sentence: number;
  inQuestion: boolean;
  /** Set on the marker that stands for it. */
  quantity?: Quantity;
}

/** A problem as the encoder reads it, the same in training and in solving. */
export interface TokenizedProblem {
  tokens: ProblemToken[];
  quantities: Quantity[];
  askedUnit?: string;
}

const FRACTION_BLANK = /\(\(\(\)\)\/\(\(\)\)\)/g;
const BLANK = /_{2,}|\(\s*\)|□/g;

function plainSpelling(text: string, language: Language): string {
  return text
    .normalize("NFKC")
    .replaceAll("。", ".")
    .replace(/[‘’]/g, "'")
    .replace(FRACTION_BLANK, "几分之几")
    .replace(BLANK, language === "zh" ? "多少" : " what ");
}

/** Tokenizes the words between the quantities, and puts one marker in the place of each quantity. */
export function tokenizeProblem(
  text: string,
  quantities: Quantity[],
  tokenizer: Tokenizer,
  language: Language,
): TokenizedProblem {
  checkLimit("problemQuantities", quantities.length);
  const outside = { text: "", clause: -2, sentence: -2, inQuestion: false };
  const tokens: ProblemToken[] = [{ id: tokenizer.start, ...outside }];
  let [at, next] = [0, 0];
  for (const [clause, { end, sentence, isQuestion }] of splitClauses(text).entries()) {
    const place = { clause, sentence, inQuestion: isQuestion };
    const readWords = (until: number): void => {
      const words = until > at ? plainSpelling(text.slice(at, until), language) : "";
      if (words.trim()) for (const token of tokenizer.tokenize(words)) tokens.push({ ...token, ...place });
      at = Math.max(at, until);
    };
    for (; next < quantities.length && quantities[next].start < end; next++) {
      readWords(quantities[next].start);
      tokens.push({ id: tokenizer.marker, text: "", quantity: quantities[next], ...place });
      at = quantities[next].end;
    }
    readWords(end);
  }
  checkLimit("problemTokens", tokens.length - 1);
  tokens.push({ id: tokenizer.end, ...outside });
  return { tokens, quantities, askedUnit: answerUnit(text, quantities) };
}
