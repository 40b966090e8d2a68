import { Parser } from "htmlparser2";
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
const ELEMENT_DEPTH = 200;
const TAG_COST = 40;

/**
 * Streams the elements with the given names, each as a small tree. The parser knows only XML's five entities
 * and never reads a DTD, so a file can neither expand itself nor name another file.
 */
export async function* readElements(text: Text, names: string[]): AsyncGenerator<Element> {
  const done: Element[] = [];
  const open: Element[] = [];
  let size = 0;
  // Lines are counted up to `counted`, an offset in the whole text. `unread` is the text from there on.
  let [line, counted, unread] = [1, 0, ""];
  const countTo = (offset: number): number => {
    if (offset <= counted) return line;
    line += countLines(unread, 0, offset - counted);
    unread = unread.slice(offset - counted);
    counted = offset;
    return line;
  };
  const fits = (characters: number): boolean => {
    size += characters;
    if (size > ELEMENT_CHARACTERS || open.length > ELEMENT_DEPTH) {
      open[0].error ??= `This <${open[0].name}> is too large or too deeply nested to read.`;
    }
    return open[0].error === undefined;
  };
  let skipped = 0;
  const parser: Parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = tag.slice(tag.indexOf(":") + 1);
        if (open.length === 0 && !names.includes(name)) return;
        if (open.length === 0) size = 0;
        else if (!fits(TAG_COST)) return void skipped++;
        const element: Element = { name, attributes, children: [], line: countTo(parser.startIndex) };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext(piece) {
        const parent = open.at(-1);
        if (parent && parent.attributes.encoding !== "base64" && fits(piece.length)) parent.children.push(piece);
      },
      onclosetag(_tag, implied) {
        if (skipped > 0) return void skipped--;
        const element = open.pop();
        if (!element || open.length > 0) return;
        if (implied && ended) element.error ??= `The file ends before this <${element.name}> is closed.`;
        done.push(element);
      },
    },
    { xmlMode: true },
  );
  let ended = false;
  for await (const piece of text) {
    unread += piece;
    parser.write(piece);
    countTo(parser.startIndex);
    yield* done.splice(0);
  }
  ended = true;
  parser.end();
  yield* done;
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
