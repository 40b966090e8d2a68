export { readRecords, readRows } from "./read.js";
export type {
  Fields,
  Format,
  Input,
  Place,
  ProblemRecord,
  ReadOptions,
  RecordRow,
  Row,
  RowError,
  RowOptions,
  WriteOptions,
} from "./types.js";
export { FORMATS } from "./types.js";
export { encodeRecords, outputFormat, writeRecords, writeRows } from "./write.js";
