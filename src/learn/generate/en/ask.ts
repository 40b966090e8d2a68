import { chance } from "../chance.js";
import type { Amount, Question, Scene } from "../types.js";
import {
  type Clause,
  clauseOf,
  comparing,
  dated,
  endWord,
  eventsOf,
  howMany,
  inquiry,
  merged,
  nominal,
  statement,
} from "./clauses.js";
import { gerund } from "./words.js";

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
