// Changes to a solved problem that keep its label true.
import { ReckonerError } from "../../math/errors.js";
import type { Problem } from "../examples.js";
import type { Change, Draft, Workshop } from "./draft.js";
import { distractor, factInQuestion, reorderedFacts } from "./facts.js";
import { newNumbers } from "./numbers.js";
import { anotherUnknown } from "./unknown.js";
import { newWords } from "./words.js";

/** In the order in which they apply. */
export const CHANGES = {
  anotherUnknown,
  newNumbers,
  reorderedFacts,
  distractor,
  factInQuestion,
  newWords,
} satisfies Record<string, Change>;

/** How often each change is tried. */
export type Augmentation = Partial<Record<keyof typeof CHANGES, number>>;

/** Returns `problem` itself when nothing changed. */
export function augment(problem: Problem, shares: Augmentation, workshop: Workshop): Problem {
  if (problem.expression === undefined) return problem;
  let draft: Draft = { text: problem.text, expression: problem.expression };
  for (const [name, change] of Object.entries(CHANGES)) {
    if (workshop.random() >= (shares[name as keyof Augmentation] ?? 0)) continue;
    try {
      draft = change(draft, workshop) ?? draft;
    } catch (error) {
      // New numbers may divide by zero.
      if (!(error instanceof ReckonerError)) throw error;
    }
  }
  return draft.text === problem.text ? problem : { id: problem.id, original: problem.text, ...draft };
}
