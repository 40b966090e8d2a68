export { plainArithmetic } from "./arithmetic.js";
export { type Clause, hasQuestion, splitClauses } from "./clauses.js";
export { detectLanguage, type Language } from "./language.js";
export { splitQuestions } from "./parts.js";
export { type Quantity, scanQuantities } from "./quantities.js";
export { answerUnit, asksForSeveralValues, needsFigure } from "./requests.js";
export { requestedRounding } from "./rounding.js";
export { wordOverlap, wordsOf } from "./story-words.js";
export { twinKey } from "./twins.js";
