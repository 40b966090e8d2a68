import { htmlToText, textToHtml } from "./html.js";
import type { Text } from "./lines.js";
import {
  categoryName,
  categoryPath,
  NOT_A_QUESTION,
  OPEN_QUESTION,
  otherKind,
  type Question,
  type QuestionKey,
  questionRow,
  rightOptions,
  shareOf,
  toQuestion,
} from "./question.js";
import type { Chunks, Items, ProblemRecord, SourceRow } from "./types.js";
import { child, childrenOf, type Element, escapeXml, markupOf, readElements, textOf, XML_HEADER } from "./xml.js";

const plain = (element: Element | undefined): string => textOf(child(element, "text")).trim();

function rich(element: Element | undefined): { text: string; hasFigure: boolean } {
  const format = element?.attributes.format;
  if (format === "plain_text" || format === "markdown") return { text: plain(element), hasFigure: false };
  // Files written by hand often hold their HTML as elements, not as CDATA.
  const content = child(element, "text");
  const html = childrenOf(content).length > 0 ? markupOf(content) : plain(element);
  return htmlToText(format === "html" ? html : html.replaceAll("\n", "<br>"));
}

function keyOf(question: Element): QuestionKey {
  const answers = childrenOf(question, "answer");
  const right = rightOptions(answers.map(({ attributes }) => Number(attributes.fraction)));
  const accepted = right.map((at) => answers[at]).filter((answer) => plain(answer) !== "*");
  const type = question.attributes.type ?? "typeless";
  switch (type) {
    case "numerical":
      if (accepted.length === 0) return { kind: "none", reason: "No answer is marked as right." };
      return { kind: "number", value: plain(accepted[0]), tolerance: textOf(child(accepted[0], "tolerance")).trim() };
    case "multichoice":
    case "multichoiceset":
      return { kind: "choice", choices: answers.map((answer) => rich(answer).text), right };
    case "shortanswer":
    case "truefalse":
      return { kind: "words", accepted: accepted.map(plain) };
    case "cloze":
    case "multianswer":
      return { kind: "none" }; // Its keys are in its text.
    case "essay":
      return { kind: "none", reason: OPEN_QUESTION };
    case "description":
      return { kind: "none", reason: NOT_A_QUESTION };
    default:
      return otherKind(type);
  }
}

export async function* readMoodle(text: Text): AsyncGenerator<SourceRow> {
  let category: string | undefined;
  for await (const element of readElements(text, ["question"])) {
    const { line, error } = element;
    const id = textOf(child(element, "idnumber")).trim() || undefined;
    if (error) yield id ? { line, id, error } : { line, error };
    else if (element.attributes.type === "category") category = categoryName(plain(child(element, "category")));
    else {
      const stem = rich(child(element, "questiontext"));
      const units = childrenOf(child(element, "units"));
      const unit = units.find((one) => Number(textOf(child(one, "multiplier"))) === 1);
      const question: Question = {
        id,
        name: plain(child(element, "name")),
        category,
        text: stem.text,
        key: keyOf(element),
        unit: textOf(child(unit, "unit_name")).trim() || undefined,
        feedback: rich(child(element, "generalfeedback")).text,
        tags: childrenOf(child(element, "tags")).map(plain),
        hasFigure: stem.hasFigure || childrenOf(element, "answer").some((answer) => rich(answer).hasFigure),
        notes: textOf(child(element, "reckoner")) || undefined,
      };
      yield questionRow({ line }, question);
    }
  }
}

const wrapped = (text: string): string => `<text>${escapeXml(text)}</text>`;
const html = (text: string): string => wrapped(`<p>${textToHtml(text)}</p>`);

function keyXml(key: QuestionKey): [type: string, ...lines: string[]] {
  switch (key.kind) {
    case "number":
      return [
        "numerical",
        `<answer fraction="100">${wrapped(key.value)}<tolerance>${key.tolerance}</tolerance></answer>`,
      ];
    case "choice":
      return [
        "multichoice",
        `<single>${key.right.length === 1}</single>`,
        "<answernumbering>ABCD</answernumbering>",
        ...key.choices.map(
          (choice, at) => `<answer fraction="${shareOf(at, key.right)}" format="html">${html(choice)}</answer>`,
        ),
      ];
    case "words":
      return ["shortanswer", ...key.accepted.map((answer) => `<answer fraction="100">${wrapped(answer)}</answer>`)];
    case "none":
      return ["essay"];
  }
}

export async function* writeMoodle(records: Items<ProblemRecord>): Chunks {
  yield `${XML_HEADER}<quiz>\n`;
  let current: string | undefined;
  for await (const record of records) {
    const { id, name, category, text, key, feedback, notes } = toQuestion(record);
    if (category !== current) {
      yield `  <question type="category"><category>${wrapped(categoryPath(category))}</category></question>\n`;
      current = category;
    }
    const [type, ...answers] = keyXml(key);
    const lines = [
      `<name>${wrapped(name)}</name>`,
      `<questiontext format="html">${html(text)}</questiontext>`,
      feedback && `<generalfeedback format="html">${html(feedback)}</generalfeedback>`,
      id && `<idnumber>${escapeXml(id)}</idnumber>`,
      ...answers,
      `<reckoner>${escapeXml(notes)}</reckoner>`,
    ];
    yield `  <question type="${type}">\n    ${lines.filter(Boolean).join("\n    ")}\n  </question>\n`;
  }
  yield "</quiz>\n";
}
