import { pick, randomInteger, shuffled } from "../../../math/random.js";
import { actorSlots, actorsIn, drawPeople, mention } from "../actors.js";
import { chance, insertAnywhere, pickIfAny, sample, weightedKey } from "../chance.js";
import { isWhole } from "../numbers.js";
import { list } from "../template.js";
import type { Topic } from "../topics.js";
import type { Amount, Axis, Draft, Order, Question, Source, Theme } from "../types.js";
import { amountsOf, differences, eventOf } from "./amounts.js";
import { draftOf, gapBetween, know, type Ledger, type Links, openLedger, shareSteps } from "./ledger.js";
import { combine, sum, type Term } from "./term.js";

/** A table is amounts that differ along one or two axes, such as people × days. */
interface Plan {
  weight: number;
  fewestSteps: number;
  questions: Partial<Record<"is" | "total" | "gap" | "times", number>>;
  links: Links;
  /** The topic is met only by a fact or a question of these kinds. */
  needs?: string[];
}

const PLANS: Partial<Record<Topic, Plan>> = {
  "part-whole": {
    weight: 1,
    fewestSteps: 1,
    questions: { is: 4, total: 6, gap: 0.6 },
    links: { total: 1 },
    needs: ["total"],
  },
  comparison: {
    weight: 3,
    fewestSteps: 1,
    questions: { is: 5, total: 3, gap: 4 },
    links: { gap: 10, total: 1 },
    needs: ["more", "fewer"],
  },
  tables: { weight: 1, fewestSteps: 1, questions: { is: 1, total: 6, gap: 5 }, links: { gap: 3, total: 2, times: 1 } },
  "times-as-many": {
    weight: 3,
    fewestSteps: 1,
    questions: { is: 6, total: 3, gap: 1.5, times: 1.5 },
    links: { times: 6, gap: 2, fraction: 0.5 },
    needs: ["times"],
  },
  "equal-groups": {
    weight: 0.3,
    fewestSteps: 2,
    questions: { is: 1, total: 4, gap: 2 },
    links: { groups: 4, gap: 1, total: 1 },
    needs: ["groups"],
  },
  fractions: {
    weight: 0.4,
    fewestSteps: 1,
    questions: { is: 5, total: 3, gap: 1 },
    links: { fraction: 6, gap: 1, times: 3 },
    needs: ["fraction"],
  },
  percents: {
    weight: 0.12,
    fewestSteps: 1,
    questions: { is: 5, total: 3, gap: 1 },
    links: { percent: 9, gap: 1, times: 3 },
    needs: ["percent"],
  },
};

interface Table {
  cells: Amount[];
  axis: Axis;
  /** Changes an amount into one that the table does not hold. */
  strangers: Partial<Amount>[];
  past: boolean;
}

function drawTable(order: Order, theme: Theme, twoAxes: boolean): Table | undefined {
  const { random, language, say } = order;
  const people = drawPeople(random, language.people);
  const owners = theme.who === undefined ? people.slice(0, 5) : sample(random, list(theme.who), 5);
  const slots = actorSlots([owners[0] ?? people[0], ...people.slice(5)]);
  const events = [theme.gains, theme.losses, theme.does, theme.does].flatMap(list);
  const isStock = (theme.gains !== undefined || events.length === 0) && (events.length === 0 || chance(random, 0.4));
  const places = sample(random, list(theme.places), 4).map((place) => say(place, slots));
  const items = sample(random, list(theme.items), 5);
  const stock = owners[0]
    ? { who: mention(owners[0]), verb: language.stock.held, tail: "" }
    : { who: "", verb: language.stock.placed, tail: places[0] };
  const base: Amount = {
    ...(isStock ? stock : eventOf(pick(random, events), owners[0] ?? "", say, slots)),
    item: items[0],
    when: "",
  };
  // A second person in every sentence makes a table heavy going.
  if (actorsIn(base.who + base.verb + base.tail).length > 1 && chance(random, 0.7)) return undefined;
  const isOwners = owners[0] !== undefined && base.who === mention(owners[0]);
  const isPersonal = owners[0] !== undefined && (base.verb + base.tail).includes(owners[0]);
  const hasPlaces = isStock || (!theme.gains && !base.tail);
  const values: Record<Axis, string[]> = {
    who: isOwners && !isPersonal ? owners.map(mention) : [],
    verb: [],
    item: items,
    tail: hasPlaces ? places : [],
    when: isStock ? [] : list(pick(random, language.times)),
  };
  const weights = Object.entries({ who: 4, item: 3.5, tail: 3, when: 3 }).filter(
    ([axis]) => values[axis as Axis].length > 1,
  );
  if (weights.length === 0) return undefined;
  const axis = weightedKey<Axis>(random, Object.fromEntries(weights));
  const second = twoAxes
    ? (pickIfAny(
        random,
        weights.filter(([other]) => other !== axis),
      )?.[0] as Axis | undefined)
    : undefined;
  // "In his bag" cannot be shared by several owners.
  if ([axis, second].includes("who") && [axis, second].includes("tail") && places.join().includes("⟨"))
    return undefined;
  if (!second && axis !== "when" && !isStock && chance(random, 0.15)) base.when = pick(random, values.when);
  const layers = second ? values[second].slice(0, 2).map((value) => ({ ...base, [second]: value })) : [base];
  const cells = layers.flatMap((layer) => values[axis].map((value) => ({ ...layer, [axis]: value })));
  const strangers = (["who", "item"] as const)
    .filter((other) => values[other].length > 2)
    .map((other) => ({ [other]: values[other][values[other].length - 1] }));
  return { cells, axis, strangers, past: chance(random, isStock ? 0.25 : cells[1].when ? 1 : 0.88) };
}

function drawQuestion(ledger: Ledger, plan: Plan, line: Amount[]): [Question, Term] | undefined {
  const { order } = ledger;
  const { random, steps } = order;
  const kind = weightedKey(random, plan.questions);
  if (kind === "is") {
    const amount = line[Math.min(steps, line.length - 1)];
    const term = know(ledger, amount, steps);
    return term && [{ kind, amount }, term];
  }
  const widest = Math.min(steps + 1, line.length);
  const count =
    kind !== "total" ? 2 : plan.links.total === 1 && chance(random, 0.6) ? widest : randomInteger(random, 2, widest);
  const parts = line.slice(0, count);
  const terms: Term[] = [];
  for (const [index, share] of shareSteps(order, steps - count + 1, count).entries()) {
    const term =
      kind === "times"
        ? know(ledger, parts[index], share, index === 0 ? 12 : ledger.most, terms[0]?.value)
        : know(ledger, parts[index], share);
    if (!term) return undefined;
    terms.push(term);
  }
  if (kind === "total") return [{ kind, parts }, sum(terms)];
  if (kind === "gap") return gapBetween(order, [parts[0], terms[0]], [parts[1], terms[1]]);
  const ratio = combine(terms[1], "/", terms[0]);
  return isWhole(ratio.value) && ratio.value > 1 ? [{ kind, amount: parts[1], other: parts[0] }, ratio] : undefined;
}

function addNoise(ledger: Ledger, cells: Amount[], count: number): void {
  const { random } = ledger.order;
  for (let added = 0; added < count; added++) {
    const isNear = (cell: Amount) => ledger.neighbours(cell).some((other) => ledger.known.has(other));
    const cell = pickIfAny(
      random,
      cells.filter((other) => !ledger.known.has(other) && isNear(other)),
    );
    if (!cell) return;
    const before = ledger.facts.length;
    ledger.links = { gap: 3, times: ledger.links.times ? 2 : 0 };
    know(ledger, cell, chance(random, 0.2) ? 1 : 0);
    for (const fact of ledger.facts.splice(before)) insertAnywhere(random, ledger.facts, fact);
  }
}

function draftTable(order: Order, plan: Plan): Draft | undefined {
  const { random, language, flaw } = order;
  const theme = pick(random, language.themes);
  const isWide = order.topic === "tables";
  const table = drawTable(order, theme, isWide || (order.noisy && chance(random, 0.55)));
  if (!table) return undefined;
  const { cells } = table;
  const inLine = (amount: Amount) => cells.filter((cell) => differences([amount, cell]).length === 1);
  const line = cells.filter((cell) => differences([cells[0], cell]).every((axis) => axis === table.axis));
  const start = line.length > order.steps + 1 && order.noisy ? randomInteger(random, 0, 1) : 0;
  // Keeping to the first few cells keeps days consecutive.
  const near = line.slice(start, start + Math.max(2, order.steps + 1));
  const neighbours = (amount: Amount) =>
    ledger.known.size < near.length - 1 && near.includes(amount) ? near : inLine(amount);
  const ledger: Ledger = openLedger(order, theme, plan.links, neighbours);
  const asked = drawQuestion(ledger, plan, near);
  if (!asked) return undefined;
  let [question, term] = asked;
  const kinds = [question, ...ledger.facts].map(({ kind }) => kind);
  if (plan.needs && !kinds.some((kind) => plan.needs?.includes(kind))) return undefined;

  const needed = ledger.facts.length;
  ledger.neighbours = inLine;
  const noise = order.noisy ? (isWide ? randomInteger(random, 1, 3) : chance(random, 0.8) ? 1 : 2) : 0;
  addNoise(ledger, cells, noise + (flaw === "missing-fact" ? 1 : 0));
  if (order.noisy && ledger.facts.length === needed) return undefined;
  if (flaw === "missing-fact") {
    const dropped = pick(random, term.facts);
    ledger.facts = ledger.facts.filter((fact) => fact !== dropped);
    if (ledger.facts.length < 2) return undefined;
  } else if (flaw === "other-subject") {
    const stranger = pickIfAny(random, table.strangers);
    const [axis, value] = Object.entries(stranger ?? {})[0] ?? [];
    if (!stranger || [...ledger.known.keys()].some((amount) => amount[axis as Axis] === value)) return undefined;
    question = { kind: "is", amount: { ...amountsOf(question)[0], ...stranger } };
  }
  if (chance(random, 0.25)) ledger.facts = shuffled(random, ledger.facts);
  else if (ledger.facts.every((fact) => fact.kind === "is")) {
    ledger.facts.sort((a, b) => cells.indexOf(a.amount) - cells.indexOf(b.amount));
  } else if (chance(random, 0.7)) ledger.facts.sort((a, b) => Number(b.kind === "total") - Number(a.kind === "total"));
  return draftOf(ledger, question, term, { past: table.past, explicit: false });
}

export const TABLE_SOURCES: Source[] = Object.entries(PLANS).flatMap(([topic, plan]) =>
  [1, 2, 3, 4, 5]
    .filter((steps) => steps >= plan.fewestSteps)
    .map((steps) => ({ topic: topic as Topic, steps, weight: plan.weight, draft: (order) => draftTable(order, plan) })),
);
