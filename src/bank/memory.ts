// A bank as the solver's memory.
import { answersMatch, evaluate, parseExpression, ReckonerError } from "../math/index.js";
import type { Embedding } from "../solver/embedding.js";
import { type Memory, nearestOf, type Recalled, type Remembered, recallBoth } from "../solver/memory.js";
import type { Language } from "../text/index.js";
import { STARTER } from "./location.js";
import type { StarterIndex } from "./starter-problems.js";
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

async function recallFrom(bank: Bank, text: string, embedding: Embedding, limit: number): Promise<Recalled[]> {
  if (bank.location !== STARTER) {
    return recallBoth(async (kind, count) => {
      const near = await bank.nearest(embedding, count, kind);
      return near.map(({ row: { id, text, expression }, similarity }) => ({ id, text, expression, similarity }));
    }, limit);
  }
  // This model has no vectors of the starter bank, and a search embeds only a short list.
  const hits = await bank.search(text, { limit });
  return hits.flatMap(({ id, text, expression, score }) =>
    expression ? { id, text, expression, similarity: score } : [],
  );
}

/** `open` is called only when the bank is needed. The shipped models recall from the starter bank without it. */
export function bankMemory(open: () => Promise<Bank>, isOwn: boolean): Memory {
  const indexes: Partial<Record<Language, Promise<StarterIndex | undefined>>> = {};
  function starterIndex(language: Language): Promise<StarterIndex | undefined> {
    indexes[language] ??= import("./starter-problems.js").then(({ readStarterIndex }) => readStarterIndex(language));
    return indexes[language];
  }
  return {
    isOwn,
    async recall(text, embedding, limit) {
      const index = isOwn ? undefined : await starterIndex(embedding.language);
      if (index?.model === embedding.model) return nearestOf(index.problems, index.vectors, embedding.maths, limit);
      return recallFrom(await open(), text, embedding, limit);
    },
    problems: async (language) => trustedProblems(await open(), language),
  };
}
