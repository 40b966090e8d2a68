import { pick, randomInteger } from "../../../math/random.js";
import { actorSlots, drawPeople, mention } from "../actors.js";
import { chance, insertAnywhere, pickIfAny, sample, weightedKey } from "../chance.js";
import { tidy } from "../numbers.js";
import { list } from "../template.js";
import type { Amount, Draft, Fact, Order, Question, Source, Theme } from "../types.js";
import { amountsOf, differences, eventOf } from "./amounts.js";
import {
  draftOf,
  drawAmount,
  gapBetween,
  isPlausible,
  know,
  type Ledger,
  openLedger,
  shareSteps,
  state,
} from "./ledger.js";
import { combine, sum, type Term } from "./term.js";

/** A stock, the events that change it, and what is there in the end. */
interface History {
  start: Amount;
  events: Amount[];
  end: Amount;
  /** Stocks that the start can be compared with. */
  rivals: Amount[];
  /** Amounts that look relevant and are not. */
  decoys: Amount[];
  strangers: Partial<Amount>[];
}

type Aim = "end" | "start" | "event" | "eventTotal" | "gap" | "solvedGap" | "netChange";

function drawHistory(order: Order, theme: Theme, count: number, alike: boolean): History | undefined {
  const { random, language, say } = order;
  const people = drawPeople(random, language.people);
  const [owner = "", rival, stranger] = theme.who === undefined ? people : sample(random, list(theme.who), 3);
  const [item, otherItem, strangeItem] = sample(random, list(theme.items), 3);
  const slotsOf = (actor: string, index: number) =>
    actorSlots([actor || people[0], people[3 + (index % 5)], ...people.slice(1)]);
  const start: Amount = owner
    ? { who: mention(owner), verb: language.stock.held, item, tail: "", when: "", stage: "start" }
    : { who: "", verb: language.stock.placed, item, tail: list(theme.places)[0], when: "", stage: "start" };
  const drawKind = () => {
    const stage = chance(random, 0.45) ? "gain" : "loss";
    return { stage, event: pick(random, list(stage === "gain" ? theme.gains : theme.losses)) } as const;
  };
  const first = drawKind();
  const kinds = Array.from({ length: count }, (_, index) => (index === 0 || (alike && index < 3) ? first : drawKind()));
  const isTimed = alike ? !first.event.includes("{B") || chance(random, 0.2) : chance(random, 0.12);
  const times = isTimed ? list(pick(random, language.times)) : [];
  if (isTimed && times.length < count) return undefined;
  const events = kinds.map(({ stage, event }, index): Amount => {
    return {
      ...eventOf(event, owner, say, slotsOf(owner, isTimed && alike ? 0 : index)),
      item,
      when: times[index] ?? "",
      stage,
    };
  });
  // "Gave away" would include "gave to Sue", so events that share a verb must be told apart by more than wording.
  const head = (event: Amount) => event.who + event.verb.split(" ")[0];
  const clash = (a: number, b: number) =>
    differences([events[a], events[b]]).length === 0 ||
    (head(events[a]) === head(events[b]) && kinds[a] !== kinds[b] && !(events[a].when && events[b].when));
  if (events.some((_, a) => events.some((__, b) => a < b && clash(a, b)))) return undefined;

  const rivals = [rival && { ...start, who: mention(rival) }, otherItem && { ...start, item: otherItem }].filter(
    (amount) => !!amount,
  ) as Amount[];
  const decoys = [...rivals];
  const another = drawKind();
  if (otherItem) {
    const fresh = eventOf(another.event, owner, say, slotsOf(owner, 4));
    decoys.push(
      { ...pick(random, events), item: otherItem },
      { ...fresh, item: otherItem, when: "", stage: another.stage },
    );
  }
  if (rival) {
    const theirs = eventOf(another.event, rival, say, slotsOf(rival, 4));
    if (theirs.who === mention(rival)) decoys.push({ ...theirs, item, when: "", stage: another.stage, isAside: true });
  }
  const strangers = [stranger && { who: mention(stranger) }, strangeItem && { item: strangeItem }].filter(
    (part) => !!part,
  ) as Partial<Amount>[];
  return { start, events, end: { ...start, stage: "end" }, rivals, decoys, strangers };
}

function apply(stock: Term, event: Amount, term: Term, undo = false): Term {
  return combine(stock, (event.stage === "gain") !== undo ? "+" : "-", term);
}

/** Tells every amount of the history but `unknown`, and gives the expression for that one. */
function solveFor(ledger: Ledger, history: History, unknown: Amount, spareSteps: number): Term | undefined {
  const { start, events, end } = history;
  const told = [start, ...events].filter((amount) => amount !== unknown);
  const shares = shareSteps(ledger.order, spareSteps, told.length);
  if (chance(ledger.order.random, 0.4)) shares.reverse();
  let stock = 0;
  for (const amount of [start, ...events]) {
    const most = amount.stage === "loss" ? stock * 0.8 : amount === start ? ledger.most : ledger.most * 0.7;
    let value: number | undefined;
    if (amount === unknown) {
      value = drawAmount(ledger, most);
      ledger.facts.push({ kind: "some", amount, numbers: [] });
    } else value = know(ledger, amount, shares[told.indexOf(amount)], most)?.value;
    if (value === undefined) return undefined;
    stock = tidy(stock + (amount.stage === "loss" ? -value : value));
    if (!isPlausible(ledger, stock)) return undefined;
  }
  const termOf = (amount: Amount) => ledger.known.get(amount) as Term;
  const others = events.filter((event) => event !== unknown);
  const forwards = () => others.reduce((term, event) => apply(term, event, termOf(event)), termOf(start));
  if (unknown === end) return forwards();
  const last = state(ledger, end, stock);
  if (unknown === start) return others.reduceRight((term, event) => apply(term, event, termOf(event), true), last);
  return unknown.stage === "gain" ? combine(last, "-", forwards()) : combine(forwards(), "-", last);
}

function canCompare(a: Amount, b: Amount): boolean {
  return a !== b && (a.who === "") === (b.who === "");
}

function drawQuestion(ledger: Ledger, history: History, aim: Aim): [Question, Term] | undefined {
  const { order } = ledger;
  const { random, steps } = order;
  const { start, events, end } = history;
  if (aim === "end" || aim === "start" || aim === "event") {
    const amount = { end, start, event: pick(random, events) }[aim];
    const term = solveFor(ledger, history, amount, steps - events.length);
    return term && [{ kind: "is", amount }, term];
  }
  const unknown =
    aim === "solvedGap"
      ? pick(random, [start, end, end, ...events])
      : aim === "gap" && chance(random, 0.3)
        ? pick(random, [start, ...events])
        : end;
  const solved = solveFor(ledger, history, unknown, 0);
  if (!solved) return undefined;
  const entry = (amount: Amount): [Amount, Term] => [amount, ledger.known.get(amount) ?? solved];
  if (aim === "eventTotal") {
    const parts = events.slice(0, steps + 1);
    const isOneKind = differences(parts).length === 1 && parts.every((part) => part.stage === parts[0].stage);
    return isOneKind ? [{ kind: "total", parts }, sum(parts.map((part) => entry(part)[1]))] : undefined;
  }
  if (aim === "netChange") {
    const rose = solved.value > entry(start)[1].value;
    const [adding, taking] = [rose, !rose].map((gain) => events.filter((event) => (event.stage === "gain") === gain));
    if (adding.length === 0) return undefined;
    const net = taking.reduce(
      (term, event) => combine(term, "-", entry(event)[1]),
      sum(adding.map((event) => entry(event)[1])),
    );
    return [{ kind: rose ? "more" : "fewer", amount: end, other: start }, net];
  }
  const told = [start, ...events, ...events, end].filter((amount) => amount !== unknown);
  const a = aim === "gap" ? pick(random, told) : unknown;
  const b = pickIfAny(
    random,
    told.filter((amount) => canCompare(a, amount)),
  );
  return b && gapBetween(order, entry(a), entry(b));
}

function eventCount(order: Order, aim: Aim): number {
  const { random, steps } = order;
  const spare = order.noisy && chance(random, 0.4) ? 1 : 0;
  if (aim === "gap") return chance(random, 0.3) ? 1 : 2 + spare;
  if (aim === "eventTotal") return steps + 1 + spare;
  if (aim === "netChange") return steps + 1;
  if (aim === "solvedGap") return steps - 1;
  return steps <= 3 && chance(random, 0.65) ? steps : randomInteger(random, Math.ceil(steps / 3), Math.min(steps, 4));
}

/** Leaves out or adds irrelevant facts, as the order asks. */
function setNoise(ledger: Ledger, history: History, term: Term): void {
  const { random, noisy, flaw } = ledger.order;
  if (!noisy) ledger.facts = ledger.facts.filter((fact) => term.facts.includes(fact) || fact.kind === "some");
  const hasNoise = ledger.facts.some((fact) => fact.numbers.length > 0 && !term.facts.includes(fact));
  const count =
    (noisy && !hasNoise ? 1 : 0) + (noisy && chance(random, 0.15) ? 1 : 0) + (flaw === "missing-fact" ? 1 : 0);
  for (const decoy of sample(
    random,
    history.decoys.filter((amount) => !ledger.known.has(amount)),
    count,
  )) {
    const fact: Fact = {
      kind: "is",
      amount: decoy,
      numbers: [drawAmount(ledger, ledger.most * (decoy.stage === "start" ? 1 : 0.5))],
    };
    if (decoy.stage === "start") ledger.facts.splice(randomInteger(random, 0, 1), 0, fact);
    else insertAnywhere(random, ledger.facts, fact, 1);
  }
}

function draftChange(order: Order, themes: Theme[]): Draft | undefined {
  const { random, steps, noisy, flaw } = order;
  const aim = weightedKey<Aim>(random, {
    end: 5,
    start: 2.6,
    event: 3.4,
    eventTotal: steps <= 2 ? (noisy ? 2.5 : 0.3) : 0,
    gap: steps === 1 ? (noisy ? 7 : 1) : 0,
    solvedGap: steps === 2 || steps === 3 ? 1.2 : 0,
    netChange: steps <= 2 ? (noisy ? 1.5 : 0.3) : 0,
  });
  const theme = pick(random, themes);
  const count = eventCount(order, aim);
  const history = drawHistory(order, theme, count, count > 1 && (aim === "eventTotal" || chance(random, 0.25)));
  if (!history) return undefined;
  const neighbours = (amount: Amount) =>
    amount === history.start
      ? history.rivals
      : history.events.filter(
          (event) => ledger.known.has(event) && canCompare(amount, event) && amount.stage !== "start",
        );
  const ledger: Ledger = openLedger(order, theme, { groups: 4, gap: 2, times: 1.5 }, neighbours);
  const asked = drawQuestion(ledger, history, aim);
  if (!asked) return undefined;
  let [question, term] = asked;
  setNoise(ledger, history, term);

  if (flaw === "missing-fact") {
    // Another route could survive where the question needs only part of the history.
    if (aim !== "end" && aim !== "start" && aim !== "event") return undefined;
    const dropped = pick(random, term.facts);
    const amount = amountsOf(dropped).find((part) => ledger.known.get(part)?.facts.includes(dropped)) ?? dropped.amount;
    const isStaged = amount === history.start || history.events.includes(amount);
    ledger.facts.splice(
      ledger.facts.indexOf(dropped),
      1,
      ...(isStaged ? [{ kind: "some" as const, amount, numbers: [] }] : []),
    );
  } else if (flaw === "other-subject") {
    const stranger = pickIfAny(random, history.strangers);
    if (!stranger) return undefined;
    question = { kind: "is", amount: { ...(aim === "start" ? history.start : history.end), ...stranger } };
  }
  const explicit = steps <= 2 && chance(random, 0.16);
  if (explicit) {
    const moved = ledger.facts.findIndex(
      (fact) => fact.kind === "is" && fact.amount === (chance(random, 0.5) ? history.start : history.end),
    );
    const [fact] = moved < 0 ? [] : ledger.facts.splice(moved, 1);
    if (fact) ledger.facts.splice(fact.amount === history.start ? ledger.facts.length : 0, 0, fact);
  }
  if (aim === "start" && !flaw && chance(random, 0.4))
    ledger.facts = ledger.facts.filter((fact) => fact.kind !== "some");
  if (ledger.facts.filter((fact) => fact.numbers.length > 0).length < 2) return undefined;
  const past = explicit || history.events.some((event) => event.when) || chance(random, 0.75);
  return draftOf(ledger, question, term, { past, explicit });
}

export function changeSources(allThemes: readonly Theme[]): Source[] {
  const themes = allThemes.filter((theme) => theme.gains && theme.losses);
  return [1, 2, 3, 4, 5].map((steps) => ({
    topic: "change",
    steps,
    weight: 2,
    draft: (order) => draftChange(order, themes),
  }));
}
