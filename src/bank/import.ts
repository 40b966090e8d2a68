import { readRecords } from "../formats/index.js";
import { readKey } from "../formats/keys.js";
import { nameOf } from "../formats/source.js";
import type { Input, Items, Place, ProblemRecord, RecordRow } from "../formats/types.js";
import { ReckonerError } from "../math/errors.js";
import { stepper } from "./context.js";
import type { Database } from "./database.js";
import { type Content, type Draft, givesKey, RECOVERED_COLUMN, substanceOf, wordingOf } from "./entries.js";
import { type Decision, decide, isAnotherProblem } from "./merge.js";
import { type Change, entriesById, saveEntries, storable } from "./store.js";
import type { ImportNotice, ImportOptions, ImportReport, ImportSource } from "./types.js";

/** One transaction: the most that a crash loses, and the longest that another writer waits. */
const BATCH = { rows: 1000, characters: 2_000_000 };
const MOST_NOTICES = 1000;
const LONGEST_ID = 300;

type Incoming = { draft: Draft; place: Place };

function isInput(source: ImportSource): source is Input {
  return typeof source === "string" || (typeof source === "object" && source !== null && "bytes" in source);
}

/** Records from code are held to their type, but a number is taken as a key or an id. */
async function* numbered(records: Items<ProblemRecord>): AsyncGenerator<RecordRow> {
  let line = 0;
  for await (const given of records) {
    line++;
    if (typeof given?.text !== "string" || typeof (given.expression ?? "") !== "string") {
      yield { line, error: "A record needs a string as its text, and as its expression if it has one." };
      continue;
    }
    const { id, text, expression, answer, unit, reason, writtenKey, choices, correctChoice, tolerance } = given;
    const fields = { text, expression, unit, reason, writtenKey, choices, correctChoice, tolerance };
    const { recovered } = given as { recovered?: { confidence: number } };
    const extra = recovered ? { ...given.extra, [RECOVERED_COLUMN]: recovered.confidence } : given.extra;
    const all = { id: id?.toString(), ...readKey(answer, { text }), hasFigure: given.hasFigure, extra };
    const present = [fields, all].flatMap(Object.entries).filter(([, value]) => (value ?? undefined) !== undefined);
    yield { line, record: Object.fromEntries(present) as ProblemRecord };
  }
}

/** An expression that a bank exported as recovered comes back as recovered, or not at all if the key has changed. */
function splitRecovered(content: Content): Pick<Draft, "record" | "recovered"> {
  const { [RECOVERED_COLUMN]: mark, ...others } = content.extra ?? {};
  const confidence = Number(String(mark).replace(",", "."));
  if (!(confidence > 0 && confidence <= 1) || content.expression === undefined) return { record: content };
  const { expression, extra: _, ...rest } = content;
  const record = Object.keys(others).length > 0 ? { ...rest, extra: others } : rest;
  return givesKey(record, expression) ? { record, recovered: { expression, confidence } } : { record };
}

/** The id of an uploaded row when another problem has its own. It is the same each time that the file is read. */
const spareId = ({ id, record }: Draft): string => `${id.slice(0, LONGEST_ID - 50)}~${wordingOf(record).slice(0, 8)}`;

async function storeBatch(
  database: Database,
  batch: Incoming[],
  { overwrite, keepBoth }: { overwrite: boolean; keepBoth: boolean },
): Promise<(Decision & { id: string })[]> {
  const spares = keepBoth ? batch.map(({ draft }) => spareId(draft)) : [];
  const ids = [...batch.map(({ draft }) => draft.id), ...spares];
  return database.write(async (sql) => {
    const present = await entriesById(sql, ids);
    const inRemoved = `FROM reckoner_removed WHERE ${sql.inList("id", "text")}`;
    const removed = new Map(await sql.all<[string, string]>(`SELECT id, wordings ${inRemoved}`, [JSON.stringify(ids)]));
    const changes: Change[] = [];
    const decisions = batch.map(({ draft: given }, at) => {
      const [holder, spare] = [present.get(given.id), spares.at(at)];
      const movesAside =
        spare && (present.has(spare) || removed.has(spare) || (holder && isAnotherProblem(given, holder)));
      const draft = movesAside ? { ...given, id: spare } : given;
      const old = present.get(draft.id);
      const decision = decide(draft, old, removed.get(draft.id)?.split(" "), overwrite);
      if (decision.save) changes.push({ draft: decision.save, old });
      return { ...decision, id: draft.id };
    });
    await saveEntries(sql, changes);
    const back = changes.map(({ draft }) => draft.id).filter((id) => removed.has(id));
    if (back.length > 0) await sql.run(`DELETE ${inRemoved}`, [JSON.stringify(back)]);
    return decisions;
  });
}

/**
 * Gives each row of one file its id. A row that repeats an earlier one gets none. One that only shares its id, or
 * its text where it has no id, gets `~2`, `~3` and so on, which is the same each time that the file is read.
 */
function namer(): (base: string, record: Content) => string | undefined {
  const firsts = new Map<string, string>();
  const others = new Map<string, Set<string>>();
  return (base, record) => {
    const substance = substanceOf(record);
    if (!firsts.has(base)) {
      firsts.set(base, substance);
      return base;
    }
    const seen = others.get(base) ?? new Set([firsts.get(base) as string]);
    if (seen.has(substance)) return undefined;
    others.set(base, seen.add(substance));
    let id = `${base}~${seen.size}`;
    while (firsts.has(id)) id += "~";
    firsts.set(id, substance);
    return id;
  };
}

export async function storeRows(
  database: Database,
  source: ImportSource,
  options: ImportOptions,
): Promise<ImportReport> {
  if (!isInput(source) && !(Symbol.iterator in Object(source) || Symbol.asyncIterator in Object(source)))
    throw new ReckonerError(
      "bad-input",
      "Import a path, an object with a file's name and bytes, or a list of records.",
    );
  const file = isInput(source) ? nameOf(source) : undefined;
  const report: ImportReport = { added: 0, updated: 0, unchanged: 0, kept: 0, failed: 0, withoutKey: 0, notices: [] };
  const step = stepper("store", undefined, options);
  const idFor = namer();
  const overwrite = options.overwrite ?? false;
  // An upload has a name and no path, so nothing shows that it is the file that the bank's row came from.
  const keepBoth = isInput(source) && typeof source !== "string" && !overwrite;
  let batch: Incoming[] = [];
  let characters = 0;

  function notify(notice: ImportNotice): void {
    if (notice.kind === "failed") report.failed++;
    if (report.notices.length < MOST_NOTICES) report.notices.push(notice);
    options.onNotice?.(notice);
  }

  async function flush(): Promise<void> {
    const rows = batch;
    [batch, characters] = [[], 0];
    if (rows.length === 0) return;
    const decisions = await storeBatch(database, rows, { overwrite, keepBoth });
    for (const [at, { outcome, message, id }] of decisions.entries()) {
      const { draft, place } = rows[at];
      report[outcome]++;
      if ((outcome === "added" || outcome === "updated") && draft.record.answer === undefined) report.withoutKey++;
      if (message) notify({ kind: outcome === "kept" ? "kept" : "updated", ...place, id, message });
      if (outcome === "added" && id !== draft.id)
        notify({ kind: "renamed", ...place, id, message: `Another problem has the id ${draft.id}. Both are kept.` });
    }
    step(rows.length);
  }

  function take({ id: own, ...content }: ProblemRecord, place: Place): void {
    const { record, recovered } = splitRecovered({ ...content, text: storable(content.text) });
    if (record.answer === undefined) record.reason ??= "There is no key.";
    const base = own ? storable((options.idPrefix ?? "") + own) : `t${wordingOf(record)}`;
    if (base.length > LONGEST_ID) {
      notify({ kind: "failed", ...place, message: `An id may have at most ${LONGEST_ID} characters.` });
    } else if (record.text.trim() === "" && !record.hasFigure && !record.choices) {
      notify({ kind: "failed", ...place, id: own, message: "The row has no question." });
    } else {
      const id = idFor(base, record);
      if (id === undefined) {
        report.unchanged++;
        return;
      }
      const shared = own ? "this id and another question or key" : "this text and another key";
      if (id !== base)
        notify({ kind: "renamed", ...place, id, message: `An earlier row has ${shared}. Both are kept.` });
      batch.push({ draft: { id, record, recovered, source: file ? { file, ...place } : undefined }, place });
      characters += record.text.length;
    }
  }

  try {
    for await (const row of isInput(source) ? readRecords(source, options) : numbered(source)) {
      const place = row.part === undefined ? { line: row.line } : { line: row.line, part: row.part };
      if ("error" in row) notify({ kind: "failed", ...place, id: row.id, message: row.error });
      else take(row.record, place);
      if (batch.length >= BATCH.rows || characters >= BATCH.characters) await flush();
    }
  } finally {
    // The rows before the point where a file breaks off are good.
    await flush();
  }
  return report;
}
