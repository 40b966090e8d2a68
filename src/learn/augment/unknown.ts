// Chinese asks in place, so a question becomes a fact, and a fact a question, by swapping one word.
import {
  binary,
  decimalPlaces,
  type Expr,
  evaluate,
  formatNumber,
  numbersOf,
  pick,
  printExpression,
  type Rational,
} from "../../math/index.js";
import { type Quantity, requestedRounding, scanQuantities } from "../../text/index.js";
import { type Change, groundDraft, piecesOf, replaceSpan } from "./draft.js";

const ASKING_WORD = /百分之几|百分之多少|几分之几|多少%|多少|几(?![折成何])/g;
/** These lean on what came before, or make the answer a bound in place of an amount. */
const LEANS_BACK = /[这那其它各]|照|余下|剩下的|同样|至少|最[多少大小]|大?约|能|可以|够/;

/** Solves `expr = result` for the one place where `symbol` stands. */
function solveFor(expr: Expr, symbol: string, result: Expr): Expr | undefined {
  if (expr.type === "number") return result;
  if (expr.type !== "binary" || expr.op === "^") return undefined;
  const { op, left, right } = expr;
  const inverse = ({ "+": "-", "-": "+", "*": "/", "/": "*" } as const)[op];
  if (numbersOf(left).some((number) => number.symbol === symbol))
    return solveFor(left, symbol, binary(inverse, result, right));
  return solveFor(right, symbol, op === "+" || op === "*" ? binary(inverse, result, left) : binary(op, left, result));
}

function spellAnswer(value: Rational, asking: string): string | undefined {
  if (value.lte(0)) return undefined;
  if (asking === "几分之几") return value.lt(1) ? `(${value.toFraction()})` : undefined;
  const [shown, sign] = /百分之|%/.test(asking) ? [value.mul(100), "%"] : [value, ""];
  return (decimalPlaces(shown) ?? 9) <= 2 ? formatNumber(shown) + sign : undefined;
}

function askingWordFor({ kind, unit }: Quantity): string {
  if (kind === "percent") return "百分之几";
  return kind === "fraction" && !unit ? "几分之几" : "多少";
}

/** Gives the answer as a fact, and asks for one of the given numbers. */
export const anotherUnknown: Change = (draft, { language, solver, random }) => {
  const { text } = draft;
  const grounded = language === "zh" && requestedRounding(text) === undefined && groundDraft(draft, solver);
  if (!grounded) return undefined;
  const pieces = piecesOf(text);
  const question = pieces[pieces.length - 1];
  const asking = question.words.match(ASKING_WORD);
  if (asking?.length !== 1 || pieces.filter(({ isQuestion }) => isQuestion).length !== 1) return undefined;
  const [value, quantities] = [evaluate(grounded.expr), scanQuantities(text)];
  const answer = spellAnswer(value, asking[0]);
  if (!answer || /至少|最[多少大小]|约/.test(question.words) || quantities.some((other) => other.value.equals(value)))
    return undefined;

  const options = [...grounded.distinct].flatMap(([symbol, quantity]) => {
    const at = pieces.findIndex(({ start, end }) => start <= quantity.start && quantity.end <= end);
    const once = numbersOf(grounded.expr).filter((number) => number.symbol === symbol).length === 1;
    if (
      !once ||
      at < 0 ||
      at === pieces.length - 1 ||
      text[quantity.end] === "的" ||
      /[第:：]/.test(text[quantity.start - 1] ?? "")
    )
      return [];
    const { start, words } = pieces[at];
    const closesClause = quantity.end - start >= words.length - 4;
    const isLeanedOn = pieces
      .slice(at + 1)
      .some((later) => LEANS_BACK.test(later.words) || /^[比是占]|^相当/.test(later.words));
    const hasSubject = !/^[比是占]|^相当/.test(words) || at === pieces.length - 2;
    return closesClause && hasSubject && !isLeanedOn ? [{ symbol, quantity, at }] : [];
  });
  if (options.length === 0) return undefined;
  const { symbol, quantity, at } = pick(random, options);
  const expr = solveFor(grounded.expr, symbol, {
    type: "number",
    value,
    text: answer.endsWith("%") ? answer : undefined,
  });
  if (!expr) return undefined;

  const { start, words } = pieces[at];
  const asked = replaceSpan(
    words,
    { start: quantity.start - start, end: quantity.end - start },
    askingWordFor(quantity),
  );
  const facts = pieces.slice(0, -1).flatMap((piece, index) => (index === at ? [] : [piece.words]));
  const told = question.words.replace(ASKING_WORD, answer).replace(/^(那么|请问|问|求|则)[:：]?/, "");
  const clauses = [...facts, told, asked.replace(/^(如果|已知|若)/, "")];
  return { text: `${clauses.join("，")}？`, expression: printExpression(expr) };
};
