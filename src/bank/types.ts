import type { Format, Items, ProblemRecord, ReadOptions } from "../formats/types.js";
import type { RuntimeOptions } from "../node/runtime.js";
import type { KeyCheck } from "../solver/key-check.js";
import type { Solver } from "../solver/solver.js";
import type { Language } from "../text/index.js";

/** Where a row was read. `part` is the sheet of a workbook, or the file inside a package. */
export interface RowSource {
  file: string;
  line: number;
  part?: string;
}

export interface BankRow extends ProblemRecord {
  /** The row's own id, or one made from its text. */
  id: string;
  language: Language | null;
  source?: RowSource;
  /** Present when `expression` was found from the key, and not given. Only a `sure` one is recalled or exported. */
  recovered?: { confidence: number; sure: boolean };
  /** It was changed with `update`, so an import leaves it alone. */
  corrected?: boolean;
}

export interface Progress {
  stage: "store" | "index" | "recover" | "audit";
  done: number;
  /** Unknown while a file is being read. */
  total?: number;
}

/** For work that may be long. It is saved as it goes, so calling again after an abort or a crash resumes it. */
export interface WorkOptions {
  onProgress?(progress: Progress): void;
  signal?: AbortSignal;
}

export interface BankOptions extends Pick<RuntimeOptions, "threads" | "device"> {
  /** The solver that embeds, recovers and audits. The bank does not close it. By default one is loaded when needed. */
  solver?: Solver;
  /** The model folder of the default solver, which also takes `threads` and `device`. */
  model?: string;
  /** False refuses a bank that does not exist yet, where the default makes it. */
  create?: boolean;
  readOnly?: boolean;
}

/** A path (`-` is standard input), a file's bytes with its name, or the records themselves. */
export type ImportSource = string | { name: string; bytes: Uint8Array } | Items<ProblemRecord>;

export interface ImportOptions extends ReadOptions, RecoverOptions {
  /** The file wins over corrections, removals and other problems with the same id. */
  overwrite?: boolean;
  /** Goes before each id in the file, for files that all count from 1. */
  idPrefix?: string;
  /** False leaves the vectors to the first search. */
  index?: boolean;
  /** False leaves rows without an expression as they are. */
  recover?: boolean;
  /** Told of every notice as it arises, where the report holds only the first thousand. */
  onNotice?(notice: ImportNotice): void;
}

/** A row that was not simply added. `failed` and `kept` rows were left out of the bank. */
export interface ImportNotice {
  kind: "failed" | "kept" | "updated" | "renamed";
  line: number;
  part?: string;
  id?: string;
  message: string;
}

export interface ImportReport {
  added: number;
  updated: number;
  unchanged: number;
  /** Rows where the bank's version was kept, such as a correction. */
  kept: number;
  failed: number;
  /** Of the added and updated rows, those with no numeric key. Each has a `reason`. */
  withoutKey: number;
  notices: ImportNotice[];
  recovery?: RecoveryReport;
}

export interface RecoverOptions extends WorkOptions {
  /** How many expressions to try for a row once the solver's candidates miss. 0 tries only its usual candidates. */
  budget?: number;
}

export interface RecoveryReport {
  tried: number;
  sure: number;
  doubtful: number;
  missed: number;
}

/** A problem's text, a row of the bank, or an expression whose shape is wanted, with or without a text. */
export type SearchQuery = string | { text?: string; id?: string; expression?: string };

export interface SearchOptions extends WorkOptions {
  /** `maths` is the default. */
  by?: "maths" | "story";
  /** 10 by default, and 200 at most. */
  limit?: number;
}

export interface SearchHit {
  id: string;
  text: string;
  expression: string | null;
  answer: number | null;
  /** The key as a whole number or a fraction in lowest terms. */
  exact: string | null;
  /** From 0 to 1. It orders the hits of one search. */
  score: number;
  /** Its tree is the query's, apart from the numbers. */
  sameStructure: boolean;
  /** The expression was found from the key. */
  recovered: boolean;
  /** Its expression gives its key, and is not a doubtful recovery. */
  trusted: boolean;
}

/** What `nearest` needs of a solver's embedding. */
export interface RecallQuery {
  language: Language;
  model: string;
  maths: Float32Array;
  story?: Float32Array;
}

export interface Neighbour {
  row: BankRow & { expression: string };
  /** The cosine of the two vectors. */
  similarity: number;
}

export interface AuditRow extends KeyCheck {
  id: string;
  text: string;
  source: RowSource | null;
}

export interface AuditOptions extends WorkOptions {
  /** Lists the confirmed and unchecked rows too. */
  all?: boolean;
}

export interface AuditReport {
  suspect: number;
  confirmed: number;
  unchecked: number;
  /** Suspect rows, surest first. With `all`, the unchecked and then the confirmed follow. */
  rows: AuditRow[];
}

export interface DuplicateGroup {
  /** `exact`: one text. `numbers`: one text with other numbers. `reworded`: the same numbers and maths in other words. */
  kind: "exact" | "numbers" | "reworded";
  ids: string[];
  /** The text of each of `ids`. */
  texts: string[];
  /** Exact copies whose keys differ, so that one is wrong. */
  keysDiffer: boolean;
}

export interface StructureCount {
  /** Such as "a / b * c". */
  structure: string;
  count: number;
  example: { id: string; text: string; expression: string };
}

export interface BankStats {
  count: number;
  languages: Record<Language | "other", number>;
  withKey: number;
  /** `given` came with the row. `recovered` and `doubtful` were found from the key. */
  expressions: { given: number; recovered: number; doubtful: number; none: number };
  distinctStructures: number;
  /** The commonest first. */
  structures: StructureCount[];
}

export interface ListOptions {
  offset?: number;
  /** 100 by default. */
  limit?: number;
  /** Only rows whose text holds this, whatever the case of its ASCII letters. */
  contains?: string;
}

/** Null clears a field. */
export interface RowChanges {
  text?: string;
  expression?: string | null;
  answer?: string | number | null;
  unit?: string | null;
  tolerance?: number | null;
}

export interface WorksheetOptions extends WorkOptions {
  /** 10 by default, and 50 at most. */
  count?: number;
  title?: string;
}

export interface Worksheet {
  /** A whole page to print, with no script and no outside resource. The answers start on a sheet of their own. */
  html: string;
  /** Fewer than asked for when the bank has no more. */
  problems: SearchHit[];
}

/** A store of solved problems. Failures are `ReckonerError`s, with codes such as `not-found` and `read-only`. */
export interface Bank {
  /** Its path, `starter`, or its URL without the password. */
  readonly location: string;
  readonly readOnly: boolean;
  /** Stores the rows, then indexes them and recovers missing expressions. A bad row never stops the others. */
  import(source: ImportSource, options?: ImportOptions): Promise<ImportReport>;
  /** Finds expressions for rows that have only a key. */
  recover(options?: RecoverOptions): Promise<RecoveryReport>;
  /** Embeds the rows that the solver's models have not seen, and returns how many. A search does this by itself. */
  index(options?: WorkOptions): Promise<number>;
  search(query: SearchQuery, options?: SearchOptions): Promise<SearchHit[]>;
  /** The nearest rows whose expression gives their key and is not a doubtful recovery, nearest first. */
  nearest(embedding: RecallQuery, limit?: number, by?: SearchOptions["by"]): Promise<Neighbour[]>;
  audit(options?: AuditOptions): Promise<AuditReport>;
  duplicates(): Promise<DuplicateGroup[]>;
  /** `structures` is how many to list, 20 by default. */
  stats(options?: { structures?: number }): Promise<BankStats>;
  worksheet(query: SearchQuery, options?: WorksheetOptions): Promise<Worksheet>;
  get(id: string): Promise<BankRow | undefined>;
  /** A page of rows in the order they came in, and how many match in all. */
  list(options?: ListOptions): Promise<{ total: number; rows: BankRow[] }>;
  /** Every row, in the order they came in, in little memory. */
  rows(): AsyncIterable<BankRow>;
  update(id: string, changes: RowChanges): Promise<BankRow>;
  /** Returns how many of the rows were there. */
  remove(ids: string | string[]): Promise<number>;
  /** Writes every row to a file (`-` is standard output), and returns how many. */
  export(path: string, options?: { format?: Format }): Promise<number>;
  /** The bytes of such a file, piece by piece. */
  exportBytes(format: Format): AsyncIterable<Uint8Array>;
  close(): Promise<void>;
}
