import type { Random } from "../../../math/random.js";
import { type Gender, type Naming, resolveMentions } from "../actors.js";
import { chance } from "../chance.js";
import type { Expand } from "../template.js";
import type { Draft } from "../types.js";
import { conjugate, listed } from "./words.js";

const PRONOUNS: Record<string, Record<Gender, string>> = {
  s: { m: "he", f: "she", n: "it" },
  o: { m: "him", f: "her", n: "it" },
  p: { m: "his", f: "her", n: "its" },
};

const NAMING: Naming = {
  name: (name, role, isFirst) =>
    (isFirst ? name : name.replace(/^an? /, "the ")) + (role.toLowerCase() === "p" ? "'s" : ""),
  pronoun: (gender, role) => PRONOUNS[role.toLowerCase()][gender],
};

const OPENER =
  /^(then|later|after|next|now|finally|soon|a little|the next|so far|but|also|altogether|in all|in total|together|if|when|of )/;
const INSTRUCTION =
  /(^|, )(find|work out|calculate|figure out|determine|tell|write|round|give|express|estimate)\b|____/;

function split(clause: string): string[] {
  return clause.split(/[¦§]/).map((part) => part.trim());
}

/** "Tom has 5 apples" and "Tom has 3 pears" become "Tom has 5 apples and 3 pears". */
function shareWords(random: Random, clauses: string[]): string[] {
  const result: string[] = [];
  for (let index = 0; index < clauses.length; index++) {
    const run = [split(clauses[index])];
    const [head, , tail] = run[0];
    const joins = (next: string[]) =>
      tail !== undefined && next.length === 3 && next[0] === head && (head !== "" || next[2] === tail);
    while (index + 1 < clauses.length && joins(split(clauses[index + 1])) && chance(random, 0.75))
      run.push(split(clauses[++index]));
    const isShared = run.every((parts) => parts[2] === tail);
    // A tail on the last alone would seem to cover them all.
    if (!isShared && run.some((parts) => !parts[2])) result.push(...run.map((parts) => parts.join(" ")));
    else if (run.length === 1) result.push(run[0].join(" "));
    else
      result.push(
        `${head} ${listed(run.map((parts) => (isShared ? parts[1] : `${parts[1]} ${parts[2]}`)))} ${isShared ? tail : ""}`,
      );
  }
  return result.map((clause) => clause.replace(/\s+/g, " ").trim());
}

function isSimple(clause: string): boolean {
  return !OPENER.test(clause) && !/\. |, (which|and|but)/.test(clause) && !clause.endsWith(",");
}

function sentencesOf(random: Random, say: Expand, clauses: string[]): string[] {
  const sentences: string[] = [];
  for (const clause of clauses) {
    const last = sentences.at(-1);
    const subject = /^⟨s[^⟩]*⟩ /.exec(last ?? "")?.[0];
    const isShort = last !== undefined && isSimple(last) && !last.includes(" and ") && !clause.includes(" and ");
    let joint: string | undefined;
    if (last === undefined) joint = undefined;
    else if (/^[,.]/.test(clause)) joint = clause;
    else if (last.endsWith(",")) joint = ` ${clause.replace(/^now /, "")}`;
    else if (isShort && /^then /.test(clause) && chance(random, 0.3))
      joint = ` and ${subject ? clause.replace(`then ${subject}`, "then ") : clause}`;
    else if (isShort && isSimple(clause) && chance(random, 0.24)) {
      joint =
        subject && clause.startsWith(subject)
          ? ` and ${clause.slice(subject.length)}`
          : `${say(" and| and| and| and|, and|, and|, and|, and| while|;")} ${clause}`;
    }
    if (joint === undefined) sentences.push(clause);
    else sentences[sentences.length - 1] += joint;
  }
  return sentences;
}

function arrange(random: Random, say: Expand, sentences: string[], question: string): string {
  const stop = INSTRUCTION.test(question) ? "." : "?";
  const told = (some: string[]) => some.map((sentence) => `${sentence}. `).join("");
  if (!question) return told(sentences);
  const last = sentences.at(-1) ?? "";
  const layout = random();
  if (last && isSimple(last) && !last.includes(";") && !/\bif\b|^(in all|altogether|in total)|\. /.test(question)) {
    const before = told(sentences.slice(0, -1));
    if (layout < 0.22) return `${before}if ${last}${chance(random, 0.8) ? "," : ""} ${question}${stop}`;
    if (layout < 0.27 && !/\bthe(y|m)\b/.test(question))
      return `${before}${question} ${say("if|if|if|if|if|if|if|given that")} ${last}${stop}`;
    const canLead =
      sentences.length === 2 &&
      isSimple(sentences[0]) &&
      !/\b(they|them|it|its|that|this|left|now|rest)\b/.test(question);
    if (layout < 0.31 && canLead) return `${question}${say("[,] if")} ${sentences[0]} and ${last}${stop}`;
    if (layout < 0.35 && canLead) return `if ${sentences[0]} and ${last}, ${question}${stop}`;
    if (layout < 0.36 && canLead) return `${question}${stop} ${told(sentences)}`;
  }
  return `${told(sentences)}${question}${stop}`;
}

export function compose(draft: Draft, random: Random, say: Expand): string {
  const sentences = sentencesOf(random, say, shareWords(random, draft.facts));
  const question = draft.question.replace(/[¦§]/g, "").trim();
  const text = (draft.intro ? `${draft.intro}. ` : "") + arrange(random, say, sentences, question);
  // Words with a fixed tense decide it for the rest.
  const isPast =
    /\b(did|had|was|were|bought)\b/.test(text) ||
    (!/\b(will|can|has|is|are|does|do) /.test(text.replace(/\+\w+/g, "")) && chance(random, 0.6));
  const neat = resolveMentions(random, conjugate(text, isPast), NAMING)
    .replace(/\s+/g, " ")
    .replace(/ (?=[,.?;](\s|$))/g, "")
    .replace(/\ba (?=[aeio]|u(?!ni|s)|hour|8|1[18]\b)/g, "an ")
    .replace(/\.\./g, ".")
    .trim()
    .replace(/(^|(?<![ap]\.m)[.?] )[a-z]/g, (start) => start.toUpperCase());
  return chance(random, 0.03) ? neat.replace(/\?$/, say("|.")) : neat;
}
