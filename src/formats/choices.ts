import type { Mapping } from "./columns.js";
import { isFields } from "./json.js";
import { isBlank } from "./table.js";
import type { Fields } from "./types.js";

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** "B" for `b`, `(B)` or `B. 12`, and "AC" for `A, C`. */
export function lettersOf(key: unknown): string | undefined {
  const written = (Array.isArray(key) ? key.join() : String(key ?? "")).normalize("NFKC").trim();
  const match =
    /^(?:option |choice |选项?)?\(?([a-z])(?: ?[.)、:].*)?$/is.exec(written) ??
    /^([A-H]{2,8}|[A-Ha-h](?: ?[,;、 ] ?[A-Ha-h]){1,7})$/.exec(written);
  return match?.[1].toUpperCase().replace(/[^A-Z]/g, "");
}

/** Cuts `… A. 12 B. 15 C. 18` at its labels, which must run from A in order. */
export function splitLabelled(text: string): { stem: string; choices: string[] } | undefined {
  let labels: RegExpExecArray[] = [];
  let best = labels;
  for (const label of text.matchAll(/(?<![A-Za-z'’])[(（]?([A-Ha-h]) ?[.．、)）:：]/g)) {
    const letter = label[1].toUpperCase();
    if (letter === "A") labels = [label];
    else if (letter === LETTERS[labels.length] && label[1] < "a" === labels[0][1] < "a") labels.push(label);
    if (labels.length >= 2) best = labels;
  }
  if (best.length === 0) return undefined;
  const choices = best.map((label, index) =>
    text
      .slice(label.index + label[0].length, best[index + 1]?.index)
      .trim()
      .replace(/ ?[,;，；|]$/, ""),
  );
  return { stem: text.slice(0, best[0].index).trim(), choices };
}

function fromCell(value: unknown): string[] | undefined {
  if (isFields(value)) return fromCell(Object.values(value));
  if (Array.isArray(value)) {
    if (value.some((choice) => typeof choice === "object" && choice !== null)) return undefined;
    const choices = value.map((choice) => String(choice ?? "").trim());
    const labelled = splitLabelled(choices.join("\n"));
    return labelled?.stem === "" && labelled.choices.length === choices.length ? labelled.choices : choices;
  }
  if (typeof value !== "string") return undefined;
  if (/^\['.*'\]$/s.test(value)) return fromCell(value.slice(2, -2).split(/', ?'/)); // A list as Python prints it
  if (/^\s*[[{]/.test(value)) {
    try {
      return fromCell(JSON.parse(value));
    } catch {
      // Not JSON after all, so it is split like any other cell.
    }
  }
  const labelled = splitLabelled(value);
  if (labelled?.stem === "") return labelled.choices;
  const separator = ["\n", "|", ";", "；", ", ", "，"].find((mark) => value.includes(mark));
  return separator ? value.split(separator).map((choice) => choice.trim()) : undefined;
}

/** A row's options, from one cell or from a column each, and the columns that they came from. */
export function readChoices(
  fields: Fields,
  mapping: Mapping,
  keyedByLetter: boolean,
): [string[], string[]] | undefined {
  const inOneCell = mapping.choices === undefined ? undefined : fromCell(fields[mapping.choices]);
  if (inOneCell?.length) return [inOneCell, [mapping.choices as string]];
  // Columns called a and b are as likely to be the problem's numbers.
  if (!mapping.A || !mapping.B || (mapping.A === "a" && !keyedByLetter)) return undefined;
  const columns = [...LETTERS].map((letter) => mapping[letter]).filter((name) => name !== undefined);
  const cells = columns.map((name) => fields[name]);
  const choices = cells.slice(0, cells.findLastIndex((cell) => !isBlank(cell)) + 1);
  return choices.length > 0 ? [fromCell(choices) ?? [], columns] : undefined;
}
