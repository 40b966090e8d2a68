import { pick, randomInteger } from "../../../math/random.js";
import { chance, pickIfAny, sample, weightedKey } from "../chance.js";
import { drawFrom, isWhole, literal, replaceMarks, type Style, suits, tidy } from "../numbers.js";
import { list } from "../template.js";
import type { Amount, Draft, Fact, Order, Question, Scene, Theme } from "../types.js";
import { amountsOf, differences } from "./amounts.js";
import { cancels, combine, given, sum, type Term } from "./term.js";

/** The ways to give an amount without stating it. */
export type Link = "gap" | "times" | "fraction" | "percent" | "total" | "groups";
export type Links = Partial<Record<Link, number>>;

/**
 * The facts of a story about amounts. Every fact brings a fresh number and settles one new amount, so the story
 * is consistent, has one route to each amount, and loses that amount for good when the fact is dropped.
 */
export interface Ledger {
  order: Order;
  theme: Theme;
  facts: Fact[];
  known: Map<Amount, Term>;
  /** Amounts whose facts are still being made. */
  open: Set<Amount>;
  links: Links;
  neighbours(amount: Amount): Amount[];
  packs: string[];
  most: number;
  /** The smallest step between amounts: 1, or a decimal for measured things. */
  grain: number;
}

const FRACTIONS = "1/2 1/2 1/2 1/3 1/3 2/3 1/4 3/4 1/5 2/5 3/5 4/5 1/6 5/6 3/8 5/8 2/7 4/9 7/10";
const PERCENTS = "0.1 0.2 0.25 0.3 0.4 0.5 0.6 0.7 0.75 0.8 0.9 1.2 1.5";

export function openLedger(order: Order, theme: Theme, links: Links, neighbours: Ledger["neighbours"]): Ledger {
  const { random } = order;
  const decimal = theme.measure && (links.times ?? 0) < 3 && chance(random, 0.22);
  const grain = decimal ? pick(random, theme.measure === "money" ? [0.01, 0.05, 0.25] : [0.1, 0.1, 0.25, 0.01]) : 1;
  const most = Math.min(theme.most, pick(random, [15, 25, 50, 99, 99, 500, 999, Infinity]));
  const packs = theme.measure ? [] : sample(random, list(theme.packs), 3);
  return { order, theme, facts: [], known: new Map(), open: new Set(), links, neighbours, packs, most, grain };
}

export function drawAmount(ledger: Ledger, most = ledger.most, multipleOf = 1): number {
  const { random } = ledger.order;
  if (multipleOf > 1) return multipleOf * randomInteger(random, 2, Math.max(6, Math.min(25, most / multipleOf)));
  const earlier = ledger.facts.flatMap((fact) => fact.numbers);
  const low = ledger.grain < 1 ? 0.5 : Math.max(2, Math.floor(most / 20));
  let value = 0;
  for (let tries = 0; tries < 4 && (value === 0 || value === 1 || earlier.includes(value)); tries++) {
    value = drawFrom(random, `${low}-${Math.max(low + 1, Math.floor(most))}/${ledger.grain}`, earlier);
  }
  return value;
}

function record(ledger: Ledger, fact: Fact, style?: Style): Term {
  ledger.facts.push(fact);
  return given(fact, 0, style);
}

export function state(ledger: Ledger, amount: Amount, value: number): Term {
  const term = record(ledger, { kind: "is", amount, numbers: [value] });
  ledger.known.set(amount, term);
  return term;
}

function byGroups(ledger: Ledger, amount: Amount): Term | undefined {
  const pack = ledger.packs.pop();
  if (!pack) return undefined;
  const numbers = ["2-12", ledger.most > 50 ? "3-30" : "3-12"].map((range) => drawFrom(ledger.order.random, range));
  const fact: Fact = { kind: "groups", amount, pack, numbers };
  return combine(record(ledger, fact), "*", given(fact, 1));
}

function byTotal(ledger: Ledger, amount: Amount, steps: number): Term | undefined {
  const { random } = ledger.order;
  const candidates = sample(random, available(ledger, amount), 4);
  const inLine = candidates.filter((other) => differences([amount, candidates[0], other]).length === 1);
  const others = inLine.slice(0, chance(random, 0.7) ? steps : 1);
  const terms = others.map((other, index) => know(ledger, other, index === 0 ? steps - others.length : 0));
  if (terms.length === 0 || !terms.every((term) => term !== undefined)) return undefined;
  const numbers = [tidy(sum(terms).value + drawAmount(ledger))];
  const parts = chance(random, 0.5) ? [...others, amount] : [amount, ...others];
  const total = record(ledger, { kind: "total", amount, parts, numbers });
  return terms.reduce((rest, term) => combine(rest, "-", term), total);
}

function available(ledger: Ledger, amount: Amount): Amount[] {
  return ledger.neighbours(amount).filter((other) => other !== amount && !ledger.open.has(other));
}

function byComparison(ledger: Ledger, amount: Amount, steps: number, link: Link): Term | undefined {
  const { random } = ledger.order;
  const candidates = available(ledger, amount);
  const told = candidates.filter((other) => ledger.known.has(other));
  const other = pickIfAny(random, told.length > 0 && chance(random, 0.8) ? told : candidates);
  if (!other) return undefined;
  // Reversed wording makes the known amount the subject, so that "more" calls for subtraction.
  const reversed = chance(random, link === "gap" ? 0.42 : 0.36);
  const pair = reversed ? { amount: other, other: amount } : { amount, other };
  if (link === "gap") {
    const base = know(ledger, other, steps - 1);
    if (!base) return undefined;
    const larger = base.value < 4 || chance(random, 0.5);
    const numbers = [drawAmount(ledger, larger ? ledger.most * 0.6 : base.value - 1)];
    const gap = record(ledger, { kind: larger === reversed ? "fewer" : "more", ...pair, numbers });
    return combine(base, larger ? "+" : "-", gap);
  }
  const kind = link === "fraction" || link === "percent" ? link : "times";
  const factor = drawFrom(
    random,
    { times: "2 2 2 2 3 3 3 4 4 5 6 7 8 9", fraction: FRACTIONS, percent: PERCENTS }[kind],
  );
  let multipleOf = 1;
  while (!isWhole(reversed ? multipleOf / factor : multipleOf * factor)) multipleOf++;
  const base = know(ledger, other, steps - 1, ledger.most / (reversed ? 1 : Math.max(1, factor / 2)), multipleOf);
  return base && combine(base, reversed ? "/" : "*", record(ledger, { kind, ...pair, numbers: [factor] }, kind));
}

/** Adds the facts from which `amount` follows in about `steps` steps. */
export function know(
  ledger: Ledger,
  amount: Amount,
  steps: number,
  most?: number,
  multipleOf?: number,
): Term | undefined {
  const known = ledger.known.get(amount);
  if (known) return known;
  if (steps <= 0) return state(ledger, amount, drawAmount(ledger, most, multipleOf));
  const link = weightedKey(ledger.order.random, ledger.links);
  ledger.open.add(amount);
  const term =
    link === "groups"
      ? byGroups(ledger, amount)
      : link === "total"
        ? byTotal(ledger, amount, steps)
        : byComparison(ledger, amount, steps, link);
  ledger.open.delete(amount);
  if (!term || !isPlausible(ledger, term.value)) return undefined;
  ledger.known.set(amount, term);
  return term;
}

export function isPlausible(ledger: Ledger, value: number): boolean {
  return value > 0 && value <= 4 * Math.max(ledger.theme.most, 30) && isWhole(ledger.grain < 1 ? value * 100 : value);
}

/** Shares `steps` out at random among `count` amounts, the later ones first. */
export function shareSteps(order: Order, steps: number, count: number): number[] {
  const shares: number[] = Array(count).fill(0);
  for (let step = 0; step < steps; step++) shares[Math.floor(Math.sqrt(order.random()) * count)]++;
  return shares;
}

/** Asks how far apart two amounts are, with whichever word is true. */
export function gapBetween(order: Order, a: [Amount, Term], b: [Amount, Term]): [Question, Term] {
  const [larger, smaller] = a[1].value > b[1].value ? [a, b] : [b, a];
  const question: Question = chance(order.random, 0.75)
    ? { kind: "more", amount: larger[0], other: smaller[0] }
    : { kind: "fewer", amount: smaller[0], other: larger[0] };
  return [question, combine(larger[1], "-", smaller[1])];
}

/** Words the facts, in their present order, and the question. */
export function draftOf(
  ledger: Ledger,
  question: Question,
  term: Term,
  manner: Pick<Scene, "past" | "explicit">,
): Draft | undefined {
  const { facts, theme } = ledger;
  const { random, language, say, flaw } = ledger.order;
  const numbers = facts.flatMap((fact) => fact.numbers);
  if (!(term.value > 0) || cancels(term) || new Set(numbers).size < numbers.length) return undefined;
  if (numbers.some((value) => value === 1 || value <= 0)) return undefined;
  const amounts = [...new Set([...facts, question].flatMap(amountsOf))];
  const explicit = manner.explicit || flaw === "missing-fact" || flaw === "other-subject";
  const scene: Scene = { random, say, theme, facts, amounts, past: manner.past, explicit };
  const write = language.numerals(random);
  const worded = facts.map((fact) =>
    replaceMarks(language.tell(fact, scene), ({ name, style }) => {
      const value = fact.numbers[name === "b" ? 1 : 0];
      return write(value, style === "share" ? "fraction" : style);
    }),
  );
  if (!suits(term.value, "plain")) return undefined;
  return {
    facts: worded,
    question: language.ask(question, scene),
    expression: term.text,
    answer: literal(term.value, "plain"),
  };
}
