import type { Mapping } from "./columns.js";
import { readExpression, readKey } from "./keys.js";
import { isBlank } from "./table.js";
import type { Fields, ProblemRecord } from "./types.js";

export function toRecord(fields: Fields, mapping: Mapping): { record: ProblemRecord } | { id?: string; error: string } {
  const get = (field: string): unknown => (mapping[field] === undefined ? undefined : fields[mapping[field]]);
  const id = isBlank(get("id")) ? {} : { id: String(get("id")).trim() };
  const text = get("text");
  if (typeof text !== "string") return { ...id, error: 'This row needs a "text" field that is a string.' };
  const record: ProblemRecord = { ...id, text: text.trim(), ...readKey(get("answer")) };
  const expression = readExpression(get("expression"));
  if (expression && !record.reason) record.expression = expression;
  const used = [mapping.id, mapping.text, mapping.answer, record.expression && mapping.expression];
  const extra = Object.entries(fields).filter(([name, value]) => !used.includes(name) && !isBlank(value));
  if (extra.length > 0) record.extra = Object.fromEntries(extra);
  return { record };
}
