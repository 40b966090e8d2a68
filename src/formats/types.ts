/** One problem, whatever file it came from. */
export type ProblemRecord = {
  id?: string;
  /** The problem as a person would read it. It may be empty. */
  text: string;
  /** The working, with no leading `x=`. It is as the file gave it, so it may not parse or may miss the answer. */
  expression?: string;
  /** The key, when it is one number, in a spelling that `parseExpression` reads. */
  answer?: string;
  /** What followed the number in the key: "apples" for `9 (apples)`. */
  unit?: string;
  /** Why there is no `answer`, when the file gave a key or a question of another kind. */
  reason?: string;
  /** A key that is not one number, as the file gave it. */
  writtenKey?: string;
  /** The options of a multiple-choice question, without their letters. */
  choices?: string[];
  /** The letter of the right option, or several letters ("AC"). */
  correctChoice?: string;
  /** How far a response may be from the answer, as an absolute amount. */
  tolerance?: number;
  hasFigure?: boolean;
  /** Columns that we do not know. They are exported again. */
  extra?: Record<string, unknown>;
};

/** A path, where `-` is standard input, or the bytes of a file with its name. */
export type Input = string | { name: string; bytes: Uint8Array };

export type Fields = Record<string, unknown>;

/** `line` counts from 1: the line where the row starts, or its row number in a spreadsheet. */
export type Place = { line: number /** The sheet of a workbook, or the file inside a package. */; part?: string };
export type RowError = Place & { id?: string; error: string };
export type Row = (Place & { fields: Fields }) | RowError;
export type RecordRow = (Place & { record: ProblemRecord }) | RowError;

/** A row as a reader gives it. Where it came from decides how its cells are read. */
export type SourceRow = (Place & { fields: Fields; origin?: Origin }) | RowError;
export type Origin = "table" | "semicolon-table" | "question-bank";

export const FORMATS = ["jsonl", "json", "csv", "tsv", "xlsx", "text", "moodle", "gift", "qti", "asdiv"] as const;
export type Format = (typeof FORMATS)[number];

export type ReadOptions = {
  /** Found from the file's name and first bytes when not given. */
  format?: Format;
  /** Which column holds a field, by its name in the header: `{ text: "Aufgabe" }`. */
  columns?: Record<string, string>;
  /** A label that `TextDecoder` knows, such as `gbk` or `big5`. Found from the bytes when not given. */
  encoding?: string;
  /** The separator of a CSV file. Found from the header when not given. */
  delimiter?: string;
  /** The decimal mark of keys. Needed only where a key such as `1,250` could be read both ways. */
  decimal?: "." | ",";
  /** The one sheet of a workbook to read, by name. */
  sheet?: string;
  /** Told of what was passed over without being an error, such as a sheet with no problems. */
  onWarning?: (message: string) => void;
};

export type RowOptions = ReadOptions & {
  /** With `grading`, columns are renamed to `id`, `pupil`, `key`, `response`, `problem`, `tolerance` and `choices`. */
  kind?: "problems" | "grading";
};

export type WriteOptions = {
  /** Found from the file's name when not given. Standard output gets JSON Lines. */
  format?: Format;
  /** Columns that a table starts with, in this order, even when no row has them. */
  columns?: string[];
};

export type Items<T> = AsyncIterable<T> | Iterable<T>;
/** The pieces of a file that is being written. */
export type Chunks = AsyncIterable<string | Uint8Array>;
