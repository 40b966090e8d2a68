// Everything that `grade` says to a pupil, in both languages. It never gives the answer away.
import type { Expr, Operator } from "../math/expression.js";
import { printExpression } from "../math/print.js";
import type { Language } from "../text/language.js";
import type { Fault } from "./faults.js";
import type { Form, Grade, Span } from "./types.js";

export type Wording = Record<Language, string>;

const DONE_TO: Record<Operator, Wording> = {
  "+": { en: "added", zh: "加上" },
  "-": { en: "subtracted", zh: "减去" },
  "*": { en: "multiplied by", zh: "乘" },
  "/": { en: "divided by", zh: "除以" },
  "^": { en: "raised to the power", zh: "乘方" },
};
const FORM_NAMES: Record<Form, Wording> = {
  whole: { en: "a whole number", zh: "整数" },
  decimal: { en: "a decimal", zh: "小数" },
  fraction: { en: "a fraction", zh: "分数" },
  simplest: { en: "a fraction in its simplest form", zh: "最简分数" },
  mixed: { en: "a mixed number", zh: "带分数" },
  percent: { en: "a percentage", zh: "百分数" },
};
const PLAIN_FAULTS = {
  brackets: { en: "Check the brackets: which part has to be worked out first?", zh: "检查一下括号：哪一部分要先算？" },
  "wrong-method": {
    en: "This working does not fit the problem. Read the problem again.",
    zh: "这个算法和题意不符，请再读一遍题目。",
  },
  "divided-by-zero": { en: "A number cannot be divided by 0.", zh: "0不能作除数。" },
  "rounded-early": {
    en: "You rounded too early. Keep the exact number until the last step.",
    zh: "取近似数太早了，请到最后一步再取。",
  },
  "not-rounded": {
    en: "Look at what the question asks for. Your result still needs rounding, or its remainder dealt with.",
    zh: "看看题目问的是什么，结果还要取近似数或处理余数。",
  },
  "wrong-rounding": {
    en: "Check how you rounded. Should it go up or down, and to which place?",
    zh: "检查一下近似数：该进还是该舍？保留到哪一位？",
  },
  "wrong-unit": { en: "The number is right, but check the unit.", zh: "数对了，请检查单位。" },
  "not-worked-out": { en: "Now work it out, and write the answer as one number.", zh: "请算出结果，写成一个数。" },
  "wrong-answer": { en: "That is not the right answer. Try again.", zh: "答案不对，再试一次。" },
  "several-answers": { en: "You gave more than one answer. Choose one.", zh: "你写了不止一个答案，请选定一个。" },
} satisfies Record<string, Wording>;

/** An expression with the signs of a school book. The slash of a fraction has no spaces, and stays. */
export function schoolNotation(expr: Expr): string {
  return printExpression(expr).replaceAll(" * ", " × ").replaceAll(" / ", " ÷ ");
}

export function wordsFor(fault: Fault, textOf: (span: Span) => string): Wording {
  const operand = "operand" in fault ? schoolNotation(fault.operand) : "";
  const calculation = "calculation" in fault ? schoolNotation(fault.calculation) : "";
  switch (fault.code) {
    case "arithmetic": {
      const written = textOf(fault.written);
      return {
        en: `${calculation} is not ${written}. Work it out again.`,
        zh: `${calculation} 不等于 ${written}，请再算一遍。`,
      };
    }
    case "order-of-operations":
      return {
        en: `Check the order in ${calculation}: brackets first, then × and ÷, then + and -.`,
        zh: `注意 ${calculation} 的运算顺序：先算括号，再算乘除，最后算加减。`,
      };
    case "wrong-operator": {
      const [used, wanted] = [DONE_TO[fault.used], DONE_TO[fault.wanted]];
      return {
        en: `You ${used.en} ${operand}, but you should have ${wanted.en} it.`,
        zh: `这里不该${used.zh} ${operand}，应该${wanted.zh} ${operand}。`,
      };
    }
    case "reversed":
      return { en: `${calculation} is the wrong way round.`, zh: `${calculation} 的前后顺序写反了。` };
    case "miscopied":
      return {
        en: `You worked out ${operand}, but then wrote ${textOf(fault)}.`,
        zh: `你算出的是 ${operand}，后面却写成了 ${textOf(fault)}。`,
      };
    case "number-left-out":
      return { en: `You have left out ${operand}.`, zh: `你漏用了 ${operand}。` };
    case "extra-number":
      return { en: `You do not need ${operand} here.`, zh: `这里用不到 ${operand}。` };
    case "wrong-number":
      return { en: `${operand} is not the number you need here.`, zh: `这里不该用 ${operand}。` };
    case "wrong-form":
      return { en: `Now write it as ${FORM_NAMES[fault.form].en}.`, zh: `请把它写成${FORM_NAMES[fault.form].zh}。` };
    case "unreadable": {
      const reason = fault.reason ? ` ${fault.reason}` : "";
      return {
        en: `I could not read an answer. Please write it as a number.${reason}`,
        zh: `没有读懂你的答案，请用数字写出来。${reason}`,
      };
    }
    default:
      return PLAIN_FAULTS[fault.code];
  }
}

function openingOf({ status, correct, method, slips }: Omit<Grade, "feedback">): Wording | undefined {
  const isClean = slips.length === 0;
  if (status === "blank") return { en: "There is no answer yet.", zh: "还没有作答。" };
  if (status !== "read") return undefined;
  if (correct && !isClean) return { en: "Your answer is right.", zh: "答案是对的。" };
  if (correct && method === "same")
    return { en: "Correct, and your working is right too.", zh: "答案正确，过程也对。" };
  if (correct && method === "different")
    return { en: "Correct. You found another way that works.", zh: "答案正确，你用了另一种可行的方法。" };
  if (correct && method === "unverified")
    return { en: "Your answer is right. I could not check your method.", zh: "答案正确，不过无法核对你的方法。" };
  if (correct) return { en: "Correct.", zh: "答案正确。" };
  if (method === "same" || method === "different") return { en: "Your method is right.", zh: "方法是对的。" };
  if (method !== "incomplete") return undefined;
  return isClean
    ? { en: "That is right so far, but there is more to do.", zh: "到这里都对，不过还没有做完。" }
    : { en: "You are on the right track, but not finished.", zh: "思路是对的，不过还没有做完。" };
}

export function onLine(line: number): Wording {
  return { en: `Look at line ${line}.`, zh: `请看第${line}行。` };
}

export function joinSentences(sentences: (string | undefined)[], language: Language): string {
  return sentences.filter(Boolean).join(language === "zh" ? "" : " ");
}

/** The verdict and the first slip. A child can act on one thing at a time. */
export function feedbackFor(grade: Omit<Grade, "feedback">, severalLines: boolean): string {
  const { language, status } = grade;
  const [slip] = grade.slips;
  const place =
    slip && severalLines && status === "read" && slip.code !== "wrong-answer" ? onLine(slip.line) : undefined;
  return joinSentences([openingOf(grade)?.[language], place?.[language], slip?.message], language);
}
