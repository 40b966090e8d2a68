import { attempt, formatNumber, stepsOf } from "../math/index.js";
import { workOut } from "../solver/key-check.js";
import { type Entry, SURE } from "./entries.js";

const WORDS = {
  en: { title: "Word problems", name: "Name", date: "Date", answer: "Answer", answers: "Answers" },
  zh: { title: "应用题练习", name: "姓名", date: "日期", answer: "答", answers: "参考答案" },
};

const STYLE = `
  @page { margin: 18mm; }
  body { font: 12pt/1.5 system-ui, sans-serif; color: #000; background: #fff; max-width: 46em; margin: 2em auto; padding: 0 1em; }
  h1 { font-size: 16pt; }
  li { break-inside: avoid; margin-bottom: 1em; overflow-wrap: anywhere; }
  li p { margin: 0; white-space: pre-line; }
  .choices { list-style: upper-alpha; }
  .choices li { margin: 0; }
  .blank { display: inline-block; width: 11em; margin: 0 1.5em 0 0.5em; border-bottom: 1px solid; }
  li .reply { margin-top: 4.5em; text-align: right; }
  .answers { break-before: page; }
  .working { font-size: 10pt; color: #444; }
  @media screen { .answers { margin-top: 4em; border-top: 1px dashed #888; } }
  @media print { body { margin: 0; padding: 0; max-width: none; } }
`;
const BLANK = '<span class="blank"></span>';

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The page has no script, so the LaTeX that plain text can show is turned into it. */
function readable(text: string): string {
  const signs: Record<string, string> = { times: "×", div: "÷", cdot: "·", pi: "π", "%": "%" };
  const plain = text
    .replace(/\$\$?([^$]*\\(?:[dt]?frac|times|div|cdot|pi)[^$]*)\$\$?|\\\((.*?)\\\)/g, "$1$2")
    .replace(
      /(\d)?\\[dt]?frac\{(\w+)\}\{(\w+)\}/g,
      (_, whole, top, bottom) => `${whole ? `${whole} ` : ""}${top}/${bottom}`,
    )
    .replace(/\\(times\b|div\b|cdot\b|pi\b|%)/g, (_, name) => signs[name]);
  return escapeHtml(plain);
}

function question({ record }: Entry, reply: string): string {
  const choices = record.choices?.map((choice) => `<li>${readable(choice)}</li>`).join("");
  const options = choices ? `<ol class="choices">${choices}</ol>` : "";
  return `<li><p>${readable(record.text)}</p>${options}<p class="reply">${reply}${BLANK}</p></li>`;
}

function solution({ record, recovered }: Entry): string {
  const worked = workOut(
    record.expression ?? (recovered && recovered.confidence >= SURE ? recovered.expression : undefined),
  );
  const key = [record.answer ?? (worked && formatNumber(worked.value)), record.unit].filter(Boolean).join(" ");
  const steps = (worked && attempt(() => stepsOf(worked.expr))) ?? [];
  const working = steps.map(({ text }) => text.replaceAll(" * ", " × ").replaceAll(" / ", " ÷ ")).join("; ");
  const answer = escapeHtml(record.correctChoice ? `${record.correctChoice} (${key})` : key);
  return `<li><p><strong>${answer}</strong></p>${working && `<p class="working">${escapeHtml(working)}</p>`}</li>`;
}

export function worksheetPage(entries: Entry[], title?: string): string {
  const language = 2 * entries.filter((entry) => entry.language === "zh").length > entries.length ? "zh" : "en";
  const words = WORDS[language];
  const heading = escapeHtml(title ?? words.title);
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${heading}</title>
<style>${STYLE}</style>
</head>
<body>
<section class="questions">
<h1>${heading}</h1>
<p>${words.name}${BLANK}${words.date}${BLANK}</p>
<ol>
${entries.map((entry) => question(entry, words.answer)).join("\n")}
</ol>
</section>
<section class="answers">
<h1>${words.answers}</h1>
<ol>
${entries.map(solution).join("\n")}
</ol>
</section>
</body>
</html>
`;
}
