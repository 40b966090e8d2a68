import { ReckonerError } from "../math/errors.js";
import { type Archive, baseName, linkedEntry } from "./archive.js";
import { BLANK } from "./cloze.js";
import { htmlToText } from "./html.js";
import { readTolerance } from "./keys.js";
import type { Text } from "./lines.js";
import { NOT_A_QUESTION, OPEN_QUESTION, otherKind, type QuestionKey, questionRow, readNotes } from "./question.js";
import type { Place, SourceRow } from "./types.js";
import { child, childrenOf, descendants, type Element, markupOf, readElements, textOf } from "./xml.js";

export const MANIFEST = "imsmanifest.xml";

/** Unlike `decodeURIComponent`, it leaves a stray percent sign as it is. */
const unescapeUrl = (link: string): string =>
  link.replace(/(?:%[\da-f]{2})+/gi, (run) => new URLSearchParams(`=${run}`).get("") ?? run);
const isInteraction = (name: string): boolean => name.endsWith("Interaction");
const optionsOf = (interaction: Element): Element[] =>
  childrenOf(interaction).filter(({ name }) => name === "simpleChoice" || name === "inlineChoice");

/** The right responses: those declared, or else those that the mapping scores highest. */
function rightValues(declaration: Element | undefined): string[] {
  const declared = childrenOf(child(declaration, "correctResponse")).map((value) => textOf(value).trim());
  if (declared.length > 0) return declared;
  const entries = childrenOf(child(declaration, "mapping")).map(({ attributes }) => attributes);
  const best = entries.reduce((most, entry) => Math.max(most, Number(entry.mappedValue)), Number.MIN_VALUE);
  return entries.flatMap((entry) => (Number(entry.mappedValue) === best ? (entry.mapKey ?? []) : []));
}

function toleranceOf(item: Element, value: string): string {
  const equal = descendants(child(item, "responseProcessing"), (name) => name === "equal")[0]?.attributes ?? {};
  const amount = equal.tolerance?.trim().split(/\s+/)[0];
  if (!amount || equal.toleranceMode === "exact") return "0";
  return equal.toleranceMode === "relative" ? String(readTolerance(`${amount}%`, value) ?? 0) : amount;
}

function keyOf(item: Element, interaction: Element): QuestionKey {
  const declaration = childrenOf(item, "responseDeclaration").find(
    ({ attributes }) => attributes.identifier === interaction.attributes.responseIdentifier,
  );
  const values = rightValues(declaration);
  const kind = interaction.name.slice(0, -"Interaction".length);
  if (kind === "choice" || kind === "inlineChoice") {
    const options = optionsOf(interaction);
    return {
      kind: "choice",
      choices: options.map((option) => wordsOf(option).text),
      right: options.flatMap(({ attributes }, at) => (values.includes(attributes.identifier ?? "") ? at : [])),
    };
  }
  if (!["textEntry", "extendedText", "slider"].includes(kind)) return otherKind(kind);
  if (values.length === 0) return { kind: "none", reason: OPEN_QUESTION };
  if (declaration?.attributes.baseType === "string") return { kind: "words", accepted: values };
  return { kind: "number", value: values[0], tolerance: toleranceOf(item, values[0]) };
}

function wordsOf(element: Element | undefined): { text: string; hasFigure: boolean } {
  return htmlToText(
    markupOf(element, (inner) => {
      if (inner.name.startsWith("feedback")) return "";
      if (inner.name === "rubricBlock" && !inner.attributes.view?.includes("candidate")) return "";
      if (inner.name === "textEntryInteraction" || inner.name === "inlineChoiceInteraction") return BLANK;
      if (!isInteraction(inner.name)) return undefined;
      const pictured = descendants(inner, (name) => name === "img" || name === "object").length > 0;
      return `<p>${markupOf(child(inner, "prompt"))}</p>${pictured ? "<img>" : ""}`;
    }),
  );
}

function shownKey(key: QuestionKey): string {
  if (key.kind === "choice") return key.right.map((at) => key.choices[at]).join(", ");
  return key.kind === "number" ? key.value : key.kind === "words" ? key.accepted[0] : "?";
}

function itemRow(place: Place, item: Element): SourceRow {
  const body = child(item, "itemBody");
  const keys = descendants(body, isInteraction).map((interaction) => keyOf(item, interaction));
  let key: QuestionKey = keys.length > 1 ? { kind: "words", accepted: [keys.map(shownKey).join("; ")] } : keys[0];
  if (child(item, "templateDeclaration")) key = otherKind("template");
  const notes =
    textOf(childrenOf(body, "rubricBlock").find((block) => block.attributes.class === "reckoner")) || undefined;
  // An identifier may hold few characters, so our own export keeps the real id in its notes.
  const { id = item.attributes.identifier, category, feedback } = readNotes(notes);
  const { text, hasFigure } = wordsOf(body);
  return questionRow(place, {
    id: typeof id === "string" ? id : undefined,
    name: item.attributes.title,
    // A box on a line of its own, under the question, is no part of the question.
    text: keys.length === 1 && text.endsWith(`\n${BLANK}`) ? text.slice(0, -BLANK.length - 1) : text,
    key: key ?? { kind: "none", reason: NOT_A_QUESTION },
    category: typeof category === "string" ? category : undefined,
    feedback: typeof feedback === "string" ? feedback : undefined,
    hasFigure,
    notes,
  });
}

export async function* readQtiItems(text: Text, part?: string): AsyncGenerator<SourceRow> {
  for await (const item of readElements(text, ["assessmentItem"])) {
    const place = part ? { line: item.line, part } : { line: item.line };
    yield item.error ? { ...place, error: item.error } : itemRow(place, item);
  }
}

async function itemFiles(archive: Archive, name: string): Promise<string[]> {
  const manifest = archive.names.find((file) => baseName(file) === MANIFEST);
  if (!manifest) {
    const kind = archive.has("word/document.xml")
      ? "a Word document"
      : archive.has("content.xml")
        ? "an OpenDocument file"
        : "a zip file";
    throw new ReckonerError(
      "format",
      `${name} is ${kind}, not a workbook or a QTI package. Save it as .xlsx, CSV or plain text.`,
    );
  }
  const files = new Set<string>();
  let otherVersion = false;
  for await (const resource of readElements(archive.text(manifest), ["resource"])) {
    const { type = "", href = child(resource, "file")?.attributes.href ?? "" } = resource.attributes;
    if (/^imsqti_(?:apip)?item(?:root)?_xmlv2/.test(type)) {
      const file = (link: string): string => linkedEntry(manifest, `./${link}`);
      files.add(archive.has(file(href)) ? file(href) : file(unescapeUrl(href)));
    } else otherVersion ||= /^imsqti_.*v[13]/.test(type);
  }
  if (otherVersion && files.size === 0) {
    throw new ReckonerError("format", `${name} is a package of QTI 1.2 or 3.0. Export it again as QTI 2.1.`);
  }
  return [...files];
}

export async function* readQtiPackage(archive: Archive, name: string): AsyncGenerator<SourceRow> {
  for (const part of await itemFiles(archive, name)) {
    let found = false;
    try {
      for await (const row of readQtiItems(archive.text(part), part)) {
        found = true;
        yield row;
      }
      if (!found) yield { line: 1, part, error: "This file has no <assessmentItem>." };
    } catch (error) {
      if (!(error instanceof ReckonerError)) throw error;
      yield { line: 1, part, error: error.message };
    }
  }
}
