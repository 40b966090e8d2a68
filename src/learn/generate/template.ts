import { pick, type Random } from "../../math/random.js";

/**
 * Phrasings are templates: `a|b` and `(a|b)` choose, `[a]` is optional, `{name}` is a slot, itself a template,
 * and `{name:form}` inflects it. Numbers (`#`) pass through and are filled in afterwards.
 */
type Part = string | { slot: string; form?: string } | { choices: Part[][] };

export type Slots = Record<string, string>;

export interface Vocabulary {
  /** Slots that every template of the language may use. */
  phrases: Slots;
  forms: Record<string, (word: string) => string>;
}

export type Expand = (template: string, slots?: Slots) => string;

const TOKEN = /\{[^}]*\}|[()[\]|]|[^{()[\]|]+/g;

function parseChoices(tokens: string[]): Part[][] {
  const choices: Part[][] = [[]];
  for (let token = tokens.pop(); token && token !== ")" && token !== "]"; token = tokens.pop()) {
    const parts = choices[choices.length - 1];
    if (token === "|") choices.push([]);
    else if (token === "(") parts.push({ choices: parseChoices(tokens) });
    else if (token === "[") parts.push({ choices: [[], [{ choices: parseChoices(tokens) }]] });
    else if (token.startsWith("{")) {
      const [slot, form] = token.slice(1, -1).split(":");
      parts.push({ slot, form });
    } else parts.push(token);
  }
  return choices;
}

const parsed = new Map<string, Part[][]>();
const MOST_CACHED = 20_000;

function parse(template: string): Part[][] {
  let choices = parsed.get(template);
  if (!choices) {
    // Some templates are assembled at run time, and the generator is endless.
    if (parsed.size >= MOST_CACHED) parsed.clear();
    choices = parseChoices((template.match(TOKEN) ?? []).reverse());
    parsed.set(template, choices);
  }
  return choices;
}

export function createExpand(random: Random, vocabulary: Vocabulary): Expand {
  function write(choices: Part[][], slots: Slots): string {
    let text = "";
    for (const part of pick(random, choices)) {
      if (typeof part === "string") text += part;
      else if ("choices" in part) text += write(part.choices, slots);
      else {
        const value = slots[part.slot] ?? vocabulary.phrases[part.slot];
        if (value === undefined) throw new Error(`A phrasing uses the unknown slot {${part.slot}}.`);
        const word = expand(value, slots);
        text += part.form ? vocabulary.forms[part.form](word) : word;
      }
    }
    return text;
  }
  function expand(template: string, slots: Slots = {}): string {
    return /[{([|]/.test(template) ? write(parse(template), slots) : template;
  }
  return expand;
}

/** The entries of a word list, written `a|b|c`. */
export function list(words: string | undefined): string[] {
  return words ? words.split("|") : [];
}
