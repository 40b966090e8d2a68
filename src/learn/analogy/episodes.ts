// Problems that only a neighbour can settle, so that the reader must learn to use its memory. Each has a made-up rule
// or a made-up unit, which one solved example shows and the question leaves out.
import {
  evaluate,
  parseExpression,
  pick,
  type Random,
  randomInteger,
  seededRandom,
  shuffled,
} from "../../math/index.js";
import type { Language } from "../../text/index.js";
import type { Problem } from "../examples.js";
import { chance, sample } from "../generate/chance.js";
import { createExpand, type Expand } from "../generate/template.js";
import { ASKS, type Measure, WORDING } from "./episode-words.js";

type Told = { text: string; expression: string };
type Rule = Measure | number | { op: string; x: Rule; y: Rule };

interface Teller {
  language: Language;
  random: Random;
  expand: Expand;
}

/** A bank's solved problem often shows a rule without stating it. */
const STATED = 0.5;

/** Every measure once, and every constant once, in a random tree. */
function randomRule(random: Random, leaves: Rule[]): Rule {
  if (leaves.length === 1) return leaves[0];
  const cut = randomInteger(random, 1, leaves.length - 1);
  const [x, y] = [leaves.slice(0, cut), leaves.slice(cut)].map((side) => randomRule(random, side));
  // As in real tariffs, sums tend to lie above products.
  return { op: pick(random, [...(leaves.length > 2 ? "+++--*/" : "+-****/")]), x, y };
}

const isBranch = (rule: Rule): rule is Extract<Rule, { op: string }> => typeof rule === "object" && "op" in rule;
const isConstant = (rule: Rule): boolean =>
  isBranch(rule) ? isConstant(rule.x) && isConstant(rule.y) : typeof rule === "number";
const isPlain = (rule: Rule): boolean => !isBranch(rule) || (!isConstant(rule) && isPlain(rule.x) && isPlain(rule.y));

function written(rule: Rule, values: Map<Measure, number>): string {
  if (isBranch(rule)) return `(${written(rule.x, values)} ${rule.op} ${written(rule.y, values)})`;
  return String(typeof rule === "number" ? rule : values.get(rule));
}

function spoken(rule: Rule, teller: Teller, inProduct = false): string {
  if (!isBranch(rule)) return typeof rule === "number" ? String(rule) : teller.expand(rule.name);
  const { operations } = WORDING[teller.language];
  const [x, y] = [rule.x, rule.y].map((side) => spoken(side, teller, "*/".includes(rule.op)));
  return teller.expand((inProduct && operations[`(${rule.op})`]) || operations[rule.op], { x, y });
}

/** Different numbers, so that each can be told from the others in an expression. */
function numbers(random: Random, count: number, taken: number[]): number[] {
  const chosen = new Set(taken);
  while (chosen.size < taken.length + count) chosen.add(randomInteger(random, 2, pick(random, [6, 12, 30, 99])));
  return [...chosen].slice(taken.length);
}

function ruleEpisode(teller: Teller): [Told, Told] | undefined {
  const { language, random, expand } = teller;
  const wording = WORDING[language];
  const measures = sample(random, wording.measures, pick(random, [1, 2, 2, 2, 2, 3]));
  const constants = numbers(random, measures.length === 1 ? pick(random, [1, 2]) : pick(random, [0, 1, 1, 1, 2]), []);
  const rule = randomRule(random, shuffled(random, [...measures, ...constants]));
  if (!isPlain(rule) || measures.length + constants.length > 4) return undefined;
  const names = { thing: pick(random, wording.things), result: pick(random, wording.results), ask: ASKS[language] };
  const tell = (opening: string): Told => {
    const values = new Map(numbers(random, measures.length, constants).map((value, at) => [measures[at], value]));
    const each = shuffled(random, measures).map((measure) =>
      expand(measure.fact).replace("#", String(values.get(measure))),
    );
    const facts = each.reduce((all, fact, at) => all + expand(wording.joints[at === each.length - 1 ? 0 : 1]) + fact);
    const sentences = each.join(expand(wording.stop));
    return {
      text: opening + expand(wording.question, { ...names, facts, sentences }),
      expression: written(rule, values),
    };
  };
  return [tell(chance(random, STATED) ? expand(wording.rule, { ...names, rule: spoken(rule, teller) }) : ""), tell("")];
}

function unitEpisode({ language, random, expand }: Teller): [Told, Told] {
  const wording = WORDING[language];
  const [size] = numbers(random, 1, []);
  const names = { word: sample(random, wording.syllables, 2).join(""), unit: pick(random, wording.units) };
  const say = (template: string, number: number): string => expand(template, names).replace("#", String(number));
  const tell = (opening: string): Told => {
    const [[count], toSmall] = [numbers(random, 1, [size]), chance(random, 0.5)];
    return toSmall
      ? { text: opening + say(wording.toSmall, count), expression: `${count} * ${size}` }
      : { text: opening + say(wording.toLarge, count * size), expression: `${count * size} / ${size}` };
  };
  return [tell(chance(random, STATED) ? say(wording.unitRule, size) : ""), tell("")];
}

function isPositive({ expression }: Told): boolean {
  try {
    return evaluate(parseExpression(expression)).gt(0);
  } catch {
    // It divides by zero.
    return false;
  }
}

export function makeEpisodes(language: Language, seed: number, count: number): Problem[] {
  const random = seededRandom(seed);
  const teller = { language, random, expand: createExpand(random, { phrases: {}, forms: {} }) };
  const episodes: Problem[] = [];
  while (episodes.length < count) {
    const told = (chance(random, 0.92) ? ruleEpisode : unitEpisode)(teller);
    if (!told?.every(isPositive)) continue;
    const [example, question] = told.map((each) => ({
      ...each,
      text: each.text.replace(/\b(a) (?=[aeiou])/gi, "$1n "),
    }));
    episodes.push({ id: `episode-${episodes.length + 1}`, ...question, example });
  }
  return episodes;
}
