import { inRole } from "../actors.js";
import { chance } from "../chance.js";
import type { Amount, Fact, Question, Scene } from "../types.js";
import { coversAll, differences } from "../worlds/amounts.js";

/** An item is written as its measure word and its noun, as in "本 故事书". The noun may be absent: "千米". */
function wordsOf({ item }: Amount): { unit: string; noun: string } {
  const [unit, noun = ""] = item.split(" ");
  return { unit, noun };
}

function listed(words: string[]): string {
  return `${words.slice(0, -1).join("、")}和${words.at(-1)}`;
}

/** `number` is a mark or a question word, and `adverb` goes before the verb. */
function clause(amount: Amount, number: string, scene: Scene, adverb = "", isFirst = false): string {
  const { who, when, tail, verb } = amount;
  const { unit, noun } = wordsOf(amount);
  const head = chance(scene.random, 0.6) ? who + when : when + who;
  const isKnown = scene.amounts.every(({ item, isAside }) => item === amount.item && !isAside) && !isFirst;
  const predicate = `${head}${tail.startsWith("从") ? adverb + tail : tail + adverb}${verb}`;
  if (number === "一些") return predicate + number + noun;
  if (isKnown && chance(scene.random, 0.5)) return predicate + number + unit;
  const isNounFirst = !verb.endsWith("⟩") && scene.theme.measure !== "money" && chance(scene.random, 0.25);
  return predicate + (isNounFirst ? noun + number + unit : number + unit + noun);
}

/** "小明上午买的苹果" */
function nominal(amount: Amount, beside?: Amount): string {
  const { who, when, tail, verb, stage } = amount;
  const moment = stage === beside?.stage ? "" : stage === "start" ? "原来" : stage === "end" ? "现在" : "";
  const { unit, noun } = wordsOf(amount);
  return `${inRole(who, "n")}${when}${tail}${moment}${verb === "有" ? "" : verb.replace("了", "")}的${noun || `${unit}数`}`;
}

/** What follows 比 or 是: only the part that differs, where that is clear. */
function rival(amount: Amount, other: Amount, scene: Scene): string {
  const [axis, ...more] = differences([amount, other]);
  if (more.length > 0 || axis === "verb" || amount.stage !== other.stage || !other[axis] || chance(scene.random, 0.15))
    return nominal(other, amount);
  return axis === "item" ? wordsOf(other).noun : inRole(other[axis], "n");
}

function gapBetween(amount: Amount, other: Amount, kind: string, number: string, scene: Scene): string {
  const { unit, noun } = wordsOf(amount);
  const degree = kind === "more" ? "多" : "少";
  const axes = differences([amount, other]).join();
  if (
    amount.stage === other.stage &&
    (axes === "who" || axes === "when") &&
    amount[axes] &&
    other[axes] &&
    !amount.tail &&
    chance(scene.random, 0.65)
  ) {
    const verb = amount.verb === "有" ? "" : amount.verb;
    return `${inRole(amount.who, "n")}${amount.when}比${inRole(other[axes], "n")}${degree}${verb}${number}${unit}${noun}`;
  }
  return `${nominal(amount, other)}比${rival(amount, other, scene)}${degree}${number}${unit}`;
}

function merged(parts: Amount[], scene: Scene, mayBeBrief: boolean): Amount {
  const [axis] = differences(parts);
  const isBrief = mayBeBrief && coversAll(parts, scene) && chance(scene.random, 0.6);
  if (axis === "item") {
    const units = new Set(parts.map((part) => wordsOf(part).unit));
    const nouns = isBrief && scene.theme.all ? scene.theme.all : listed(parts.map((part) => wordsOf(part).noun));
    return { ...parts[0], item: `${units.size === 1 ? [...units][0] : "个"} ${nouns}` };
  }
  const all = inRole(listed(parts.map((part) => part[axis])), "n");
  return { ...parts[0], [axis]: isBrief && axis === "who" ? "他们" : isBrief && axis === "when" ? "" : all };
}

function endOf(amount: Amount, scene: Scene): Amount {
  const last = scene.amounts.findLast(
    ({ item, stage }) => item === amount.item && (stage === "gain" || stage === "loss"),
  );
  return {
    ...amount,
    verb: scene.say(last?.stage === "loss" ? "还剩|还剩|还剩下|现在还有|还有" : "现在有|现在有|现在{inAll}有"),
  };
}

export function tell(fact: Fact, scene: Scene): string {
  const { random, say } = scene;
  const { amount } = fact;
  const index = scene.facts.indexOf(fact);
  const state = (told: Amount, number: string, adverb = ""): string => clause(told, number, scene, adverb, index === 0);
  if ("other" in fact) {
    const { other, kind } = fact;
    if (kind === "more" || kind === "fewer") return gapBetween(amount, other, kind, "#a", scene);
    const mark = kind === "times" ? "#a*" : kind === "fraction" ? "#a/" : "#a%";
    return `${nominal(amount, other)}${say(kind === "times" ? "是|是|正好是" : "是|是|相当于")}${rival(amount, other, scene)}的${mark}`;
  }
  if (fact.kind === "total") return state(merged(fact.parts, scene, false), "#a", say("{inAll}"));
  if (fact.kind === "groups") {
    const { unit, noun } = wordsOf(amount);
    return `${state({ ...amount, item: `${fact.pack} ${noun}` }, "#a")}，每${fact.pack}${say("[有]")}#b${unit}`;
  }
  const number = fact.kind === "some" ? "一些" : "#a";
  if (amount.stage === "start") {
    const isMarked = scene.explicit || index > 1 || chance(random, 0.4);
    return state(isMarked ? { ...amount, verb: say("原来有|原有") } : amount, number);
  }
  if (amount.stage === "end") return state(endOf(amount, scene), number);
  const follows = amount.stage && index > 0 && !scene.explicit && !amount.isAside && chance(random, 0.5);
  return state(
    amount,
    number,
    follows ? say(amount.when ? "又" : amount.stage === "gain" ? "又|又|后来又" : "后来") : "",
  );
}

export function ask(question: Question, scene: Scene): string {
  const many = scene.say("{many}");
  if (question.kind === "total") return clause(merged(question.parts, scene, true), many, scene, scene.say("{inAll}"));
  const { amount } = question;
  if (question.kind === "is") {
    if (amount.stage === "start") return clause({ ...amount, verb: scene.say("原来有|原来有|原有") }, many, scene);
    return clause(amount.stage === "end" ? endOf(amount, scene) : amount, many, scene);
  }
  const { other, kind } = question;
  if (kind === "times") return `${nominal(amount, other)}是${rival(amount, other, scene)}的${scene.say("几|多少")}倍`;
  return gapBetween(amount, other, kind, kind === "more" ? scene.say("多少|几") : many, scene);
}
