import { BLANK, hasQuestion, splitClauses } from "./clauses.js";
import { fold } from "./reading.js";

const LABEL =
  /(?<![a-z\d(/*+×÷^-])\(([a-h1-9]|i{1,3}|iv)\)(?![班/*+×÷^)-])|(?<=^|\s)([a-h1-9])\)|(?<=\n|[.?:] )([a-h])\.(?= )|([①-⑨])/g;
const LABEL_SERIES = ["a b c d e f g h", "1 2 3 4 5 6 7 8 9", "i ii iii iv", "① ② ③ ④ ⑤ ⑥ ⑦ ⑧ ⑨"].map((series) =>
  series.split(" "),
);
/** Asks for a value of its own, unlike "Can you help?", "Round your answer." or 你知道吗？ */
const ASKS_VALUE = new RegExp(
  String.raw`\b(?:how|what)\b.{0,200}[?,]|^(?:then |also )?(?:how|what|find|calculate|compute|determine|work out)\b|多少|[几幾]|多[长远高重大宽深久]|^求|=|${BLANK}`,
);
/** A place for the answer to the question before it: "Answer: ____", 答：一共有（ ）个, a lone （ ）. */
const ANSWER_LINE = /^(?:答|列式|算式|ans(?:wer)?\b)|^(?:多少)?[^\p{L}]*$/u;
/** One character of the story asking another. */
const REPORTED = /^“|:“|^(?![请试那则])\p{Script=Han}{1,4}问/u;
const TELLS_AMOUNT = /^(?!求)[^=_(]*。/;
const CLOSES_QUESTION = /[?.。．;\n][”"'\s]{0,8}$/;
// Each part repeats the facts, so a text of nothing but questions would otherwise grow by its square.
const MOST_PARTS = 26;

type Span = { start: number; end: number };

function labelsOf(text: string): Span[] {
  const found = [...text.matchAll(LABEL)];
  for (const series of LABEL_SERIES) {
    const labels: Span[] = [];
    for (const match of found) {
      if (match.slice(1).includes(series[labels.length] ?? ""))
        labels.push({ start: match.index, end: match.index + match[0].length });
    }
    if (labels.length > 1) return labels;
  }
  return [];
}

function join(first: string, second: string): string {
  const [left, right] = [first.trim(), second.trim()];
  const wide = /[\u3000-\u9fff\uff00-\uffef]/;
  return left && right && !wide.test(left.slice(-1)) && !wide.test(right[0]) ? `${left} ${right}` : left + right;
}

/** What a part tells later parts: all but its questions. A condition such as "If he eats 3," ends in a full stop. */
function factsOf(text: string): string {
  const told = splitClauses(text).filter((clause) => !clause.isQuestion);
  return told
    .map((clause) => text.slice(clause.start, clause.end))
    .join("")
    .replace(/[,?]\s*$/, ".")
    .replace(/？\s*$/, "，");
}

function standAlone(shared: string, parts: string[], closing = ""): string[] {
  let facts = shared;
  return parts.map((part) => {
    const problem = join(join(facts, part), closing);
    facts = join(facts, factsOf(part));
    return problem;
  });
}

function splitAtLabels(source: string): string[] | undefined {
  const labels = labelsOf(fold(source));
  if (labels.length === 0) return undefined;
  const shared = source.slice(0, labels[0].start);
  const parts = labels.map((label, index) => source.slice(label.end, labels[index + 1]?.start));
  if (parts.every(hasQuestion)) return standAlone(shared, parts);
  // "Find (a) the area, (b) the perimeter." Options after a finished question are not parts.
  const leadsIn = /(?:\b(?:find|calculate|work out|what is)|求|计算)\s?[:：]?\s*$/i.test(shared);
  return leadsIn ? parts.map((part) => join(shared, part.trim().replace(/[,;，；]?(?: and)?$/, ""))) : undefined;
}

function splitAtQuestions(source: string): string[] | undefined {
  const text = fold(source);
  const ends: number[] = [];
  const lastMark = text.lastIndexOf("?");
  let open = false;
  for (const clause of splitClauses(source)) {
    const words = text.slice(clause.start, clause.end);
    open ||= clause.isQuestion && ASKS_VALUE.test(words) && !ANSWER_LINE.test(words) && !REPORTED.test(words);
    if (!open || !(CLOSES_QUESTION.test(words) || clause.end === text.length)) continue;
    // A writer who uses question marks does not end a question with 。
    if (clause.end > lastMark || !TELLS_AMOUNT.test(words)) ends.push(clause.end);
    open = false;
  }
  if (ends.length < 2 || ends.length > MOST_PARTS) return undefined;
  return standAlone(
    "",
    ends.map((end, index) => source.slice(ends[index - 1] ?? 0, end)),
    source.slice(ends.at(-1)),
  );
}

/**
 * One standalone problem for each separate question: the shared facts, the facts of earlier parts, and that question.
 * A text with one question comes back as it is.
 */
export function splitQuestions(text: string): string[] {
  return splitAtLabels(text) ?? splitAtQuestions(text) ?? [text];
}
