import type { Random } from "../../../math/random.js";
import { type Naming, resolveMentions } from "../actors.js";
import { chance } from "../chance.js";
import type { Expand } from "../template.js";
import type { Draft } from "../types.js";

const NAMING: Naming = {
  name: (name, role) => (role.toLowerCase() === "p" ? `${name}的` : name),
  pronoun: (gender, role) => ({ m: "他", f: "她", n: "它" })[gender] + (role.toLowerCase() === "p" ? "的" : ""),
};

const SUBJECT = /^⟨s[^⟩]*⟩/;

/** Chinese leaves out a subject that the clause before has named, and nobody else since. */
function withoutSubject(clause: string, previous: string, subject: string | undefined): string | undefined {
  if (!subject || !clause.startsWith(subject) || previous.replace(subject, "").includes("⟨")) return undefined;
  const rest = clause.slice(subject.length);
  return /^[的和比家今]/.test(rest) ? undefined : rest;
}

export function compose(draft: Draft, random: Random, say: Expand): string {
  let text = draft.intro ?? "";
  let [previous, subject]: [string, string | undefined] = ["", undefined];
  for (const clause of draft.facts) {
    const short = chance(random, 0.75) ? withoutSubject(clause, previous, subject) : undefined;
    text += (text && (short || chance(random, 0.85) ? "，" : "。")) + (short ?? clause);
    [previous, subject] = [clause, SUBJECT.exec(clause)?.[0]];
  }
  const { question } = draft;
  const stop = /^(求|请)/.test(question) || !question ? "。" : "？";
  const lead = stop === "？" && !/^(如果|照)/.test(question) ? say("||||||||问|那么|请问") : "";
  text += question ? (text && say("，|，|。")) + lead + question + stop : stop;
  // Institutions keep their names: 它 for a shop reads badly.
  return resolveMentions(random, text.replace(/⟨[sSoO]([^⟩]*:n)⟩/g, "⟨n$1⟩"), NAMING);
}
