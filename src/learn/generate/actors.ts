import type { Random } from "../../math/random.js";
import { chance, sample } from "./chance.js";
import type { Slots } from "./template.js";

/**
 * An actor is written `Tom:m`, `Ana:f` or `a bakery:n`. Sentences carry mentions such as `⟨sTom:m⟩`, which become
 * names or pronouns only when the order of the text is settled.
 */
export type Gender = "m" | "f" | "n";

/** Subject, object, possessive, always the name; capitals are always a pronoun once the actor is known. */
export type Role = "s" | "o" | "p" | "n" | "S" | "O" | "P";

const MENTION = /⟨(.)([^:⟩]+):(.)⟩/g;

export function mention(actor: string): string {
  return `⟨s${actor}⟩`;
}

export function inRole(text: string, role: Role): string {
  return text.replaceAll("⟨s", `⟨${role}`);
}

export function actorsIn(text: string): string[] {
  return [...text.matchAll(MENTION)].map(([, , name, gender]) => `${name}:${gender}`);
}

export const ROLE_FORMS = {
  o: (text: string) => inRole(text, "o"),
  p: (text: string) => inRole(text, "p"),
  n: (text: string) => inRole(text, "n"),
};

/** The slots `{A}`, `{B}`, `{C}`, `{D}`, and A's pronouns. */
export function actorSlots([a, b, c, d]: string[]): Slots {
  const A = mention(a);
  return {
    A,
    B: mention(b),
    C: mention(c),
    D: mention(d),
    he: inRole(A, "S"),
    him: inRole(A, "O"),
    his: inRole(A, "P"),
  };
}

export function drawPeople(random: Random, people: readonly string[]): string[] {
  return sample(random, people, 8);
}

export interface Naming {
  name(name: string, role: Role, isFirst: boolean): string;
  pronoun(gender: Gender, role: Role): string;
}

/** Uses a pronoun only where it can mean no one else. */
export function resolveMentions(random: Random, text: string, naming: Naming): string {
  const known = new Map<string, string>();
  const liking = chance(random, 0.25) ? 0 : 0.7;
  let lastSubject = "";
  return text.replace(MENTION, (_, role: Role, name: string, gender: Gender, offset: number) => {
    const isFirst = !known.has(name);
    known.set(name, gender);
    const isAlone = [...known.values()].filter((other) => other === gender).length === 1;
    const isBound = role !== role.toLowerCase();
    // "Tom gave his brother", but not "Ben gave him" when Ben could be meant.
    const isClear = isAlone || (isBound && role !== "O" && lastSubject === name);
    const isThan = /(than|as|比) ?$/.test(text.slice(Math.max(0, offset - 5), offset));
    const wanted = isBound || (role !== "n" && !isThan && chance(random, gender === "n" ? liking / 3 : liking));
    if (role === "s" || role === "n") lastSubject = name;
    return !isFirst && isClear && wanted ? naming.pronoun(gender, role) : naming.name(name, role, isFirst);
  });
}
