import type { BinaryExpr, Expr, FinishingStep, Operator } from "../math/expression.js";
import type { Rational } from "../math/rational.js";
import { joinSentences, onLine, schoolNotation, type Wording } from "./feedback.js";
import { judgeMethod } from "./method.js";
import { lineAt, sourceSpan } from "./notation.js";
import { progressOf } from "./progress.js";
import { badInput, readTask, type Task } from "./task.js";
import type { Hint, HintInput, ReadingOptions, Span } from "./types.js";
import { judgeAnswer } from "./value.js";

/** What to say at each of the three levels. */
type Ladder = [numbers: Wording, operation: Wording, step: Wording];

interface Nudge {
  kind: Hint["kind"];
  ladder: Ladder;
  /** The step of the working that it is about. */
  about?: Span;
}

const OPERATIONS: Record<Operator, Wording> = {
  "+": { en: "add", zh: "加法" },
  "-": { en: "subtract", zh: "减法" },
  "*": { en: "multiply", zh: "乘法" },
  "/": { en: "divide", zh: "除法" },
  "^": { en: "work out a power", zh: "乘方" },
};
const FINISHES: Record<FinishingStep, Wording> = {
  ceil: { en: "Round your result up to the next whole number.", zh: "用进一法把结果取成整数。" },
  floor: { en: "Round your result down to a whole number.", zh: "用去尾法把结果取成整数。" },
  round: { en: "Round your result to the place that the question asks for.", zh: "按题目的要求把结果四舍五入。" },
  mod: { en: "The answer is the remainder of your division.", zh: "除法的余数就是答案。" },
};
const FINISHED: Wording = {
  en: "Your working is complete. Check it, and write your answer.",
  zh: "过程已经完整了，检查一遍，写出答案吧。",
};
const GENERAL: Ladder = [
  { en: "Read the problem again. Which numbers does the question need?", zh: "再读一遍题目，想想要用到哪些数。" },
  {
    en: "Are things being put together, taken away, repeated or shared out?",
    zh: "想一想：是合起来、去掉、求几个几，还是平均分？",
  },
  {
    en: "Write one calculation for each thing that you can find out, and work them out in turn.",
    zh: "把能求出的量逐个列成算式，再依次算出来。",
  },
];

const RECOPY: Ladder = [
  { en: "One of your numbers changed on the way. Check your copying.", zh: "有一个数前后不一样，检查一下有没有抄错。" },
  { en: "Compare each number with the result that it came from.", zh: "把每个数和前面算出的结果对一对。" },
  { en: "Copy your earlier result again, and go on from there.", zh: "把前面的结果重新抄一遍，再接着算。" },
];

function isNumber(expr: Expr): boolean {
  return expr.type === "number" || (expr.type === "negate" && isNumber(expr.operand));
}

/** The first operation whose two numbers are both known. */
function nextOperation(expr: Expr): BinaryExpr | undefined {
  if (expr.type === "negate") return nextOperation(expr.operand);
  if (expr.type !== "binary") return undefined;
  return isNumber(expr.left) && isNumber(expr.right) ? expr : (nextOperation(expr.left) ?? nextOperation(expr.right));
}

/** A number as the problem has it, where the problem has it once: "20 boats", "$360". */
function named(expr: Expr, { problem, steps, language }: Task): string {
  const has = (value: Rational): boolean => expr.type === "number" && expr.value.equals(value);
  const [quantity, another] = problem?.quantities.filter(({ value }) => has(value)) ?? [];
  const plain = schoolNotation(expr);
  if (
    !quantity?.unit ||
    another ||
    quantity.mantissa ||
    steps.some(({ results }) => results.some(({ value }) => has(value)))
  )
    return plain;
  if (/^[$€£¥￥]$/.test(quantity.unit)) return quantity.unit + plain;
  const isChinese = /\p{Script=Han}/u.test(quantity.unit);
  return isChinese !== (language === "zh") ? plain : `${plain}${isChinese ? "" : " "}${quantity.unit}`;
}

function ladderTo(operation: BinaryExpr, task: Task): Ladder {
  const [left, right] = [named(operation.left, task), named(operation.right, task)];
  const { en, zh } = OPERATIONS[operation.op];
  const step = schoolNotation(operation);
  return [
    {
      en: `Look at ${left} and ${right}. What can you find out from them?`,
      zh: `看看 ${left} 和 ${right}，用它们能求出什么？`,
    },
    { en: `With ${left} and ${right}, you need to ${en}.`, zh: `${left} 和 ${right} 要用${zh}。` },
    { en: `Work out ${step}.`, zh: `算一算 ${step}。` },
  ];
}

function recheck(calculation: Expr): Ladder {
  const written = schoolNotation(calculation);
  return [
    { en: "One of your results is not right. Check your arithmetic.", zh: "有一步算错了，检查一下计算。" },
    { en: `Check your result for ${written}.`, zh: `检查一下 ${written} 的结果。` },
    { en: `Work out ${written} again, one small piece at a time.`, zh: `把 ${written} 一步一步重新算一遍。` },
  ];
}

function nudgeFor(task: Task): Nudge {
  const { key, steps, answers } = task;
  const finished: Nudge = { kind: "done", ladder: [FINISHED, FINISHED, FINISHED] };
  const answer = answers.length === 1 ? answers[0] : undefined;
  const correct = answer !== undefined && judgeAnswer(answer, task, {}).correct;
  const progress = key.method && !key.mayBeNumber ? progressOf(key.method, steps) : undefined;
  const slip = steps.flatMap((step) => (step.doubtful ? [] : step.faults)).find((fault) => "written" in fault);
  if (slip && !(progress?.stray && progress.stray.start <= slip.start))
    return { kind: "slip", ladder: recheck(slip.calculation), about: slip };

  const { method, faults } = judgeMethod(task, answer, correct);
  if (correct && !answer.unworked) return finished;
  const miscopy = faults.find((fault) => fault.code === "miscopied");
  if (miscopy) return { kind: "slip", ladder: RECOPY, about: miscopy };
  if (!progress) return { kind: "general", ladder: GENERAL };
  const operation = nextOperation(progress.remaining);
  const isWorkedOut = steps.at(-1)?.results.length !== 0;
  if (!isWorkedOut && !progress.stray) {
    const written = schoolNotation(steps[steps.length - 1].expr);
    const workItOut = {
      en: `That is a good step. Now work out ${written}.`,
      zh: `这一步列得对，现在算出 ${written}。`,
    };
    return { kind: "step", ladder: [workItOut, workItOut, workItOut] };
  }
  if (operation && method !== "same" && method !== "different") {
    return { kind: progress.stray ? "off-track" : "step", ladder: ladderTo(operation, task), about: progress.stray };
  }
  if (!key.finish) return finished;
  const lookAgain = {
    en: "Look at your last result. Does it answer the question as it is?",
    zh: "看看最后的结果，它能直接作为答案吗？",
  };
  const think = {
    en: "Think about what to do with the part that is left over.",
    zh: "想一想，多出来的部分该怎么处理？",
  };
  return { kind: "step", ladder: [lookAgain, think, FINISHES[key.finish]] };
}

/**
 * The next nudge after the working so far. It names no result that the pupil has not written, so never the answer.
 *
 * @example hint({ key: "360/20*15", working: "360÷20=18", level: 3 }).text // "Work out 18 × 15."
 */
export function hint(input: HintInput, options: ReadingOptions = {}): Hint {
  if (typeof input !== "object" || input === null) throw badInput("hint takes an object: { key, working, level }.");
  const level = input.level ?? 1;
  if (level !== 1 && level !== 2 && level !== 3) throw badInput("level must be 1, 2 or 3.");
  const task = readTask(input, ["working", input.working ?? ""], options);
  const { language, source, plain } = task;
  const { kind, ladder, about } = nudgeFor(task);
  const line = about ? lineAt(source, sourceSpan(plain, about).start) : null;
  const place = line !== null && source.trim().includes("\n") ? onLine(line) : undefined;
  const doubt =
    kind === "off-track"
      ? { en: "I cannot see how that step helps. Here is one way.", zh: "这一步似乎用不上，可以这样想。" }
      : undefined;
  const text = joinSentences(
    [place, doubt, ladder[level - 1]].map((sentence) => sentence?.[language]),
    language,
  );
  return { level, kind, text, line, language };
}
