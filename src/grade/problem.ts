import { checkLimit } from "../math/limits.js";
import { plainArithmetic } from "../text/arithmetic.js";
import { questionText } from "../text/clauses.js";
import { type Quantity, scanQuantities } from "../text/quantities.js";
import { fold } from "../text/reading.js";
import { answerUnit } from "../text/requests.js";
import { requestedRounding } from "../text/rounding.js";

/** What a problem's text says about its answer. */
export interface Problem {
  /** Folded. */
  text: string;
  quantities: Quantity[];
  /** "apples", "$", "千米", "%". */
  askedUnit?: string;
  /** The question itself has the unit's name, so that it is no inference. */
  namesUnit: boolean;
  places?: number;
  /** It is a bare calculation, so that writing it out again is no answer. */
  isSum: boolean;
}

export function readProblem(source: string): Problem {
  checkLimit("problemCharacters", source.length);
  const quantities = scanQuantities(source);
  const askedUnit = answerUnit(source, quantities)?.toLowerCase();
  return {
    text: fold(source),
    quantities,
    askedUnit,
    namesUnit: askedUnit !== undefined && askedUnit !== "$" && fold(questionText(source)).includes(askedUnit),
    places: requestedRounding(source),
    isSum: plainArithmetic(source) !== undefined,
  };
}
