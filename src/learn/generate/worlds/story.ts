import { pick, shuffled } from "../../../math/random.js";
import { actorSlots, actorsIn, drawPeople } from "../actors.js";
import { chance, insertAnywhere, pickIfAny, sample, weighted } from "../chance.js";
import {
  answerKey,
  countSteps,
  drawFrom,
  literal,
  marksOf,
  replaceMarks,
  type Style,
  suits,
  tidy,
} from "../numbers.js";
import { list, type Slots } from "../template.js";
import type { Topic } from "../topics.js";
import type { Draft, Language, Order, Source, Story } from "../types.js";
import { type Model, type Puzzle, parsePuzzle, QUANTITY_NAME } from "./model.js";
import { MODELS } from "./models/index.js";

type Values = Record<string, number>;

/** A sentence whose number marks all carry their quantity's name. */
interface Line {
  name: string;
  text: string;
}

const castRows = new Map<string, string[]>();

function drawCast(order: Order, story: Story, people: string[]): Slots {
  const slots = actorSlots(people);
  for (const [columns, table] of Object.entries(story.cast ?? {})) {
    if (!castRows.has(table)) castRows.set(table, list(table));
    for (const [index, row] of sample(order.random, castRows.get(table) ?? [], 3).entries()) {
      const cells = row.split(",");
      for (const [column, name] of columns.split(" ").entries())
        slots[index === 0 ? name : name + (index + 1)] ??= cells[column];
    }
  }
  return slots;
}

function drawValues(order: Order, model: Model, slots: Slots): Values {
  const drawn: number[] = [];
  return model.draw((name, range) => {
    const draw = () => drawFrom(order.random, slots[name] ?? range, drawn);
    let value = draw();
    for (let tries = 0; tries < 3 && drawn.includes(value); tries++) value = draw();
    drawn.push(value);
    return value;
  });
}

function named(text: string, name: string): string {
  return text.replace(/#(?![a-z])/g, `#${name}`);
}

function namesIn(text: string): string[] {
  return marksOf(text).map((mark) => mark.name);
}

/** Words the question and each of `wanted` exactly once. A phrasing may bring in other quantities' numbers. */
function wordPuzzle(order: Order, story: Story, puzzle: Puzzle, wanted: string[], slots: Slots): Line[] | undefined {
  const untold = new Set(wanted);
  const word = (name: string, template: string): Line | undefined => {
    for (let tries = 0; tries < 6; tries++) {
      const text = named(order.say(template, slots), name);
      const names = namesIn(text);
      if (!names.every((other) => untold.has(other))) continue;
      for (const other of names) untold.delete(other);
      return { name, text };
    }
    return undefined;
  };
  const lines = [word(puzzle.unknown, story.say[puzzle.unknown][1] ?? "")];
  for (const [name, [tell, , vague]] of Object.entries(story.say)) {
    if (untold.has(name) && tell) lines.push(word(name, tell));
    else if (puzzle.unstated.includes(name) && vague) lines.push(word(name, vague));
  }
  return untold.size === 0 && lines.every((line) => line !== undefined) ? lines : undefined;
}

/** Removes a needed number, leaving no way to read the rest as a complete problem. */
function dropFact(order: Order, story: Story, puzzle: Puzzle, lines: Line[], slots: Slots): boolean {
  const line = pickIfAny(
    order.random,
    lines.filter(({ name, text }) => puzzle.givens.includes(name) && namesIn(text).length === 1),
  );
  if (!line) return false;
  const vague = story.say[line.name][2];
  const text = vague ? order.say(vague, slots) : order.language.blur(line.text);
  if (text !== undefined && !text.includes("#") && (puzzle.givens.length > 2 || chance(order.random, 0.4)))
    line.text = text;
  else if (puzzle.givens.length === 2 && /^\w+ [*/] \w+$/.test(puzzle.expression)) lines.splice(lines.indexOf(line), 1);
  else return false;
  return true;
}

/** An irrelevant fact: the story's own, or a needed one retold about somebody else. */
function drawNoise(
  order: Order,
  story: Story,
  lines: Line[],
  question: string,
  slots: Slots,
  people: string[],
): string {
  const { random, language, say } = order;
  const isAbout = (text: string) => actorsIn(text).length > 0 && actorsIn(text).every((actor) => actor === people[0]);
  const twin =
    isAbout(question) &&
    lines.filter(({ text }) => isAbout(text) && text.includes("#") && !language.leansOnOrder.test(text));
  if (twin && twin.length > 0 && chance(random, story.noise ? 0.25 : 0.85))
    return pick(random, twin).text.replaceAll(people[0], people[4]);
  if (story.noise) return say(story.noise, slots);
  return lines.some(({ text }) => isAbout(text)) && order.topic !== "ages" ? say("{aside}", slots) : "";
}

function draftStory(order: Order, story: Story, puzzle: Puzzle): Draft | undefined {
  const { random, language, say, flaw } = order;
  const model = MODELS[story.model];
  const people = drawPeople(random, language.people);
  const slots = drawCast(order, story, people);
  const values = drawValues(order, model, slots);
  const tellable = puzzle.spare.filter((name) => story.say[name]?.[0]);
  const spare =
    order.noisy && flaw !== "missing-fact" && chance(random, 0.75)
      ? sample(random, tellable, chance(random, 0.75) ? 1 : 2)
      : [];
  const wanted = [...puzzle.givens, ...spare];
  const numbers = wanted.map((name) => tidy(values[name]));
  // A number that equals a constant of the expression would be mistaken for it.
  const reserved = [1, ...(puzzle.expression.match(/\b[\d.]+/g) ?? []).map(Number)];
  if (
    !(values[puzzle.unknown] > 1e-9) ||
    numbers.some((value) => reserved.includes(value)) ||
    new Set(numbers).size < numbers.length
  )
    return undefined;
  const worded = wordPuzzle(order, story, puzzle, wanted, slots);
  if (!worded) return undefined;
  let [{ text: question }, ...lines] = worded.filter(({ text }) => text !== "");
  const noise =
    (order.noisy && spare.length === 0) || flaw === "missing-fact"
      ? drawNoise(order, story, lines, question, slots, people)
      : "";
  if (flaw === "missing-fact" && !dropFact(order, story, puzzle, lines, slots)) return undefined;
  if (flaw === "other-subject") {
    const isPersonal = lines.some(({ text }) => text.includes(people[0]) && text.includes("#"));
    if (!isPersonal || !question.includes(people[0]) || question.includes("#")) return undefined;
    question = question.replaceAll(people[0], people[5]);
  }
  if (chance(random, 0.3) && !lines.some(({ text }) => language.leansOnOrder.test(text)))
    lines = shuffled(random, lines);

  if (!story.intro && language.cannotOpen.test(lines[0]?.text ?? "")) return undefined;

  const write = language.numerals(random);
  const literals: Record<string, string> = {};
  const shareStyle = chance(random, order.topic === "percents" ? 1 : order.topic === "fractions" ? 0 : 0.5)
    ? "percent"
    : "fraction";
  let fits = true;
  const fill = (text: string, from: Values) =>
    replaceMarks(text, (mark) => {
      const style: Style = mark.style === "share" ? shareStyle : mark.style;
      const value = from[mark.name] ?? drawFrom(random, "2-15");
      fits &&= suits(value, style) && (from === values || ![...reserved, ...numbers].includes(tidy(value)));
      if (from === values && fits) literals[mark.name] = literal(value, style);
      return fits ? write(value, style) : "";
    });
  const facts = lines.map(({ text }) => fill(text, values));
  question = fill(question, values);
  if (noise) {
    // A fact that leans on the one before it must stay next to it.
    const from = facts.findLastIndex((text) => language.leansOnOrder.test(text)) + 1;
    insertAnywhere(random, facts, fill(noise, drawValues(order, model, slots)), Math.max(1, from));
  }
  const expression = puzzle.expression.replace(QUANTITY_NAME, (name) => literals[name] ?? "0");
  const isPercent = puzzle.unknown.endsWith("Percent");
  const value = values[puzzle.unknown] * (isPercent && language.countsPercent ? 100 : 1);
  const answer = answerKey(
    value,
    puzzle.unknown.endsWith("Fraction") || (!isPercent && /\(\d+\/\d+\)/.test(expression)),
  );
  if (!fits || answer === undefined) return undefined;
  return { intro: story.intro && say(story.intro, slots), facts, question, expression, answer };
}

function canTell(story: Story, puzzle: Puzzle): boolean {
  const ask = story.say[puzzle.unknown]?.[1];
  if (!ask) return false;
  const embedded = namesIn([ask, ...puzzle.givens.map((name) => story.say[name]?.[0] ?? "")].join(" "));
  return puzzle.givens.every((name) => story.say[name]?.[0] || embedded.includes(name));
}

function puzzlesOf(story: Story, language: Language): Puzzle[] {
  return MODELS[story.model].puzzles
    .map((line) => parsePuzzle(line, language.countsPercent))
    .filter((puzzle) => canTell(story, puzzle));
}

function draftPuzzle(order: Order, story: Story, puzzle: Puzzle): Draft | undefined {
  // Staying with the puzzle keeps those with fussy numbers from being crowded out.
  for (let tries = 0; tries < 8; tries++) {
    const draft = draftStory(order, story, puzzle);
    if (draft) return draft;
  }
  return undefined;
}

/** One source for each topic and length that the language's stories cover. */
export function storySources(language: Language): Source[] {
  const groups = new Map<
    string,
    { topic: Topic; steps: number; entries: { story: Story; puzzle: Puzzle; weight: number }[] }
  >();
  for (const story of language.stories) {
    const topic = story.topic ?? MODELS[story.model].topic;
    for (const [steps, puzzles] of byLength(puzzlesOf(story, language))) {
      const group = groups.get(topic + steps) ?? { topic, steps, entries: [] };
      groups.set(topic + steps, group);
      const total = puzzles.reduce((weight, puzzle) => weight + puzzle.weight, 0);
      for (const puzzle of puzzles)
        group.entries.push({ story, puzzle, weight: ((story.weight ?? 1) * puzzle.weight) / Math.sqrt(total) });
    }
  }
  return [...groups.values()].map(({ topic, steps, entries }) => ({
    topic,
    steps,
    // A length that only a story or two can tell would otherwise repeat itself.
    weight: Math.min(1, entries.reduce((total, entry) => total + entry.weight, 0) / 6),
    draft(order) {
      const { story, puzzle } = weighted(order.random, entries, (entry) => entry.weight);
      return draftPuzzle(order, story, puzzle);
    },
  }));
}

function byLength(puzzles: Puzzle[]): Map<number, Puzzle[]> {
  const lengths = new Map<number, Puzzle[]>();
  for (const puzzle of puzzles) {
    const steps = countSteps(puzzle.expression);
    lengths.set(steps, [...(lengths.get(steps) ?? []), puzzle]);
  }
  return lengths;
}
