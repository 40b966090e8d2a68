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
import { createExpand, type Expand, type Slots } from "../generate/template.js";
import { ASKS, type Measure, WORDING } from "./episode-words.js";

type Told = { text: string; expression: string };
type Rule = Measure | number | { op: string; x: Rule; y: Rule };

interface Teller {
  language: Language;
  random: Random;
  expand: Expand;
}

/** A made-up rule, with the way to state it. */
interface Invention {
  rule: Rule;
  measures: Measure[];
  constants: number[];
  state(names: Slots): string;
}

/** A bank's solved problem often shows a rule without stating it. */
const STATED = 0.6;
/** The share of problems that also tell a measure which the rule does not use. */
const DISTRACTED = 0.12;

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
  const { operations, idioms } = WORDING[teller.language];
  const [x, y] = [rule.x, rule.y].map((side) => spoken(side, teller, "*/".includes(rule.op)));
  const idiom = rule.op === "*" && typeof rule.x === "number" ? { size: x, x: y } : { size: y, x };
  const saying = idioms[`${rule.op} ${idiom.size}`];
  if (saying && chance(teller.random, 0.7)) return teller.expand(saying, { x: idiom.x });
  return teller.expand((inProduct && operations[`(${rule.op})`]) || operations[rule.op], { x, y });
}

/** Different numbers, so that each can be told from the others in an expression. */
function numbers(random: Random, count: number, taken: number[]): number[] {
  const chosen = new Set(taken);
  while (chosen.size < taken.length + count) chosen.add(randomInteger(random, 2, pick(random, [6, 12, 30, 99])));
  return [...chosen].slice(taken.length);
}

function constantsOf(random: Random, count: number): number[] {
  // Most are small and whole, and a few are round or decimal, as prices are.
  const scale = (size: number): number => pick(random, [size, size, size, size, size, size * 10, size + 0.5]);
  return numbers(random, count, []).map(scale);
}

function formula(teller: Teller): Invention | undefined {
  const { language, random, expand } = teller;
  const measures = sample(random, WORDING[language].measures, pick(random, [1, 2, 2, 2, 2, 3]));
  const constants = constantsOf(random, pick(random, measures.length === 1 ? [1, 2] : [0, 1, 1, 1, 2]));
  const rule = randomRule(random, shuffled(random, [...measures, ...constants]));
  if (!isPlain(rule) || measures.length + constants.length > 4) return undefined;
  const state = (names: Slots): string => expand(WORDING[language].rule, { ...names, rule: spoken(rule, teller) });
  return { rule, measures, constants, state };
}

/** So much for each of a measure or two, perhaps with a fixed part or a free allowance. */
function tariff({ language, random, expand }: Teller): Invention {
  const words = WORDING[language].tariff;
  const measures = sample(random, WORDING[language].measures, pick(random, [1, 2]));
  const [fixed, ...rates] = constantsOf(random, 3);
  const free = measures.length === 1 && chance(random, 0.3) ? randomInteger(random, 2, 10) : undefined;
  const terms = measures.map((measure, at) => {
    const [counted, size] = [free ? { op: "-", x: measure, y: free } : measure, rates[at]];
    const slots = { size: String(size), one: measure.one, free: String(free) };
    const [x, y] = shuffled<Rule>(random, [counted, size]);
    return { rule: { op: "*", x, y } as Rule, said: expand(free ? words.beyond : words.rate, slots) };
  });
  if (chance(random, measures.length === 1 ? 0.85 : 0.25)) {
    terms.push({ rule: fixed, said: expand(words.fixed, { size: String(fixed) }) });
  }
  const { rule, said } = shuffled(random, terms).reduce((all, term) => {
    const op = chance(random, 0.25) ? "-" : "+";
    return { rule: { op, x: all.rule, y: term.rule }, said: all.said + expand(words[op]) + term.said };
  });
  const state = (names: Slots): string => expand(words.opening, { ...names, terms: said });
  return { rule, measures, constants: [fixed, ...rates, ...(free ? [free] : [])], state };
}

function ruleEpisode(teller: Teller): [Told, Told] | undefined {
  const { language, random, expand } = teller;
  const wording = WORDING[language];
  const invention = (chance(random, 0.25) ? tariff : formula)(teller);
  if (!invention || new Set(invention.constants).size < invention.constants.length) return undefined;
  const { rule, measures, constants, state } = invention;
  const names = { thing: pick(random, wording.things), result: pick(random, wording.results), ask: ASKS[language] };
  const tell = (opening: string): Told => {
    const told = [...new Set([...measures, ...sample(random, wording.measures, chance(random, DISTRACTED) ? 1 : 0)])];
    const values = new Map(numbers(random, told.length, constants).map((value, at) => [told[at], value]));
    const each = shuffled(random, told).map((measure) =>
      expand(measure.fact).replace("#", String(values.get(measure))),
    );
    const facts = each.reduce((all, fact, at) => all + expand(wording.joints[at === each.length - 1 ? 0 : 1]) + fact);
    const sentences = each.join(expand(wording.stop));
    return {
      text: opening + expand(wording.question, { ...names, facts, sentences }),
      expression: written(rule, values),
    };
  };
  return [tell(chance(random, STATED) ? state(names) : ""), tell("")];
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
