import { pick } from "../../../math/random.js";
import { inRole } from "../actors.js";
import { chance } from "../chance.js";
import type { Amount, Scene } from "../types.js";
import { coversAll, differences } from "../worlds/amounts.js";
import { listed, past, plural, present } from "./words.js";

/** An amount as the parts of a clause. With no subject, the counted things are the subject. */
export interface Clause {
  subject: string;
  verb: string;
  things: string;
  tail: string;
  when: string;
  isPast: boolean;
  isPlural: boolean;
}

export function clauseOf(amount: Amount, scene: Scene): Clause {
  const { who: subject, verb, tail, when } = amount;
  const isPast = amount.stage === "end" ? false : scene.past;
  return {
    subject,
    verb,
    things: plural(amount.item),
    tail,
    when,
    isPast,
    isPlural: !subject || /^[^⟨]*[^s]s$/.test(subject),
  };
}

export function finite({ verb, isPast, isPlural }: Clause): string {
  if (isPlural && /^be\b/.test(verb)) return verb.replace("be", isPast ? "were" : "are");
  return isPast ? past(verb) : isPlural ? verb : present(verb);
}

function auxiliary({ isPast, isPlural }: Clause): string {
  return isPast ? "did" : isPlural ? "do" : "does";
}

/** `¦` and `§` fence off the words that neighbouring clauses may share. */
export function statement(clause: Clause, object: string, scene: Scene, canFront = false): string {
  const { subject, verb, tail, when } = clause;
  if (canFront && when && chance(scene.random, 0.4))
    return `${when}${scene.say("[,]")} ${statement({ ...clause, when: "" }, object, scene)}`;
  if (subject) return `${subject} ${finite(clause)}¦ ${object}§ ${tail} ${when}`;
  if (verb !== "be" || chance(scene.random, 0.2)) return `¦${object}§ ${finite(clause)} ${tail} ${when}`;
  if (canFront && chance(scene.random, 0.15))
    return `${tail}${scene.say("[,]")} there ${finite(clause)}¦ ${object}§ ${when}`;
  return `there ${finite(clause)}¦ ${object}§ ${tail} ${when}`;
}

export function inquiry(clause: Clause, howMany: string, scene: Scene): string {
  const { subject, verb, tail, when } = clause;
  if (subject) return `${howMany} ${auxiliary(clause)} ${subject} ${verb} ${tail} ${when}`;
  const isMass = howMany.startsWith("how much");
  const there = verb === "be" && (!tail || chance(scene.random, 0.4)) ? "there" : "";
  return `${howMany} ${finite({ ...clause, isPlural: !isMass })} ${there} ${tail} ${when}`;
}

/** "the number of apples Tom picked on Monday" */
export function nominal(clause: Clause, scene: Scene, total = ""): string {
  const { subject, verb, things, tail, when } = clause;
  const doing = subject
    ? `${scene.say("[that ]")}${inRole(subject, "n")} ${finite(clause)}`
    : verb === "be"
      ? ""
      : `that ${finite(clause)}`;
  return `the ${total} ${scene.theme.measure === "money" ? "amount of money" : `number of ${things}`} ${doing} ${tail} ${when}`;
}

export function counted(things: string, scene: Scene, degree = ""): string {
  const { measure } = scene.theme;
  if (measure === "money") return `$#a ${degree.replace("fewer", "less")}`;
  if (!degree) return `#a ${things}`;
  if (measure === "distance" && degree === "more" && chance(scene.random, 0.4)) return `#a ${things} farther`;
  const word = degree === "fewer" && chance(scene.random, measure ? 0.6 : 0.25) ? "less" : degree;
  return chance(scene.random, measure && !things.includes(" of ") ? 0.5 : 0.12)
    ? `#a ${things} ${word}`
    : `#a ${word} ${things}`;
}

export function howMany(clause: Clause, scene: Scene, degree = ""): string {
  const { measure } = scene.theme;
  const less = degree.replace("fewer", "less");
  if (measure === "money")
    return scene.say(`how much ${less} (money|money|)|how much ${less} money|how many ${degree} dollars`);
  if (measure && clause.subject && chance(scene.random, 0.45)) {
    if (measure === "distance" && degree !== "fewer")
      return degree ? scene.say("how much (farther|further)") : "how far";
    if (measure === "time")
      return degree === "more" ? scene.say("how much (longer|more time)") : `how much ${less} time`;
    if (measure === "stuff" && clause.things.includes(" of "))
      return `how much ${less} ${clause.things.replace(/\S+ of /g, "")}`;
  }
  return `how many ${degree === "fewer" && chance(scene.random, 0.2) ? "less" : degree} ${clause.things}`;
}

/** Names a stock's moment, for when it stands beside another moment. */
export function dated(amount: Amount, other: Amount, scene: Scene): Clause {
  const clause = clauseOf(amount, scene);
  if (amount.stage === other.stage) return clause;
  if (amount.stage === "start") return { ...clause, isPast: true, when: scene.say("{atFirst}") };
  return amount.stage === "end" ? { ...clause, when: "now" } : clause;
}

/** Builds a comparing sentence: `frame` words the main clause, and what follows "than" is as short as is clear. */
export function comparing(
  amount: Amount,
  other: Amount,
  scene: Scene,
  than: string,
  frame: (clause: Clause, inner: string) => string,
): string {
  const [a, b] = [dated(amount, other, scene), dated(other, amount, scene)];
  const axes = differences([amount, other]).join();
  const outer = (rest: string) => `${frame(a, "")} ${than} ${rest}`.replace(/[¦§]/g, "");
  const subject = b.subject === a.subject ? inRole(b.subject, "S") : b.subject;
  if (amount.stage === other.stage) {
    if (axes === "item") return chance(scene.random, 0.8) ? frame(a, ` ${than} ${b.things}`) : outer(b.things);
    if (axes === "who" && a.subject)
      return outer(
        `${inRole(b.subject, "n")} ${pick(scene.random, ["", "", "", auxiliary(b), a.verb === "have" ? finite(b) : ""])}`,
      );
    if ((axes === "tail" || axes === "when") && b[axes] && chance(scene.random, 0.75)) return outer(b[axes]);
  }
  const tail = b.verb === "be" && a.verb === "be" && b.tail === a.tail ? "" : b.tail;
  return outer(`${subject || (b.verb === "be" ? "there" : "")} ${finite(b)} ${tail} ${b.when}`);
}

/** One clause for several amounts: "Tom and Ana picked", "they picked", "on Monday and Tuesday". */
export function merged(parts: Amount[], scene: Scene, mayBeBrief: boolean): Clause {
  const [axis] = differences(parts);
  const clause = clauseOf(parts[0], scene);
  const isBrief = mayBeBrief && coversAll(parts, scene) && chance(scene.random, 0.7);
  const names = parts.map((part) => part[axis]);
  if (axis === "who") {
    const they = parts.length === 2 ? "they|they|they|the two of them" : "they|they|all of them";
    return { ...clause, subject: isBrief ? scene.say(they) : inRole(listed(names), "n"), isPlural: true };
  }
  if (axis === "item")
    return { ...clause, things: isBrief && scene.theme.all ? scene.theme.all : listed(names.map(plural)) };
  if (axis === "verb") return { ...clause, verb: listed(names) };
  const preposition = `${names[0].split(" ")[0]} `;
  const isShared = /^(on|in|to|at|from|for) $/.test(preposition) && names.every((name) => name.startsWith(preposition));
  const all = listed(names.map((name, index) => (index > 0 && isShared ? name.slice(preposition.length) : name)));
  const isOpen = isBrief && (axis === "when" || !names[0].startsWith("to "));
  return { ...clause, [axis]: isOpen ? "" : all };
}

export function eventsOf(amount: Amount, scene: Scene): Amount[] {
  return scene.amounts.filter(({ stage, item }) => item === amount.item && (stage === "gain" || stage === "loss"));
}

/** "left" after losses, "in all" after gains, and "now" after either. */
export function endWord(amount: Amount, scene: Scene): string {
  const stages = eventsOf(amount, scene).map((event) => event.stage);
  if (stages.at(-1) === "loss") return "left|left|left|now|remaining|left over|left now|now";
  return stages.includes("loss") || scene.explicit ? "now|now|in the end" : "now|now|{inAll}|{inAll} now";
}
