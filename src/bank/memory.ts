// A bank as the solver's memory.
import { answersMatch, evaluate, parseExpression, ReckonerError } from "../math/index.js";
import type { Memory, Remembered } from "../solver/memory.js";
import type { Language } from "../text/index.js";
import type { Bank, BankRow } from "./types.js";

function isTrusted({ expression, answer, recovered }: BankRow): boolean {
  if (expression === undefined || recovered?.sure === false) return false;
  try {
    return answersMatch(evaluate(parseExpression(expression)), evaluate(parseExpression(answer ?? expression)));
  } catch (error) {
    if (error instanceof ReckonerError) return false;
    throw error;
  }
}

/** The rows whose expression gives their key, and is not a doubtful recovery. */
export async function trustedProblems(bank: Bank, language: Language): Promise<Remembered[]> {
  const problems: Remembered[] = [];
  for await (const row of bank.rows()) {
    if (row.language === language && isTrusted(row))
      problems.push({ id: row.id, text: row.text, expression: row.expression as string });
  }
  return problems;
}

export async function recallFrom(
  bank: Bank,
  ...[text, embedding, limit]: Parameters<Memory["recall"]>
): ReturnType<Memory["recall"]> {
  if (bank.location !== "starter") {
    const near = await bank.nearest(embedding, limit);
    return near.map(({ row, similarity }) => ({ id: row.id, text: row.text, expression: row.expression, similarity }));
  }
  // The starter bank stores no vectors, and a search embeds only a short list.
  const hits = await bank.search(text, { limit });
  return hits.flatMap(({ id, text, expression, score }) =>
    expression ? { id, text, expression, similarity: score } : [],
  );
}
