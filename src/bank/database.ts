// What the bank needs of a store. Everything above this is one code path for SQLite and PostgreSQL.

export type Value = string | number | null | Uint8Array;

/** Statements take `$1`, `$2`, … and name their tables `reckoner_…`. */
export interface Sql {
  /** Each row is the list of its columns. */
  all<Row extends unknown[]>(sql: string, values?: Value[]): Promise<Row[]>;
  run(sql: string, values?: Value[]): Promise<void>;
  /** `into` is a table with its columns, and `onConflict` what follows the values. */
  insert(into: string, rows: Value[][], onConflict?: string): Promise<void>;
  /** The condition that `column` is in the JSON list given as `$1`. */
  inList(column: string, type: "integer" | "text"): string;
}

export type VectorKind = "maths" | "story";

/** The vectors of one model, for the rows of one language. Every row up to the slot `through` has been offered to it. */
export interface VectorSet {
  id: number;
  through: number;
}

export interface Ranked {
  slot: number;
  shape: string | null;
  trust: number;
  similarity: number;
}

export interface VectorSearch {
  columnType(dimensions: number): string;
  encode(vector: Float32Array): Value;
  /** Builds or extends the approximate index, where a scan would be too slow. */
  prepare(set: VectorSet, kind: VectorKind): Promise<void>;
  /** The slots of the nearest vectors. Some may be those of rows since removed. */
  nearest(set: VectorSet, kind: VectorKind, vector: Float32Array, count: number): Promise<number[]>;
  /** The exact cosine of each of these rows that is still there. */
  compare(set: VectorSet, kind: VectorKind, vector: Float32Array, slots: number[]): Promise<Ranked[]>;
}

export interface Database extends Sql {
  location: string;
  readOnly: boolean;
  vectors: VectorSearch;
  /** All or nothing, and one writer at a time among all processes. `work` must use only the `Sql` that it is given. */
  write<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export interface DatabaseOptions {
  create?: boolean;
  readOnly?: boolean;
  /** The most vectors that a search scans. */
  scanLimit?: number;
}

export function vectorTable({ id }: Pick<VectorSet, "id">): string {
  return `reckoner_vectors_${id}`;
}

/** Runs tasks one after another. */
export function queue(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}
