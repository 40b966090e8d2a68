import { foldNotes } from "./gsm8k.js";
import type { Fields } from "./types.js";

const isText = (value: unknown): value is string => typeof value === "string";

function joinSentences(body: string, question: string): string {
  return `${body.trim()} ${question.trim()}`.trim();
}

function fromPrefix(tokens: string[]): string | undefined {
  const stack: string[] = [];
  for (const token of tokens.toReversed()) {
    if (!/^[-+*/^]$/.test(token)) stack.push(token);
    else if (stack.length < 2) return undefined;
    else stack.push(`(${stack.pop()} ${token} ${stack.pop()})`);
  }
  return stack.length === 1 ? stack[0].replace(/^\((.*)\)$/, "$1") : undefined;
}

const MATHQA_OPERATORS: Record<string, string> = { add: "+", subtract: "-", multiply: "*", divide: "/", power: "^" };

/** `divide(add(3, const_1), 2)` as arithmetic. A formula with any other function has no expression. */
function fromMathQa(formula: string): string | undefined {
  const tokens = (formula.match(/[^\s(),]+/g) ?? []).map((token) => {
    if (Object.hasOwn(MATHQA_OPERATORS, token)) return MATHQA_OPERATORS[token];
    return token === "const_pi" ? "π" : token.replace(/^const_/, "").replace("_", ".");
  });
  return tokens.every((token) => /^(?:[-+*/^π]|-?[\d.]+)$/.test(token)) ? fromPrefix(tokens) : undefined;
}

/** The tables of SVAMP, ASDiv-A and the Math23K folds, which keep the numbers apart from the text and equation. */
function fromNumbered({ Text, Question, Numbers, Equation, Constants, Body, Problem, ...rest }: Fields): Fields {
  const numbers = String(Numbers)
    .split(" ")
    .map((number) => number.replace(/\.0$/, ""));
  const fill = (text: unknown): string =>
    String(text).replace(/\b(?:number|n)(\d+)\b/g, (name, index) => numbers[Number(index)] ?? name);
  if (!isText(Text)) return { ...rest, text: fill(Question), expression: fromPrefix(fill(Equation).split(" ")) };
  const expression = fill(Equation).replace(/\bx(\d[\d_.]*)/g, (_, constant) => constant.replace("_", "."));
  return { ...rest, text: Text.replaceAll(" ", ""), expression };
}

/**
 * Rewrites the layouts of the public data sets that need more than a column's name: a problem in two fields,
 * or working in another notation. Any other row is returned as it is.
 */
export function fromDataSet(fields: Fields): Fields {
  if (isText(fields.text) && !isText(fields.annotated_formula)) return fields;
  if (isText(fields.Numbers) && isText(fields.Question) && isText(fields.Equation)) {
    return fromNumbered(fields);
  }
  if (isText(fields.Body) && isText(fields.Question)) {
    const { Body, Question, ...rest } = fields; // SVAMP and ASDiv
    return { ...rest, text: joinSentences(Body, Question) };
  }
  if (isText(fields.question) && isText(fields.answer) && fields.answer.includes("####")) {
    const { question, answer: solution, ...rest } = fields; // GSM8K
    const answer = solution.slice(solution.lastIndexOf("####") + 4).replace(/[\s,]/g, "");
    return { expression: foldNotes(question, solution, answer), solution, ...rest, text: question, answer };
  }
  if (isText(fields.Problem) && isText(fields.annotated_formula)) {
    const { Problem, equation: _prefix, problem: _copy, text: _masked, ...rest } = fields;
    return { ...rest, text: Problem, expression: fromMathQa(fields.annotated_formula) };
  }
  return fields;
}
