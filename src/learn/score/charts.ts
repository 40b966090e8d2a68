// Charts as plain SVG. They have no background, and every colour reads on both a white and a dark page.
import { escapeXml } from "../../formats/xml.js";
import type { CalibrationBin } from "./confidence.js";
import type { Report } from "./report.js";
import { type Breakdown, share } from "./summary.js";

export const INK = "#787f88";
const COLOURS = ["#2f81d6", "#d9640d", "#12966b", "#b765c4", "#d9485f", "#9a8700"];
const DASHES = ["none", "7 3", "2 3"];
const [LEFT, TOP, WIDTH, HEIGHT, BELOW] = [56, 14, 440, 240, 46];
const LEGEND_LINE = 20;

type Tick = [place: number, label: string];

const xOf = (place: number): number => Number((LEFT + place * WIDTH).toFixed(1));
const yOf = (place: number): number => Number((TOP + (1 - place) * HEIGHT).toFixed(1));

export function label(x: number, y: number, text: string, more = ""): string {
  return `<text x="${x}" y="${y}"${more && ` ${more}`}>${escapeXml(text)}</text>`;
}

export function svg(title: string, width: number, height: number, parts: string[]): string {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const style = `font-family="system-ui, sans-serif" font-size="13" text-anchor="middle" fill="${INK}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${size} ${style}><title>${escapeXml(title)}</title>\n${parts.join("\n")}\n</svg>`;
}

function percentTicks(floor = 0): Tick[] {
  return [0, 0.2, 0.4, 0.6, 0.8, 1].map((place) => [place, `${Math.round(100 * (floor + place * (1 - floor)))}%`]);
}

function axes(xTitle: string, xTicks: Tick[], yTitle: string, yTicks = percentTicks()): string[] {
  return [
    ...yTicks.map(
      ([place, text]) =>
        `<path d="M${LEFT} ${yOf(place)}h${WIDTH}" stroke="${INK}" opacity="${place === 0 ? 1 : 0.3}"/>` +
        label(LEFT - 6, yOf(place) + 4, text, 'text-anchor="end"'),
    ),
    ...xTicks.map(([place, text]) => label(xOf(place), yOf(0) + 18, text)),
    label(xOf(0.5), yOf(0) + 38, xTitle),
    label(-yOf(0.5), 12, yTitle, 'transform="rotate(-90)"'),
  ];
}

function chart(title: string, parts: string[], legendLines = 0): string {
  return svg(title, LEFT + WIDTH + 24, TOP + HEIGHT + BELOW + legendLines * LEGEND_LINE, parts);
}

/** The last folder and the file's name tell data sets apart, and keep the rest of a path off a published plot. */
function shortName(source: string): string {
  return [...source.split(/[\\/]/).slice(-2).join("/")].slice(-44).join("");
}

/** A curve for each report that has confidences, with a dot where the solver's own threshold falls. */
export function coverageChart(reports: Report[]): string {
  const drawn = reports.flatMap(({ calibration, ...report }) => (calibration ? [{ ...report, ...calibration }] : []));
  const lowest = Math.min(
    ...drawn.flatMap(({ curve, answered }) => [answered?.precision ?? 1, ...curve.map(({ accuracy }) => accuracy)]),
  );
  const floor = [0.9, 0.75, 0.5].find((candidate) => candidate <= lowest) ?? 0;
  const height = (accuracy: number): number => yOf((accuracy - floor) / (1 - floor));
  const legendAt = (line: number): number => TOP + HEIGHT + BELOW + (line + 0.7) * LEGEND_LINE;
  const legend = (line: number, text: string): string => label(LEFT + 36, legendAt(line), text, 'text-anchor="start"');

  const parts = axes("Coverage: problems answered", percentTicks(), "Accuracy of those answers", percentTicks(floor));
  for (const [index, { source, accuracy, curve, answered }] of drawn.entries()) {
    const colour = COLOURS[index % COLOURS.length];
    const stroke = `fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${DASHES[index % DASHES.length]}"`;
    const points = curve.map((point) => `${xOf(point.coverage)},${height(point.accuracy)}`);
    parts.push(
      `<polyline points="${points.join(" ")}" ${stroke}/>`,
      `<path d="M${LEFT} ${legendAt(index) - 4}h28" ${stroke}/>`,
      legend(index, `${shortName(source)} (${share(accuracy)} of all)`),
    );
    if (answered && answered.precision !== null)
      parts.push(`<circle cx="${xOf(answered.coverage)}" cy="${height(answered.precision)}" r="5" fill="${colour}"/>`);
  }
  const dotted = drawn.some(({ answered }) => answered?.count);
  if (dotted) {
    parts.push(`<circle cx="${LEFT + 14}" cy="${legendAt(drawn.length) - 4}" r="5"/>`);
    parts.push(legend(drawn.length, "at the threshold for declining"));
  }
  return chart("Accuracy against coverage", parts, drawn.length + Number(dotted));
}

function bar(middle: number, width: number, value: number, tip: string): string {
  const box = `x="${xOf(middle - width / 2)}" y="${yOf(value)}" width="${(width * WIDTH).toFixed(1)}"`;
  return `<rect ${box} height="${(value * HEIGHT).toFixed(1)}" fill="${COLOURS[0]}"><title>${tip}</title></rect>`;
}

export function breakdownChart({ title, groups }: Breakdown): string {
  const middle = (index: number): number => (index + 0.5) / groups.length;
  const roomy = groups.length <= 8;
  const ticks = groups.map(({ size, count }, index): Tick => [middle(index), roomy ? `${size} (${count})` : `${size}`]);
  const bars = groups.map(({ accuracy, standardError, right, count }, index) => {
    const [value, error] = [accuracy ?? 0, standardError ?? 0];
    const whisker = `<path d="M${xOf(middle(index))} ${yOf(value - error)}V${yOf(value + error)}" stroke="${COLOURS[1]}" stroke-width="2"/>`;
    return bar(middle(index), 0.7 / Math.max(4, groups.length), value, `${right} of ${count}`) + whisker;
  });
  const frame = axes(roomy ? `${title} (problems)` : title, ticks, "Accuracy, with its standard error");
  return chart(`Accuracy by ${title.toLowerCase()}`, [...frame, ...bars]);
}

/** Bars that reach the diagonal mean what they say. */
export function reliabilityChart(bins: CalibrationBin[]): string {
  return chart("Accuracy against confidence", [
    ...axes("Confidence", percentTicks(), "Accuracy"),
    ...bins.map(({ from, to, accuracy, count }) =>
      bar((from + to) / 2, 0.85 * (to - from), accuracy, `${share(accuracy)} of ${count}`),
    ),
    `<path d="M${xOf(0)} ${yOf(0)}L${xOf(1)} ${yOf(1)}" stroke="${COLOURS[1]}" stroke-dasharray="5 4"/>`,
  ]);
}
