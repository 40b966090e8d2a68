import { inRole } from "../actors.js";
import { chance } from "../chance.js";
import type { Amount, Fact, Scene } from "../types.js";
import { differences } from "../worlds/amounts.js";
import { clauseOf, comparing, counted, endWord, finite, merged, nominal, statement } from "./clauses.js";
import { gerund } from "./words.js";

function tellStage(fact: Fact, scene: Scene): string {
  const { random, say, theme } = scene;
  const { amount } = fact;
  const clause = clauseOf(amount, scene);
  const index = scene.facts.indexOf(fact);
  const isOnlyItem =
    index > 0 && !theme.measure && scene.amounts.every(({ item, isAside }) => item === amount.item && !isAside);
  const isMore =
    amount.stage === "gain" &&
    !amount.isAside &&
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
  return (follows ? say("{next} ") : "") + statement(clause, object, scene, true);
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
