// A bank as the solver's memory.
import { answersMatch, evaluate, parseExpression, ReckonerError } from "../math/index.js";
import type { Memory, Remembered } from "../solver/memory.js";
import type { Language } from "../text/index.js";
import type { Bank, BankRow } from "./types.js";

export function isTrusted({
  expression,
  answer,
  recovered,
}: Pick<BankRow, "expression" | "answer" | "recovered">): boolean {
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

async function recallFrom(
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

/** `open` is called whenever the bank is needed, so that the starter bank is opened only for a problem that needs it. */
export function bankMemory(open: () => Promise<Bank>, isOwn: boolean): Memory {
  return {
    isOwn,
    recall: async (...query) => recallFrom(await open(), ...query),
    problems: async (language) => trustedProblems(await open(), language),
  };
}
