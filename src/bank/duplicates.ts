import { exactString } from "../math/index.js";
import { workOut } from "../solver/key-check.js";
import { scanQuantities, wordOverlap, wordsOf } from "../text/index.js";
import type { Sql } from "./database.js";
import { type Content, type Entry, wordingOf } from "./entries.js";
import { allEntries, entriesBySlot } from "./store.js";
import type { DuplicateGroup } from "./types.js";
import { digest, plainWording } from "./words.js";

/** Two problems with the same numbers and key are one reworded when this share of their words is common. */
const REWORDED_FROM = 0.4;
/** Small numbers recur in thousands of stories. Each is compared with this many, which keeps the work linear. */
const MOST_COMPARED = 500;

/** Problems are copies of one kind when that field is equal. A rewording must share words too. */
export interface Marks {
  exact: string;
  numbers: string;
  reworded?: string;
}

function keyOf({ answer, expression, writtenKey, correctChoice }: Content): string | undefined {
  const value = workOut(answer ?? expression)?.value;
  return value ? exactString(value) : (writtenKey ?? correctChoice);
}

export function marksOf(record: Content): Marks {
  const { text, hasFigure, choices } = record;
  const quantities = scanQuantities(text);
  const between = [0, ...quantities.map(({ end }) => end)].map((from, at) => text.slice(from, quantities[at]?.start));
  const key = keyOf(record);
  // A rewording is free to say "one", "each" or "a".
  const values = new Set(quantities.map(({ value }) => exactString(value)).filter((value) => value !== "1"));
  // The same words over two pictures are two problems, and all that we know of a picture is the key.
  const exact = hasFigure ? digest([wordingOf(record), key]) : wordingOf(record);
  return {
    exact,
    numbers: quantities.length > 0 ? digest([between.map(plainWording), choices?.length]) : exact,
    reworded: values.size > 0 && key !== undefined ? digest([[...values].sort(), key]) : undefined,
  };
}

export function isRewording(a: Set<string>, b: Set<string>): boolean {
  return wordOverlap(a, b) >= REWORDED_FROM;
}

function rewordings(entries: Entry[]): Entry[][] {
  const groups: { words: Set<string>; members: Entry[] }[] = [];
  for (const entry of entries) {
    const words = wordsOf(entry.record.text);
    const group = groups.slice(-MOST_COMPARED).find((each) => isRewording(each.words, words));
    if (group) group.members.push(entry);
    else groups.push({ words, members: [entry] });
  }
  return groups.map(({ members }) => members);
}

/** Exact copies stand in the other kinds of group by their first row alone. It needs no model. */
export async function findDuplicates(sql: Sql): Promise<DuplicateGroup[]> {
  const kinds = ["exact", "numbers", "reworded"] as const;
  const buckets = { exact: new Map<string, number[]>(), numbers: new Map(), reworded: new Map() };
  for await (const { slot, record } of allEntries(sql)) {
    const marks = marksOf(record);
    for (const kind of buckets.exact.has(marks.exact) ? (["exact"] as const) : kinds) {
      const mark = marks[kind];
      if (mark && !buckets[kind].get(mark)?.push(slot)) buckets[kind].set(mark, [slot]);
    }
  }

  const groups: DuplicateGroup[] = [];
  for (const kind of kinds) {
    for (const slots of buckets[kind].values()) {
      if (slots.length < 2) continue;
      const entries = [...(await entriesBySlot(sql, slots)).values()].sort((a, b) => a.place - b.place);
      for (const members of kind === "reworded" ? rewordings(entries) : [entries]) {
        if (members.length < 2) continue;
        const keys = new Set(members.flatMap(({ record }) => keyOf(record) ?? []));
        const [ids, texts] = [members.map(({ id }) => id), members.map(({ record }) => record.text)];
        groups.push({ kind, ids, texts, keysDiffer: kind === "exact" && keys.size > 1 });
      }
    }
  }
  return groups;
}
