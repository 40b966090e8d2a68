import { numbersOf, parseExpression, pick, randomInteger, toNumber } from "../../math/index.js";
import { scanQuantities } from "../../text/index.js";
import { type Change, type Piece, piecesOf, replaceSpan } from "./draft.js";
import { ENGLISH_NAMES } from "./words.js";

/** A fact with one of these depends on its place in the story. */
const PLACED = {
  en: /\b(he|she|it|they|him|her|his|its|them|their|this|that|these|those|then|now|later|after|before|next|also|another|more|rest|remaining|left|still|but|however|so|already|if|some|other|had|were|was)\b/i,
  zh: /[又再后先剩余其这那它他她还照已现原也却而但则就才各]|如果|结果|同样|正好|恰好|^[比是占]|^相当/,
};

/** Whole sentences in English, and clauses in Chinese, where a comma often ends a fact. */
function factsOf(text: string, bySentence: boolean): Piece[] {
  const pieces = piecesOf(text);
  const standsAlone = ({ sentence }: Piece): boolean =>
    pieces.filter((other) => other.sentence === sentence).length === 1;
  return pieces.filter((piece) => !piece.isQuestion && /\d/.test(piece.words) && (!bySentence || standsAlone(piece)));
}

const spanOf = ({ start, words }: Piece): { start: number; end: number } => ({ start, end: start + words.length });

/** Swaps two neighbouring facts that do not lean on each other. */
export const reorderedFacts: Change = (draft, { language, random }) => {
  const pieces = piecesOf(draft.text);
  const isFree = ({ words }: Piece): boolean => !PLACED[language].test(words);
  const facts = factsOf(draft.text, language === "en").filter(isFree);
  const pairs = facts.flatMap((first) => {
    const second = facts.find(({ start }) => start === first.end);
    const following = pieces.find(({ start }) => start === second?.end);
    // A Chinese clause often takes its subject from the one before, so only two that open alike surely have their own.
    const alike = language === "en" || (second && opensAlike(first.words, second.words));
    return second &&
      alike &&
      following &&
      (following.isQuestion || isFree(following)) &&
      !/^(each|every)\b|\b(he|she|it)\b/i.test(following.words)
      ? [[first, second]]
      : [];
  });
  if (pairs.length === 0) return undefined;
  const [first, second] = pick(random, pairs);
  return {
    ...draft,
    text: replaceSpan(replaceSpan(draft.text, spanOf(second), first.words), spanOf(first), second.words),
  };
};

/** Both have a word of their own before a shared one: 男生有…, 女生有…. */
function opensAlike(a: string, b: string): boolean {
  const [left, right] = [a, b].map((words) => words.split(/[\d(]/)[0]);
  return left.length >= 2 && left.length === right.length && left !== right && left.at(-1) === right.at(-1);
}

/** Moves the last fact behind an English question: "How many are left if she ate 3?" */
export const factInQuestion: Change = (draft, { language }) => {
  const [fact, question] = piecesOf(draft.text).slice(-2);
  if (language !== "en" || !question?.isQuestion || !/^How (?!.*\bif\b)/.test(question.words)) return undefined;
  if (!factsOf(draft.text, true).some(({ start }) => start === fact.start) || fact.start === 0) return undefined;
  const opening = /^(?:He|She|They|It|The|There|Each|A)\b/;
  if (!opening.test(fact.words)) return undefined;
  const condition = fact.words.replace(opening, (word) => word.toLowerCase());
  return { ...draft, text: `${draft.text.slice(0, fact.start)}${question.words} if ${condition}?` };
};

const ABOUT_A_GROUP =
  /\b(they|them|their|together|altogether|total|all|both|combined|each|everyone|average|gave|gives|than|as)\b/i;

/** Tells an English problem's opening fact again of someone else, when the question names its own subject. */
export const distractor: Change = (draft, { language, random }) => {
  const { text, expression } = draft;
  const [first] = language === "en" ? factsOf(text, true) : [];
  const name = first?.start === 0 ? /^\w+(?= ha[sd] \$?\d+ )/.exec(first.words)?.[0] : undefined;
  const question = piecesOf(text).at(-1) as Piece;
  if (!name || !question.isQuestion || !question.words.includes(` ${name} `) || ABOUT_A_GROUP.test(text))
    return undefined;
  const [quantity, another] = scanQuantities(first.words);
  if (another) return undefined;
  const taken = [...scanQuantities(text), ...numbersOf(parseExpression(expression))].map(({ value }) =>
    toNumber(value),
  );
  const size = randomInteger(random, 2, Math.min(1e6, Math.ceil(2 * toNumber(quantity.value)) + 5));
  const stranger = pick(random, ENGLISH_NAMES.flat());
  if (taken.includes(size) || text.includes(stranger)) return undefined;
  const fact = `${first.words.replace(name, stranger).replace(/\d+/, String(size))}. `;
  // Only at either end of the facts, where no pronoun can take the stranger for its subject.
  const at = pick(random, [0, question.start]);
  return at > 0 && !/[.!]\s+$/.test(text.slice(0, at))
    ? undefined
    : { ...draft, text: replaceSpan(text, { start: at, end: at }, fact) };
};
