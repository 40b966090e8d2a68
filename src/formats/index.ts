export { readRecords, readRows } from "./read.js";
export type { Fields, Format, ProblemRecord, ReadOptions, RecordRow, Row, RowError, RowOptions } from "./types.js";
export { FORMATS } from "./types.js";
