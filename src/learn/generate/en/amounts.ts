import { pick } from "../../../math/random.js";
import { inRole } from "../actors.js";
import { chance } from "../chance.js";
import type { Amount, Fact, Question, Scene } from "../types.js";
import { coversAll, differences } from "../worlds/amounts.js";
import { gerund, listed, past, plural, present } from "./words.js";

/** An amount as the parts of a clause. With no subject, the counted things are the subject. */
interface Clause {
  subject: string;
  verb: string;
  things: string;
  tail: string;
  when: string;
  isPast: boolean;
  isPlural: boolean;
}

function clauseOf(amount: Amount, scene: Scene): Clause {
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

function finite({ verb, isPast, isPlural }: Clause): string {
  if (isPlural && /^be\b/.test(verb)) return verb.replace("be", isPast ? "were" : "are");
  return isPast ? past(verb) : isPlural ? verb : present(verb);
}

function auxiliary({ isPast, isPlural }: Clause): string {
  return isPast ? "did" : isPlural ? "do" : "does";
}

/** `¦` and `§` fence off the words that neighbouring clauses may share. */
function statement(clause: Clause, object: string, scene: Scene, canFront = false): string {
  const { subject, verb, tail, when } = clause;
  if (canFront && when && chance(scene.random, 0.4))
    return `${when}${scene.say("[,]")} ${statement({ ...clause, when: "" }, object, scene)}`;
  if (subject) return `${subject} ${finite(clause)}¦ ${object}§ ${tail} ${when}`;
  if (verb !== "be" || chance(scene.random, 0.2)) return `¦${object}§ ${finite(clause)} ${tail} ${when}`;
  if (canFront && chance(scene.random, 0.15))
    return `${tail}${scene.say("[,]")} there ${finite(clause)}¦ ${object}§ ${when}`;
  return `there ${finite(clause)}¦ ${object}§ ${tail} ${when}`;
}

function inquiry(clause: Clause, howMany: string, scene: Scene): string {
  const { subject, verb, tail, when } = clause;
  if (subject) return `${howMany} ${auxiliary(clause)} ${subject} ${verb} ${tail} ${when}`;
  const isMass = howMany.startsWith("how much");
  const there = verb === "be" && (!tail || chance(scene.random, 0.4)) ? "there" : "";
  return `${howMany} ${finite({ ...clause, isPlural: !isMass })} ${there} ${tail} ${when}`;
}

/** "the number of apples Tom picked on Monday" */
function nominal(clause: Clause, scene: Scene, total = ""): string {
  const { subject, verb, things, tail, when } = clause;
  const doing = subject
    ? `${scene.say("[that ]")}${inRole(subject, "n")} ${finite(clause)}`
    : verb === "be"
      ? ""
      : `that ${finite(clause)}`;
  return `the ${total} ${scene.theme.measure === "money" ? "amount of money" : `number of ${things}`} ${doing} ${tail} ${when}`;
}

function counted(things: string, scene: Scene, degree = ""): string {
  const { measure } = scene.theme;
  if (measure === "money") return `$#a ${degree.replace("fewer", "less")}`;
  if (!degree) return `#a ${things}`;
  if (measure === "distance" && degree === "more" && chance(scene.random, 0.4)) return `#a ${things} farther`;
  const word = degree === "fewer" && chance(scene.random, measure ? 0.6 : 0.25) ? "less" : degree;
  return chance(scene.random, measure && !things.includes(" of ") ? 0.5 : 0.12)
    ? `#a ${things} ${word}`
    : `#a ${word} ${things}`;
}

function howMany(clause: Clause, scene: Scene, degree = ""): string {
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
function dated(amount: Amount, other: Amount, scene: Scene): Clause {
  const clause = clauseOf(amount, scene);
  if (amount.stage === other.stage) return clause;
  if (amount.stage === "start") return { ...clause, isPast: true, when: scene.say("{atFirst}") };
  return amount.stage === "end" ? { ...clause, when: "now" } : clause;
}

/** Builds a comparing sentence: `frame` words the main clause, and what follows "than" is as short as is clear. */
function comparing(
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
function merged(parts: Amount[], scene: Scene, mayBeBrief: boolean): Clause {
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

function eventsOf(amount: Amount, scene: Scene): Amount[] {
  return scene.amounts.filter(({ stage, item }) => item === amount.item && (stage === "gain" || stage === "loss"));
}

/** "left" after losses, "in all" after gains, and "now" after either. */
function endWord(amount: Amount, scene: Scene): string {
  const stages = eventsOf(amount, scene).map((event) => event.stage);
  if (stages.at(-1) === "loss") return "left|left|left|now|remaining|left over|left now|now";
  return stages.includes("loss") || scene.explicit ? "now|now|in the end" : "now|now|{inAll}|{inAll} now";
}

function tellStage(fact: Fact, scene: Scene): string {
  const { random, say, theme } = scene;
  const { amount } = fact;
  const clause = clauseOf(amount, scene);
  const index = scene.facts.indexOf(fact);
  const isOnlyItem = index > 0 && !theme.measure && scene.amounts.every(({ item }) => item === amount.item);
  const isMore =
    amount.stage === "gain" &&
    index > 0 &&
    !scene.explicit &&
    scene.facts.slice(0, index).some((other) => other.amount.item === amount.item && other.amount.stage === "start");
  let object = counted(
    clause.things,
    scene,
    isMore && theme.measure !== "distance" && chance(random, 0.45) ? "more" : "",
  );
  if (fact.kind === "some") {
    const things =
      theme.measure === "money"
        ? "money"
        : theme.measure && clause.subject
          ? clause.things.replace(/\S+ of /, "")
          : clause.things;
    object = `${things === clause.things ? say("some|some|some|several|a few|a number of") : "some"} ${things}`;
    if (isMore && chance(random, 0.5)) object = `some more ${isOnlyItem ? say("[{things}]", { things }) : things}`;
    else if (isOnlyItem && amount.stage === "loss") object = say("some|some of them|{object}", { object });
  } else if (isOnlyItem && chance(random, 0.35)) {
    object =
      amount.stage === "loss" && !scene.explicit
        ? say("#a|#a of them|#a of them|#a of the {things}", { things: clause.things })
        : isMore
          ? say("#a more|another #a")
          : "#a";
  }
  if (amount.stage === "start") {
    const isMarked = scene.explicit ? index > 1 || chance(random, 0.3) : chance(random, 0.14);
    if (!isMarked) return statement(clause, object, scene, true);
    const before = { ...clause, isPast: true };
    if (clause.subject && chance(random, 0.25))
      return statement({ ...before, verb: say("start with|start out with|begin with") }, object, scene);
    return statement({ ...before, when: say("{atFirst}") }, object, scene, true);
  }
  if (amount.stage === "end") {
    const word = say(endWord(amount, scene));
    const last = { ...clause, isPast: scene.past && index > 0 && !word.includes("now") && chance(random, 0.4) };
    if (clause.subject && index > 0 && chance(random, 0.12))
      return statement({ ...last, isPast: scene.past, verb: "end up with" }, object, scene);
    if (/^(left|remaining)/.test(word))
      return `${last.isPast ? "" : say("[now ]")}${statement(last, `${say("[[only ]]")}${object} ${word.replace(" now", "")}`, scene)}`.replace(
        /^(now )?¦(.*) (left over|left|remaining)§ (\w+)/,
        "$1$2 $4 $3",
      );
    return word === "now" && chance(random, 0.7)
      ? `now ${statement(last, object, scene)}`
      : statement({ ...last, when: word }, object, scene);
  }
  const follows = index > 0 && !clause.when && !scene.explicit && chance(random, 0.35);
  const next = scene.facts[index + 1];
  if (!follows && scene.past && next?.amount.stage === "end" && chance(random, 0.3)) {
    const isOwn = clause.subject && clause.subject === next.amount.who && chance(random, 0.5);
    return `after ${isOwn ? `${gerund(clause.verb)} ${object} ${clause.tail} ${clause.when}` : statement(clause, object, scene)},`.replace(
      /[¦§]/g,
      "",
    );
  }
  return (follows ? say("{then} ") : "") + statement(clause, object, scene, true);
}

function tellComparison(fact: Fact & { other: Amount }, scene: Scene): string {
  const { random, say, theme } = scene;
  const { amount, other, kind } = fact;
  const isGap = kind === "more" || kind === "fewer";
  const mark = { more: "", fewer: "", times: "#a*", fraction: "#a/", percent: "#a%" }[kind as "more"];
  const [a, b] = [clauseOf(amount, scene), clauseOf(other, scene)];
  const previous = scene.facts[scene.facts.indexOf(fact) - 1];
  const gap = `${theme.measure === "money" ? "$#a" : "#a"} ${kind === "more" ? "more" : say("less|fewer")} than`;
  if (previous?.kind === "is" && previous.amount === amount && !amount.stage && chance(random, 0.55)) {
    const lead = say(", which is|, which is|. That is|. This is");
    const isPerson = differences([amount, other]).join() === "who";
    if (isPerson)
      return `${lead} ${isGap ? gap : `${mark} as ${theme.measure ? "much" : "many"} as`} ${inRole(b.subject, "n")} ${finite(b)}`;
    return `${lead} ${isGap ? gap : mark + (kind === "times" ? "" : " of")} ${nominal(b, scene)}`;
  }
  if (!amount.stage && chance(random, kind === "percent" ? 0.6 : 0.08)) {
    return `${nominal(a, scene)} is ${isGap ? gap : mark + (kind === "times" ? "" : " of")} ${nominal(b, scene)}`;
  }
  return comparing(amount, other, scene, isGap ? "than" : "as", (clause, inner) => {
    const object = isGap
      ? counted(clause.things, scene, kind)
      : `${mark} as ${theme.measure === "money" ? "much money" : `many ${clause.things}`}`;
    return statement(clause, object + inner, scene).replace(/[¦§]/g, "");
  });
}

export function tell(fact: Fact, scene: Scene): string {
  const clause = clauseOf(fact.amount, scene);
  if ("other" in fact) return tellComparison(fact, scene);
  if (fact.kind === "groups") {
    const slots = {
      pack: fact.pack,
      things: clause.things,
      hold: scene.past ? "had|held|contained" : "has|holds|contains",
    };
    const [object, after = ""] = scene.say("{packed}", slots).split("^");
    return statement(clause, object, scene, true).replace(/[¦§]/g, "") + after;
  }
  if (fact.kind === "total") {
    const whole = merged(fact.parts, scene, false);
    const object = counted(whole.things, scene);
    const slots = {
      plain: statement(whole, object, scene),
      withTotal: statement(whole, `a total of ${object}`, scene),
      nominal: nominal(whole, scene, "total"),
      number: counted("", scene),
    };
    return scene
      .say(
        "{plain} {inAll}|{plain} {inAll}|{withTotal}|{withTotal}|(altogether|in all|in total|together), {plain}|{nominal} is {number}",
        slots,
      )
      .replace(/[¦§]/g, "");
  }
  if (fact.amount.stage) return tellStage(fact, scene);
  const previous = scene.facts[scene.facts.indexOf(fact) - 1];
  const isImplied = previous && !scene.theme.measure && scene.amounts.every(({ item }) => item === fact.amount.item);
  return statement(clause, isImplied && chance(scene.random, 0.2) ? "#a" : counted(clause.things, scene), scene, true);
}

function askStage(amount: Amount, clause: Clause, scene: Scene): string {
  const { random, say } = scene;
  const isOnlyItem = !scene.theme.measure && scene.amounts.every(({ item }) => item === amount.item);
  const wh = isOnlyItem && chance(random, 0.12) ? "how many" : howMany(clause, scene);
  if (amount.stage === "start") {
    const before = { ...clause, isPast: true };
    if (clause.subject && chance(random, 0.15))
      return inquiry({ ...before, verb: say("start with|begin with|start out with") }, wh, scene);
    const [event, ...others] = eventsOf(amount, scene);
    const isOwn =
      others.length === 0 &&
      event?.who &&
      event.who === amount.who &&
      !event.tail &&
      !event.verb.includes(" ") &&
      event.stage === "loss";
    return inquiry(
      {
        ...before,
        when:
          isOwn && chance(random, 0.3)
            ? `before ${gerund(event.verb)} any`
            : say("{atFirst}|{atFirst}|{atFirst}|before"),
      },
      wh,
      scene,
    );
  }
  if (amount.stage !== "end")
    return inquiry(
      clause,
      amount.stage === "gain" && chance(random, 0.15) && scene.theme.measure === undefined
        ? howMany(clause, scene, "more")
        : wh,
      scene,
    );
  const word = say(endWord(amount, scene));
  if (!word.startsWith("left") && word !== "remaining") {
    return scene.past || !clause.subject || chance(random, 0.6)
      ? inquiry({ ...clause, when: word }, wh, scene)
      : `${wh} will ${clause.subject} have ${say("then|in the end|after that")}`;
  }
  const be = wh.startsWith("how much") ? "is" : "are";
  const slots = {
    wh,
    word,
    be,
    subject: clause.subject,
    tail: clause.tail,
    did: scene.past ? "does|did" : "does|will",
  };
  if (!clause.subject)
    return say(
      "{wh} {be} {word} {tail}|{wh} {be} {word}|{wh} {be} still {tail}|{wh} remain {tail}|{wh} {be} {tail} now",
      slots,
    );
  const isAlone =
    scene.amounts.every(({ stage, who }) => who === amount.who || stage === "gain") && wh !== "how much  ";
  return say(
    `{wh} {did} {subject} have {word}|{wh} {did} {subject} have {word}|{wh} does {subject} still have|{wh} {did} {subject} end up with|{wh} {be} left with {subject:o}${isAlone ? "|{wh} {be} {word}" : ""}`,
    slots,
  ).replace(/^(.* did .*) now$/, "$1");
}

export function ask(question: Question, scene: Scene): string {
  const { random, say } = scene;
  if (question.kind === "total") {
    const whole = merged(question.parts, scene, true);
    const slots = { plain: inquiry(whole, howMany(whole, scene), scene), nominal: nominal(whole, scene, "total") };
    return say(
      chance(random, 0.12)
        ? "({find}|what is) {nominal}"
        : "{plain} {inAll}|{plain} {inAll}|{plain} {inAll}|{plain}|{plain}|(in all|altogether|in total), {plain}",
      slots,
    );
  }
  const { amount } = question;
  const clause = clauseOf(amount, scene);
  if (question.kind === "is") {
    if (amount.stage) return askStage(amount, clause, scene);
    if (chance(random, 0.03) && !scene.theme.measure) return statement(clause, `____ ${clause.things}`, scene);
    return chance(random, 0.07)
      ? `${say("{find}|what is")} ${nominal(clause, scene)}`
      : inquiry(clause, howMany(clause, scene), scene);
  }
  const { other, kind } = question;
  if (kind === "times") {
    const things = (part: Clause) => (scene.theme.measure === "money" ? "much money" : `many ${part.things}`);
    return comparing(amount, other, scene, "as", (part, inner) =>
      inquiry(part, `how many times as ${things(part)}${inner}`, scene),
    );
  }
  if (chance(random, 0.07)) {
    const [a, b] = [dated(amount, other, scene), dated(other, amount, scene)].map((part) => nominal(part, scene));
    return say("({find}|what is) the difference between ({a} and {b}|{b} and {a})", { a, b });
  }
  return comparing(amount, other, scene, chance(random, 0.06) ? "compared to" : "than", (part, inner) =>
    inquiry(part, howMany(part, scene, kind) + inner, scene),
  ).replace(/compared to(?= (⟨[^⟩]*⟩|there|the \w+)? *\w+ )/, "than");
}
