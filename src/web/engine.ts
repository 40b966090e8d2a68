// What the views need, whether a server does the work or a worker in the browser.
import type { SearchHit } from "../bank/types.js";
import type { Grade, GradeInput, Hint, HintInput, ReadingOptions } from "../grade/types.js";
import type { Solution } from "../solver/solution.js";

export interface Engine {
  solve(text: string): Promise<Solution>;
  grade(input: GradeInput, options: ReadingOptions): Promise<Grade>;
  hint(input: HintInput, options: ReadingOptions): Promise<Hint>;
  /** Missing where there is no bank to search. */
  similar?(text: string, signal: AbortSignal): Promise<SearchHit[]>;
}
