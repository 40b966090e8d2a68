// The report as one file, with no script and nothing to fetch.
import { escapeXml as escaped } from "../../formats/xml.js";
import type { FinishedTree } from "../../math/index.js";
import { breakdownChart, coverageChart, reliabilityChart } from "./charts.js";
import { drawTree } from "./draw-tree.js";
import { ERROR_KINDS } from "./error-kinds.js";
import type { DrawnMistake, Result } from "./report.js";
import { breakdownsOf, counted, errorFigures, type Figure, figuresOf, share } from "./summary.js";

const STYLE = `
:root { color-scheme: light dark; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 1100px; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
th, td { text-align: left; padding: 0.1rem 1.5rem 0.1rem 0; font-variant-numeric: tabular-nums; }
th { font-weight: normal; }
article { border-top: 1px solid #8886; padding: 0.5rem 0; content-visibility: auto; contain-intrinsic-size: auto 260px; }
.pair { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 420px), 1fr)); gap: 1rem; }
figure { margin: 0; overflow-x: auto; }
.charts svg { max-width: 100%; height: auto; }
.note { opacity: 0.7; }
.node { fill: currentColor; }
.differs { fill: #d9485f; font-weight: bold; text-decoration: underline; }`;

function side(title: string, working: string | undefined, value: string | undefined, drawing?: string): string {
  const sum = [working, value].filter((part) => part !== undefined).join(" = ") || "none";
  return `<figure><figcaption>${title}: <code>${escaped(sum)}</code></figcaption>${drawing ?? ""}</figure>`;
}

function article(mistake: DrawnMistake): string {
  const { id, text = "", expected, predicted, confidence, iou, kind, error } = mistake;
  const draw = (tree?: FinishedTree, other?: FinishedTree): string | undefined =>
    tree && (drawTree(tree, other) ?? '<p class="note">The tree is too large to draw.</p>');
  const notes = [
    kind && ERROR_KINDS[kind],
    confidence === undefined ? "" : `confidence ${confidence.toFixed(2)}`,
    iou === undefined ? "" : `IoU ${share(iou)}`,
    error,
  ].filter(Boolean);
  return `<article><p><b>${escaped(id)}</b> ${escaped(text)} <span class="note">${escaped(notes.join(" · "))}</span></p>
<div class="pair">${side("Predicted", mistake.prediction, mistake.predictedAnswer, draw(predicted, expected))}
${side("Key", mistake.expression, mistake.answer, draw(expected, predicted))}</div></article>`;
}

function list(title: string, mistakes: DrawnMistake[]): string {
  if (mistakes.length === 0) return "";
  const summary = `<summary><b>${title}</b> (${mistakes.length.toLocaleString("en")})</summary>`;
  return `<details open>${summary}\n${mistakes.map(article).join("\n")}</details>`;
}

function table(figures: Figure[]): string {
  const rows = figures.map(
    ([name, value, note]) =>
      `<tr><th scope="row">${name}</th><td><b>${value}</b></td><td class="note">${note}</td></tr>`,
  );
  return `<table>${rows.join("\n")}</table>`;
}

function section({ report, mistakes, mistakeCount }: Result): string {
  const errors = report.errorKinds.length > 0 ? `<h3>Errors by kind</h3>${table(errorFigures(report))}` : "";
  const charts = [
    ...breakdownsOf(report).map(breakdownChart),
    ...(report.calibration ? [coverageChart([report]), reliabilityChart(report.calibration.bins)] : []),
  ];
  const cut = `The first ${mistakes.length.toLocaleString("en")} of ${counted(mistakeCount, "mistake")} are shown. `;
  const note = `${mistakeCount > mistakes.length ? cut : ""}A leaf is marked where the other tree has no such path.`;
  return `<section><h2>${escaped(report.source)}</h2>${table(figuresOf(report))}
<div class="pair charts">${charts.join("\n")}</div>${errors}${mistakes.length > 0 ? `<p class="note">${note}</p>` : ""}
${list(
  "Right value, other tree",
  mistakes.filter(({ right }) => right),
)}
${list(
  "Wrong",
  mistakes.filter(({ right }) => !right),
)}</section>`;
}

export function reportPage(results: Result[]): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Reckoner report</title><style>${STYLE}</style></head>
<body><h1>Reckoner report</h1>
${results.map(section).join("\n")}
</body></html>
`;
}
