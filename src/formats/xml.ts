import { Parser } from "htmlparser2";
import { ReckonerError } from "../math/errors.js";
import { BAD_BYTES, BAD_BYTES_ERROR } from "./decode.js";
import { countLines, type Text } from "./lines.js";

export type Element = {
  /** Without any namespace prefix. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: (Element | string)[];
  line: number;
  /** Why the element is not whole. */
  error?: string;
};

/** Far more than a question needs, once its embedded pictures are left out. */
const ELEMENT_CHARACTERS = 8 * 1024 ** 2;
const TAG_COST = 40;
/** The parser holds a tag or a CDATA section whole, and one may carry a picture. */
const TOKEN_CHARACTERS = 64 * 1024 ** 2;
const DEPTH = 256;

/**
 * Streams the elements with the given names, each as a small tree. The parser knows only XML's five entities
 * and never reads a DTD, so a file can neither expand itself nor name another file.
 */
export async function* readElements(text: Text, names: string[]): AsyncGenerator<Element> {
  const done: Element[] = [];
  const open: Element[] = [];
  let [size, depth, skipped, ended] = [0, 0, 0, false];
  // Lines are counted up to `counted`, an offset in the whole text. `unread` is the text from there on.
  let [line, counted, unread] = [1, 0, ""];
  const countTo = (offset: number): number => {
    if (offset <= counted) return line;
    line += countLines(unread.slice(0, offset - counted));
    unread = unread.slice(offset - counted);
    counted = offset;
    return line;
  };
  const fits = (characters: number): boolean => {
    size += characters;
    if (size > ELEMENT_CHARACTERS) open[0].error ??= `This <${open[0].name}> is too large to read.`;
    return size <= ELEMENT_CHARACTERS;
  };
  const abandon = (): void => {
    done.push({ ...open[0], error: `This <${open[0].name}> is never closed.` });
    open.length = skipped = 0;
  };
  const parser: Parser = new Parser(
    {
      onprocessinginstruction(_name, data) {
        if (!data.includes("!ENTITY")) return;
        throw new ReckonerError(
          "format",
          "The XML declares entities of its own, which are not read. Remove its DOCTYPE.",
        );
      },
      onopentag(tag, attributes) {
        if (++depth > DEPTH) throw new ReckonerError("limit", `XML may have at most ${DEPTH} levels of nesting.`);
        const name = tag.slice(tag.indexOf(":") + 1);
        if (name === open[0]?.name) abandon();
        if (open.length === 0 && !names.includes(name)) return;
        if (open.length === 0) size = 0;
        else if (!fits(TAG_COST)) return void skipped++;
        const element: Element = { name, attributes, children: [], line: countTo(parser.startIndex) };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext(piece) {
        const parent = open.at(-1);
        if (!parent || parent.attributes.encoding === "base64") return;
        const kept = piece.replace(/;base64,[\w+/=]+/g, ";base64,");
        if (kept.includes(BAD_BYTES)) open[0].error ??= BAD_BYTES_ERROR;
        if (fits(kept.length)) parent.children.push(kept);
      },
      onclosetag() {
        depth--;
        if (skipped > 0) skipped--;
        else if (ended && open.length > 0) abandon();
        else if (open.length === 1) done.push(open.pop() as Element);
        else open.pop();
      },
    },
    { xmlMode: true },
  );
  for await (const piece of text) {
    unread += piece;
    parser.write(piece);
    countTo(parser.startIndex);
    if (unread.length > TOKEN_CHARACTERS)
      throw new ReckonerError("limit", `The XML at line ${line} has a tag of over 64 MB.`);
    yield* done.splice(0);
  }
  const cutShort = depth > 0 && open.length === 0;
  ended = true;
  parser.end();
  yield* done;
  if (cutShort) yield { name: "", attributes: {}, children: [], line, error: "The XML is cut short here." };
}

export function childrenOf(element: Element | undefined, name?: string): Element[] {
  return (element?.children ?? []).filter(
    (child): child is Element => typeof child !== "string" && (name === undefined || child.name === name),
  );
}

export function child(element: Element | undefined, name: string): Element | undefined {
  return childrenOf(element, name)[0];
}

export function descendants(element: Element | undefined, wanted: (name: string) => boolean): Element[] {
  return childrenOf(element).flatMap((node) => (wanted(node.name) ? [node] : descendants(node, wanted)));
}

export function textOf(node: Element | string | undefined): string {
  return typeof node === "string" ? node : (node?.children.map(textOf).join("") ?? "");
}

export function escapeXml(text: string): string {
  // XML 1.0 cannot hold control characters, even escaped.
  return text
    .replace(/[&<>"]/g, (sign) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[sign] ?? "&quot;")
    .replace(/[^\t\n\r -\ufffd\u{10000}-\u{10ffff}]/gu, " ");
}

export const XML_HEADER = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** An element's content as markup again. `replace` may give the markup for an element inside it. */
export function markupOf(element: Element | undefined, replace?: (inner: Element) => string | undefined): string {
  const pieces = (element?.children ?? []).map((node) =>
    typeof node === "string"
      ? escapeXml(node)
      : (replace?.(node) ?? `<${node.name}>${markupOf(node, replace)}</${node.name}>`),
  );
  return pieces.join("");
}
