// The tables and plots of the manual, made from the files in results/.
// A page marks the place of one with <!-- table NAME --> and <!-- end -->.
import { readFileSync } from "node:fs";
import { coverageChart } from "../src/learn/score/charts.js";
import type { Report } from "../src/learn/score/report.js";
import { share, withError } from "../src/learn/score/summary.js";
import type { Study } from "../src/learn/study/index.js";
import { packagePath } from "../src/node/package-root.js";
import { type Comparison, pairedChance } from "./methods.js";
import { type BenchResult, readResult, type ShippedResult } from "./result-files.js";

type StudyResult = Study & { threads: number };

const LANGUAGES = ["en", "zh"];
const PAGES = ["README.md", "docs/results.md"];

/** Each recipe with the figure of MWP-NAS or REAL2 that is nearest to it. */
const TRACK: [recipe: string, published: string][] = [
  ["track/math23k", "84.8"],
  ["track/math23k-analogy", "85.2"],
  ["track/mawps-sumc", "86.7"],
  ["track/mawps-single", "91.4"],
  ["track/svamp", "35.5"],
  ["track/mathqa", "81.2"],
];
const ABLATIONS: typeof TRACK = [
  ["ablation/tree", ""],
  ["ablation/no-cross-goal", "84.1, against 84.8"],
  ["ablation/refmtree", "84.3, against 84.8"],
  ["ablation/published-decoder", "84.8"],
  ["ablation/no-memory", "79.9 (REAL)"],
  ["ablation/word2vec", "81.4"],
  ["ablation/textcnn", "82.7"],
  ["ablation/textrcnn", "82.9"],
  ["ablation/transformer", "83.0"],
  ["ablation/bert", "83.2"],
  ["ablation/n3-k3", "83.4, with BERT"],
  ["ablation/n10-k1", ""],
  ["ablation/n10-k5", "84.9, with BERT"],
];

const BY_BRANCHES = [
  "track/math23k",
  "ablation/tree",
  "ablation/no-cross-goal",
  "ablation/refmtree",
  "ablation/textcnn",
];

function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  return [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}

const whole = (count: number): string => count.toLocaleString("en");
const reportsOf = (language: string): Report[] => readResult<ShippedResult>(`shipped/${language}`)?.reports ?? [];

function shippedTable(detailed: boolean): string {
  const header = ["Test set", "Problems", "Right, of all", "Answered by default", "Right, of those"];
  const rows = LANGUAGES.flatMap(reportsOf).map((report) => [
    report.source,
    whole(report.count),
    withError(report),
    share(report.answered?.coverage ?? null),
    share(report.answered?.precision ?? null),
    ...(detailed ? [report.calibration?.error.toFixed(3) ?? "n/a"] : []),
  ]);
  return table(detailed ? [...header, "Calibration error"] : header, rows);
}

function branchTable(reports: Pick<Report, "source" | "byBranchNumber">[], sizes: number[]): string {
  const rows = reports.map(({ source, byBranchNumber }) => [
    source,
    ...sizes.map((size) => {
      const group = byBranchNumber.find(({ branches }) => branches === size);
      return group ? `${share(group.accuracy)} of ${whole(group.count)}` : "";
    }),
  ]);
  return table(["Branch number", ...sizes.map(String)], rows);
}

function methodsTable(): string {
  const sets = LANGUAGES.flatMap((language) => readResult<ShippedResult>(`shipped/${language}`)?.methods ?? []);
  const total = (of: (set: Comparison) => number): number => sets.reduce((sum, set) => sum + of(set), 0);
  const all: Comparison = {
    source: "Together",
    count: total(({ count }) => count),
    gained: total(({ gained }) => gained),
    lost: total(({ lost }) => lost),
    answerable: { auto: total(({ answerable }) => answerable.auto), tree: total(({ answerable }) => answerable.tree) },
  };
  const rows = [...sets, all].map(({ source, count, gained, lost, answerable }) => [
    source,
    `${gained}, ${lost}`,
    ((100 * (gained - lost)) / count).toFixed(2),
    pairedChance({ gained, lost }) < 0.01 ? "under 0.01" : pairedChance({ gained, lost }).toFixed(2),
    share(answerable.tree / count),
    share(answerable.auto / count),
  ]);
  return table(["Test set", "Gained, lost", "Points", "McNemar's p", "Coverage at 95% right: `tree`", "`auto`"], rows);
}

function studyRow([recipe, published]: (typeof TRACK)[number]): string[] {
  const result = readResult<StudyResult>(recipe);
  if (!result) return [`\`${recipe}\``, "not run", published, "", "", ""];
  const [{ mean, standardError, deviation, count, twins }] = result.tests;
  const seconds = result.runs.reduce((sum, run) => sum + run.seconds, 0);
  return [
    `\`${recipe}\``,
    withError({ accuracy: mean, standardError }) +
      (deviation === null ? "" : `, spread ${(100 * deviation).toFixed(1)}`),
    published,
    `${whole(twins)} of ${whole(count)}`,
    `${(result.parameters / 1e6).toFixed(1)}M`,
    ((seconds * result.threads) / 3600).toFixed(2),
  ];
}

function testsOf(recipe: string): Pick<Report, "source" | "byBranchNumber">[] {
  const tests = readResult<StudyResult>(recipe)?.runs[0].tests ?? [];
  return tests.map(({ byBranchNumber }) => ({ source: `\`${recipe}\``, byBranchNumber }));
}

function studyTable(rows: typeof TRACK): string {
  return table(["Recipe", "Ours", "Published", "Test twins", "Parameters", "CPU hours"], rows.map(studyRow));
}

function benchTable(name: string): string {
  const result = readResult<BenchResult>(`bench/${name}`);
  if (!result) return `\`npm run bench -- ${name}\` has not been run.`;
  const rows = result.lines.map((line) => {
    const [, measure, figure] = /^(.*?)(?:: (.*))?$/.exec(line.trim()) as string[];
    if (figure === undefined) return [`**${measure}**`, ""];
    const isRecipe = /^\w+\/\S+$/.test(measure);
    return [isRecipe ? `\`${measure}\`` : measure[0].toUpperCase() + measure.slice(1), figure];
  });
  return table([`\`${result.command}\``, result.machine], rows);
}

function tableNamed(name: string): string {
  if (name.startsWith("bench/")) return benchTable(name.slice("bench/".length));
  const tables: Record<string, () => string> = {
    headline: () => shippedTable(false),
    shipped: () => shippedTable(true),
    branches: () => branchTable(LANGUAGES.flatMap(reportsOf), [1, 2, 3, 4, 5]),
    "study-branches": () => branchTable(BY_BRANCHES.flatMap(testsOf), [2, 3, 4, 5]),
    methods: methodsTable,
    track: () => studyTable(TRACK),
    ablations: () => studyTable(ABLATIONS),
  };
  if (!tables[name]) throw new Error(`There is no table ${name}.`);
  return tables[name]();
}

/** What each generated file should hold, by its path in the package. */
export function generatedFiles(): Record<string, string> {
  const filled = (page: string): string =>
    readFileSync(packagePath(page), "utf8").replace(
      /<!-- table (\S+) -->[\s\S]*?<!-- end -->/g,
      (_, name) => `<!-- table ${name} -->\n\n${tableNamed(name)}\n\n<!-- end -->`,
    );
  return Object.fromEntries([
    ...PAGES.map((page) => [page, filled(page)]),
    ...LANGUAGES.map((language) => [`models/${language}/coverage.svg`, `${coverageChart(reportsOf(language))}\n`]),
  ]);
}
