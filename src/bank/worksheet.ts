import { needsFigure, scanQuantities, wordsOf } from "../text/index.js";
import { checkEntries } from "./audit.js";
import { type Context, checkWhole } from "./context.js";
import { isRewording, marksOf } from "./duplicates.js";
import type { Content, Entry } from "./entries.js";
import type { Finder } from "./finder.js";
import { MOST_HITS, rankRows, readQuery } from "./search.js";
import type { SearchHit, SearchQuery, Worksheet, WorksheetOptions } from "./types.js";
import { plainWording } from "./words.js";
import { worksheetPage } from "./worksheet-page.js";

const MOST_PROBLEMS = 50;

/** Says whether a problem is a copy, of any kind, of one that it has let through before. */
function copyFilter(): (record: Content) => boolean {
  const seen: (ReturnType<typeof marksOf> & { words: Set<string> })[] = [];
  return (record) => {
    const next = { ...marksOf(record), words: wordsOf(record.text) };
    const isCopy = seen.some(
      ({ numbers, reworded, words }) =>
        numbers === next.numbers || (reworded && reworded === next.reworded && isRewording(words, next.words)),
    );
    if (!isCopy) seen.push(next);
    return isCopy;
  };
}

/** The same numbers in nearly the same words. */
function retells(text: string, given: string): boolean {
  const valuesOf = (told: string): string =>
    String(
      scanQuantities(told)
        .map(({ value }) => value.toFraction())
        .sort(),
    );
  if (plainWording(text) === plainWording(given)) return true;
  return valuesOf(text) === valuesOf(given) && isRewording(wordsOf(text), wordsOf(given));
}

export async function makeWorksheet(
  context: Context,
  finder: Finder,
  given: SearchQuery,
  options: WorksheetOptions,
): Promise<Worksheet> {
  const count = checkWhole("count", options.count ?? 10, 1, MOST_PROBLEMS);
  const query = await readQuery(context, given);
  let chosen: { entry: Entry; hit: SearchHit }[] = [];
  // A wider search costs more, so it is made only when copies and suspect keys use up the first.
  for (const limit of [Math.min(MOST_HITS, 3 * count), MOST_HITS]) {
    const ranked = await rankRows(context, finder, query, { ...options, by: "maths", limit });
    const isCopy = copyFilter();
    chosen = [];
    for (const row of ranked) {
      const { text, hasFigure } = row.entry.record;
      if (row.hit.answer === null || hasFigure || needsFigure(text) || retells(text, query.text ?? "")) continue;
      const [{ status }] = await checkEntries(context, [row.entry]);
      if (status !== "suspect" && !isCopy(row.entry.record)) chosen.push(row);
      if (chosen.length === count) break;
    }
    if (chosen.length === count || ranked.length < limit) break;
  }
  const entries = chosen.map(({ entry }) => entry);
  return { html: worksheetPage(entries, options.title), problems: chosen.map(({ hit }) => hit) };
}
