import { Parser } from "htmlparser2";
import { BLANK } from "./cloze.js";
import { escapeXml } from "./xml.js";

const BLOCKS = /^(?:p|div|br|li|tr|h\d|table|ul|ol|pre|blockquote|prompt)$/;
const HIDDEN = /^(?:script|style|head|svg|object|annotation(?:-xml)?)$/;
const PICTURES = /^(?:img|svg|object|canvas|picture|video|iframe|embed)$/;
// Marks from the private-use area stand for the edges of raised and lowered text until the whole is known.
const AROUND: Record<string, [before: string, after: string] | undefined> = {
  sup: ["\ue000", "\ue001"],
  sub: ["\ue002", "\ue003"],
  mfrac: ["\\frac", ""],
  msqrt: ["\\sqrt{", "}"],
  td: ["", " "],
  th: ["", " "],
  input: [BLANK, ""],
};

function settleScripts(text: string): string {
  return text
    .replace(/(\d?)\ue000(\d+)\ue001 ?[/⁄] ?\ue002(\d+)\ue003/g, (_, whole, a, b) => `${whole && `${whole} `}${a}/${b}`)
    .replace(/\ue000([^\ue000\ue001]*)\ue001/g, (_, raised: string) => {
      if (/^\d+$/.test(raised)) return raised.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
      if (raised === "o") return "°";
      return /^(?:st|nd|rd|th|°|)$/.test(raised) ? raised : `^(${raised})`;
    })
    .replace(/[\ue000-\ue003]/g, "");
}

/** The words of a piece of HTML. Fractions and powers survive, in HTML or in MathML. */
export function htmlToText(html: string): { text: string; hasFigure: boolean } {
  let text = "";
  let hasFigure = false;
  let hidden = 0;
  const open: { name: string; children: number; after: string }[] = [];
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = tag.slice(tag.indexOf(":") + 1);
        const parent = open.at(-1);
        let [before, after] =
          (Object.hasOwn(AROUND, name) ? AROUND[name] : undefined) ?? (BLOCKS.test(name) ? ["\n", "\n"] : ["", ""]);
        if (parent?.name === "mfrac") [before, after] = [`{${before}`, `${after}}`];
        if (parent?.name === "msup" && parent.children++ === 1) [before, after] = [`\ue000${before}`, `${after}\ue001`];
        open.push({ name, children: 0, after });
        if (PICTURES.test(name) || attributes.src) hasFigure = true;
        if (HIDDEN.test(name)) hidden++;
        if (!hidden) text += before;
      },
      ontext(piece) {
        if (!hidden) text += piece.replace(/\s+/g, " ");
      },
      onclosetag() {
        const { name = "", after = "" } = open.pop() ?? {};
        if (!hidden) text += after;
        if (HIDDEN.test(name)) hidden--;
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  const lines = settleScripts(text)
    .split("\n")
    .map((line) => line.replace(/ +/g, " ").trim());
  return { text: lines.filter(Boolean).join("\n"), hasFigure };
}

export function textToHtml(text: string): string {
  return escapeXml(text).replaceAll("\n", "<br/>");
}
