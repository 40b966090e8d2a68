import { printExpression } from "../math/print.js";
import { exactString, formatNumber, toNumber } from "../math/rational.js";
import { type Fault, spanOf } from "./faults.js";
import { feedbackFor, wordsFor } from "./feedback.js";
import { type Judgement, judgeMethod } from "./method.js";
import { lineAt, sourceSpan } from "./notation.js";
import { printNumeral } from "./numerals.js";
import { operationsIn } from "./progress.js";
import { badInput, readTask, type Task } from "./task.js";
import type { Grade, GradeInput, GradeOptions, ReadAnswer, ReadStep, Slip, Span } from "./types.js";
import { judgeAnswer, readRules, whyWrong } from "./value.js";

const SLIP_COST = 0.25;
const VAGUE: Fault["code"][] = ["wrong-method", "wrong-answer"];

function creditFor(correct: boolean, { method, done = 0 }: Judgement, faults: Fault[], { key }: Task): number {
  const cost = SLIP_COST * faults.length;
  if (correct) return method === "wrong" ? 0.5 : Math.max(1 - cost, 0.5);
  if (method === "same" || method === "different") return Math.max(1 - cost, 0.25);
  if (method === "incomplete")
    return Math.round((100 * done) / (faults.some(({ code }) => code !== "not-rounded") ? 4 : 2)) / 100;
  const isOneMistake = method === "wrong" && faults.length === 1 && !VAGUE.includes(faults[0].code);
  return isOneMistake && key.method && operationsIn(key.method) > 1 ? 0.25 : 0;
}

/** A span runs from number to number, and so may stop short of a bracket that belongs to it. */
function withBrackets({ start, end }: Span, text: string): Span {
  const inside = text.slice(start, end);
  let unclosed = (inside.match(/[([（]/g)?.length ?? 0) - (inside.match(/[)\]）]/g)?.length ?? 0);
  for (; unclosed > 0 && /[)\]）]/.test(text[end] ?? ""); unclosed--) end++;
  for (; unclosed < 0 && /[([（]/.test(text[start - 1] ?? ""); unclosed++) start--;
  return { start, end };
}

function toSlip(fault: Fault, { source, plain, language }: Task): Slip {
  const { start, end } = sourceSpan(plain, withBrackets(fault, plain.text));
  const message = wordsFor(fault, (span) =>
    plain.text.slice(span.start, span.end).replace(/\\frac\{(\d+)\}\{(\d+)\}/g, "$1/$2"),
  )[language];
  const slip: Slip = {
    code: fault.code,
    start,
    end,
    line: lineAt(source, start),
    text: source.slice(start, end),
    message,
  };
  if (fault.expected !== undefined) slip.expected = fault.expected;
  return slip;
}

function stepsRead({ steps, plain, source }: Task): ReadStep[] {
  return steps.map((step) => {
    const span = sourceSpan(plain, step);
    const result = step.results.at(-1)?.numeral;
    return {
      ...span,
      line: lineAt(source, span.start),
      expression: printExpression(step.expr),
      result: result ? printNumeral(result) : null,
    };
  });
}

function answerRead({ answers: [{ numeral }], plain, source }: Task): ReadAnswer {
  const { start, end } = sourceSpan(plain, numeral);
  return {
    start,
    end,
    text: source.slice(start, end),
    value: toNumber(numeral.value),
    exact: exactString(numeral.value),
  };
}

function statusOf({ answers, source }: Task): Grade["status"] {
  if (answers.length > 0) return answers.length === 1 ? "read" : "ambiguous";
  return source.trim() === "" ? "blank" : "unreadable";
}

/** Why there is no one answer to mark. */
function faultsOfUnread({ answers, plain, refusal }: Task, status: Grade["status"]): Fault[] {
  if (status === "blank") return [];
  if (status === "unreadable") return [{ code: "unreadable", start: 0, end: plain.text.length, reason: refusal }];
  const spans = answers.map(({ numeral }) => numeral);
  return [
    {
      code: "several-answers",
      start: Math.min(...spans.map(({ start }) => start)),
      end: Math.max(...spans.map(({ end }) => end)),
    },
  ];
}

/**
 * Marks a pupil's answer or working. A response that cannot be read is a result. A key that cannot be read throws.
 *
 * @example grade({ key: "360/20*15", response: "360÷20=16, 16×15=240" })
 * // { correct: false, method: "same", credit: 0.75, slips: [{ code: "arithmetic", start: 0, end: 9, … }], … }
 */
export function grade(input: GradeInput, options: GradeOptions = {}): Grade {
  if (typeof input !== "object" || input === null) throw badInput("grade takes an object: { key, response }.");
  const task = readTask(input, ["response", input.response], options);
  const rules = readRules(options, task.key.value);
  const status = statusOf(task);
  const answer = status === "read" ? task.answers[0] : undefined;
  const { correct, fault } = answer ? judgeAnswer(answer, task, rules) : { correct: false, fault: undefined };
  const judgement = judgeMethod(task, answer, correct);

  const faults = [
    ...(answer ? [] : faultsOfUnread(task, status)),
    ...[...task.faults, ...judgement.faults].sort((a, b) => a.start - b.start),
    ...(fault ? [fault] : []),
  ];
  if (answer && !correct && faults.length === 0 && judgement.method !== "incomplete") {
    faults.push({
      code: whyWrong(answer.numeral, task.key),
      ...spanOf(answer.numeral),
      expected: formatNumber(task.key.value),
    });
  }
  const readings = task.answers
    .toSorted((a, b) => a.numeral.start - b.numeral.start)
    .map(({ numeral }) => printNumeral(numeral));
  const result: Grade = {
    correct,
    credit: answer ? creditFor(correct, judgement, faults, task) : 0,
    readAs: readings.join(" or ") || status,
    status,
    method: judgement.method,
    slips: faults.map((fault) => toSlip(fault, task)),
    feedback: "",
    language: task.language,
    answer: answer ? answerRead(task) : null,
    steps: stepsRead(task),
    expression: judgement.expr ? printExpression(judgement.expr) : null,
  };
  result.feedback = feedbackFor(result, task.source.trim().includes("\n"));
  return input.id === undefined ? result : { id: input.id, ...result };
}
