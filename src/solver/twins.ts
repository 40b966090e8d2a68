// A bank's problem that differs from the question only in its numbers is followed exactly, with no network.
import { type Expr, mapNumbers, numbersOf, parseExpression, ReckonerError } from "../math/index.js";
import { leafChoices } from "../models/choices.js";
import type { SolverSettings } from "../models/config.js";
import { type Quantity, scanQuantities, twinKey } from "../text/index.js";
import { ground } from "./grounding.js";
import type { Remembered } from "./memory.js";
import { shownLeaves } from "./tree-solver.js";

const isPart = ({ kind }: Quantity): boolean => kind === "percent" || kind === "fraction";

/** Words that pick a number by its size, as in "the longest side" and "their difference". */
const BY_SIZE =
  /[最较差]|\b(?:(?:larg|bigg|great|small|long|short|tall|high|low|old|young|heavi|light|cheap)e(?:st|r(?! than))|most|least|difference)\b/i;

const orderOf = (quantities: Quantity[]): string =>
  String(quantities.map(({ value }) => quantities.filter((other) => other.value.lt(value)).length));

/** The twin's expression over the question's numbers. Undefined unless it is plain which number goes where. */
function transfer(twin: Remembered, quantities: Quantity[], settings: SolverSettings): Expr | undefined {
  const theirs = scanQuantities(twin.text);
  if (theirs.length !== quantities.length || theirs.some((quantity, i) => isPart(quantity) !== isPart(quantities[i])))
    return undefined;
  if (BY_SIZE.test(twin.text) && orderOf(theirs) !== orderOf(quantities)) return undefined;
  const expr = ground(parseExpression(twin.expression), theirs, leafChoices(settings, theirs), { literals: true });
  const numbers = numbersOf(expr);
  const mayHideNumber = numbers.some(({ symbol, value }, at) =>
    symbol?.startsWith("N") ? numbers.findIndex((other) => other.symbol === symbol) < at : !value.equals(1),
  );
  for (const [i, { value }] of theirs.entries()) {
    const used = numbers.some(({ symbol }) => symbol === `N${i}`);
    // In "25% off" worked as `* 0.75`, the 0.75 would have to change with the 25. So would the length of `24 + 24 + 24`.
    if (!used && mayHideNumber && !value.equals(quantities[i].value)) return undefined;
    // An expression does not say which of two equal numbers it means.
    if (
      used &&
      theirs.some((other, j) => other.value.equals(value) && !quantities[j].value.equals(quantities[i].value))
    )
      return undefined;
  }
  const ours = shownLeaves(settings, quantities).slice(settings.constants.length);
  return mapNumbers(expr, (number) => ({ ...number, ...ours.find(({ symbol }) => symbol === number.symbol) }));
}

export function followTwins(
  text: string,
  quantities: Quantity[],
  recalled: Remembered[],
  settings: SolverSettings,
): { twin: Remembered; expr: Expr }[] {
  const key = twinKey(text);
  return recalled.flatMap((twin) => {
    try {
      const expr = twinKey(twin.text) === key && transfer(twin, quantities, settings);
      return expr ? { twin, expr } : [];
    } catch (error) {
      if (!(error instanceof ReckonerError)) throw error;
      return [];
    }
  });
}
