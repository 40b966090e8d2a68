import { formatNumber } from "../math/rational.js";
import { BLANK } from "./cloze.js";
import { htmlToText } from "./html.js";
import { numberOf } from "./keys.js";
import { LONG_ROW_ERROR, ROW_CHARACTERS, splitLines, type Text } from "./lines.js";
import {
  categoryName,
  categoryPath,
  NOT_A_QUESTION,
  OPEN_QUESTION,
  otherKind,
  type QuestionKey,
  questionRow,
  rightOptions,
  shareOf,
  toQuestion,
} from "./question.js";
import type { Chunks, Items, ProblemRecord, SourceRow } from "./types.js";

// Moodle takes a bare = or : in a question's text, and maths is full of both. The GIFT grammars on npm do not.

const SPECIAL = "\\~=#{}:n";
const NOTES = "// reckoner: ";

/** Swaps each escape for a private-use character, so that what is left can be split on plainly. */
const hide = (text: string): string =>
  text.replace(/\\([\\~=#{}:]|n)/g, (_, sign) => String.fromCharCode(0xe100 + SPECIAL.indexOf(sign)));
const reveal = (text: string): string =>
  text.replace(/[\ue100-\ue107]/g, (mark) => SPECIAL[mark.charCodeAt(0) - 0xe100].replace("n", "\n")).trim();
const escaped = (text: string): string => text.replace(/[\\~=#{}:]/g, "\\$&").replace(/\r\n?|\n/g, "\\n");

function rich(hidden: string, inherited = "moodle"): { text: string; hasFigure: boolean; format: string } {
  const [mark = "", format = inherited] = /^\s*\[(html|moodle|plain|markdown)\]/.exec(hidden) ?? [];
  const text = reveal(hidden.slice(mark.length));
  const isHtml = format === "html" || (format === "moodle" && /<\/\w+>|<(?:br|img)\b|&\w+;/.test(text));
  return { format, ...(isHtml ? htmlToText(text) : { text, hasFigure: false }) };
}

function optionsOf(body: string): { share: number; text: string }[] {
  return body.split(/(?=[=~])/).map((option) => {
    const [, mark, share, text] = /^([=~]?)\s*(?:%(-?[\d.]+)%)?([^#]*)/.exec(option) as RegExpExecArray;
    return { share: share ? Number(share) : mark === "~" ? 0 : 100, text };
  });
}

function numberKey(written: string): QuestionKey {
  const [low, high] = written.split("..");
  const [middle, half] = ["+", "-"].map((sign) => high && numberOf(`((${high})${sign}(${low}))/2`));
  if (middle && half) return { kind: "number", value: formatNumber(middle), tolerance: formatNumber(half) };
  const [value, tolerance = "0"] = written.split(":").map(reveal);
  return { kind: "number", value, tolerance };
}

function keyOf(body: string, format: string): QuestionKey {
  if (body === "") return { kind: "none", reason: OPEN_QUESTION };
  const truth = /^(?:(T|TRUE)|F|FALSE)\s*(?:#|$)/.exec(body);
  if (truth) return { kind: "words", accepted: [String(truth[1] !== undefined)] };
  const numeric = body[0] === "#";
  if (!numeric && !body.includes("~") && body.includes("->")) return otherKind("matching");
  const options = optionsOf(body.slice(numeric ? 1 : 0).trim());
  const right = rightOptions(options.map(({ share }) => share));
  if (numeric) return numberKey(options[right[0] ?? 0].text);
  const texts = options.map((option) => rich(option.text, format).text);
  if (body.includes("~")) return { kind: "choice", choices: texts, right };
  return { kind: "words", accepted: right.map((at) => texts[at]) };
}

type Block = { line: number; body: string; comments: string; error?: string };

function parseBlock({ line, body, comments, error }: Block, category: string | undefined): SourceRow {
  const id = /\[id:((?:\\.|[^\]\\])+)\]/.exec(comments.split(NOTES)[0])?.[1].replace(/\\(.)/g, "$1").trim();
  const fail = (message: string): SourceRow => (id ? { line, id, error: message } : { line, error: message });
  if (error) return fail(error);
  const [title = "", name = ""] = /^::(.*?)::/s.exec(hide(body)) ?? [];
  const source = hide(body).slice(title.length);
  // LaTeX braces are often left unescaped, so the answers are the pair that looks like answers, or else the last.
  const pairs = [...source.matchAll(/\{([^{}]*)\}/g)];
  const keyed = pairs.filter((pair) => /^\s*[#=~]/.test(pair[1]));
  if (keyed.length > 1) return fail("This has several sets of answers. Leave an empty line between questions.");
  const pair =
    keyed[0] ??
    pairs.findLast((one) => !/(?:\\[a-z]+|[}^_])$/.test(source.slice(Math.max(0, one.index - 20), one.index)));
  if (source.split("{").length !== source.split("}").length) {
    return fail("A brace in this question has no partner. Write a brace in its text as \\{ or \\}.");
  }
  const after = pair ? source.slice(pair.index + pair[0].length) : "";
  const stem = rich(source.slice(0, pair?.index) + (after.trim() ? BLANK + after : ""));
  const [answers, feedback = ""] = pair?.[1].split("####") ?? [];
  return questionRow(
    { line },
    {
      id,
      name: reveal(name),
      category,
      text: stem.text,
      key: pair ? keyOf(answers.trim(), stem.format) : { kind: "none", reason: NOT_A_QUESTION },
      feedback: rich(feedback, stem.format).text,
      tags: [...comments.split(NOTES)[0].matchAll(/\[tag:([^\]]+)\]/g)].map((tag) => tag[1].trim()),
      hasFigure: stem.hasFigure,
      notes: comments.includes(NOTES)
        ? comments.slice(comments.indexOf(NOTES) + NOTES.length).split("\n")[0]
        : undefined,
    },
  );
}

export async function* readGift(text: Text): AsyncGenerator<SourceRow> {
  let category: string | undefined;
  let block: Block = { line: 0, body: "", comments: "" };
  function* finish(): Generator<SourceRow> {
    if (block.line) yield parseBlock(block, category);
    block = { line: 0, body: "", comments: "" };
  }
  for await (const lines of splitLines(text)) {
    for (const line of lines) {
      const content = "text" in line ? line.text.trim() : undefined;
      if (content === "") yield* finish();
      else if (content?.startsWith("$CATEGORY:")) {
        yield* finish();
        category = categoryName(content.slice("$CATEGORY:".length).trim());
      } else if (content?.startsWith("//")) {
        if (block.comments.length < ROW_CHARACTERS) block.comments += `${content}\n`;
      } else {
        // A title starts a question even where the empty line before it was left out.
        if (content?.startsWith("::") && block.body.endsWith("}\n")) yield* finish();
        block.line ||= line.line;
        if ("error" in line) block.error = line.error;
        else if (block.body.length > ROW_CHARACTERS) block.error = LONG_ROW_ERROR;
        else block.body += `${content}\n`;
      }
    }
  }
  yield* finish();
}

function keyText(key: QuestionKey): string {
  switch (key.kind) {
    case "number":
      return `#${key.value}:${key.tolerance}`;
    case "choice": {
      const mark = (at: number): string =>
        key.right.length > 1 ? `~%${shareOf(at, key.right)}%` : key.right[0] === at ? "=" : "~";
      return key.choices.map((choice, at) => `\n  ${mark(at)}[plain]${escaped(choice)}`).join("");
    }
    case "words":
      return key.accepted.map((answer) => `=%100%${escaped(answer).replaceAll("->", "→")}`).join(" ");
    case "none":
      return "";
  }
}

export async function* writeGift(records: Items<ProblemRecord>): Chunks {
  let current: string | undefined;
  for await (const record of records) {
    const { id, name, category, text, key, feedback, notes } = toQuestion(record);
    if (category !== current) yield `$CATEGORY: ${categoryPath(category)}\n\n`;
    current = category;
    if (id) yield `// [id:${id.replace(/[\]\\]/g, "\\$&").replace(/\s+/g, " ")}]\n`;
    yield `${NOTES}${notes}\n::${escaped(name)}::[plain]${escaped(text)} `;
    yield `{${keyText(key)}${feedback ? ` ####${escaped(feedback)}` : ""}}\n\n`;
  }
}
