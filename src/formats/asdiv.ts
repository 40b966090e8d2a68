import type { Text } from "./lines.js";
import type { Row } from "./types.js";
import { childrenOf, readElements, textOf } from "./xml.js";

export async function* readAsdiv(text: Text): AsyncGenerator<Row> {
  for await (const problem of readElements(text, ["Problem"])) {
    const { line, error, attributes } = problem;
    const parts = childrenOf(problem).map((part) => [part.name, textOf(part).trim()]);
    yield error
      ? { line, id: attributes.ID, error }
      : { line, fields: { ...attributes, ...Object.fromEntries(parts) } };
  }
}
