// The `reckoner/grade` entry. It loads no model and nothing from Node.
export { type Comparison, compare } from "../math/compare.js";
export { ReckonerError } from "../math/errors.js";
export { grade } from "./grade.js";
export { hint } from "./hint.js";
export type {
  Form,
  Grade,
  GradeInput,
  GradeOptions,
  Hint,
  HintInput,
  Method,
  ReadAnswer,
  ReadingOptions,
  ReadStep,
  Slip,
  SlipCode,
  Span,
} from "./types.js";
