// A report's figures in words, shared by the terminal and the page.
import { ERROR_KINDS } from "./error-kinds.js";
import type { Accuracy, Report } from "./report.js";

export type Figure = [name: string, value: string, note: string];

export function share(value: number | null): string {
  return value === null ? "n/a" : `${(100 * value).toFixed(1)}%`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function withError({ accuracy, standardError }: Pick<Accuracy, "accuracy" | "standardError">): string {
  return standardError === null ? "n/a" : `${share(accuracy)} ± ${(100 * standardError).toFixed(1)}`;
}

function treeFigures({ trees, rightValueOtherTree }: Report): Figure[] {
  if (!trees) return [];
  const written: Figure = ["Expression accuracy", share(trees.expressionAccuracy), "written the same way"];
  return [
    ["MTree accuracy", share(trees.mtreeAccuracy), `of ${counted(trees.count, "problem")} with an expression`],
    ["MTree IoU", share(trees.mtreeIou), ""],
    ["RefMTree accuracy", share(trees.refMtreeAccuracy), ""],
    ["RefMTree IoU", share(trees.refMtreeIou), ""],
    ...(trees.expressionAccuracy === null ? [] : [written]),
    ["Right value, other tree", rightValueOtherTree.count.toLocaleString("en"), ""],
  ];
}

export function figuresOf(report: Report): Figure[] {
  const { count, right, failed, answered, calibration, unanswerable, setAside } = report;
  const figures: Figure[] = [
    ["Answer accuracy", withError(report), `${right.toLocaleString("en")} of ${counted(count, "problem")}`],
  ];
  if (answered) {
    figures.push(["Coverage", share(answered.coverage), `${answered.count.toLocaleString("en")} not declined`]);
    figures.push(["Precision", share(answered.precision), "right among those"]);
  }
  if (calibration) figures.push(["Calibration error", share(calibration.error), "expected, over 10 bins"]);
  if (unanswerable)
    figures.push([
      "Unanswerable declined",
      share(unanswerable.declined),
      `of ${counted(unanswerable.count, "problem")}`,
    ]);
  const counts: [string, number, string][] = [
    ["No usable prediction", failed, "counted as wrong"],
    ["No single numeric key", setAside.noNumericKey, "not counted"],
    ["Unreadable rows", setAside.unreadable, "not counted"],
    ["Twins left out", setAside.twins, "not counted"],
  ];
  return [
    ...figures,
    ...treeFigures(report),
    ...counts.flatMap(([name, rows, note]): Figure[] => (rows > 0 ? [[name, rows.toLocaleString("en"), note]] : [])),
  ];
}

export function errorFigures({ errorKinds }: Report): Figure[] {
  const total = errorKinds.reduce((sum, { count }) => sum + count, 0);
  return errorKinds.map(({ kind, count }) => [ERROR_KINDS[kind], count.toLocaleString("en"), share(count / total)]);
}

export interface Breakdown {
  title: string;
  groups: (Accuracy & { size: number })[];
}

export function breakdownsOf({ byBranchNumber, byOperatorCount }: Report): Breakdown[] {
  return [
    { title: "Branch number", groups: byBranchNumber.map((group) => ({ ...group, size: group.branches })) },
    { title: "Operator count", groups: byOperatorCount.map((group) => ({ ...group, size: group.operators })) },
  ].filter(({ groups }) => groups.length > 0);
}

const PRINTED_CASES = 10;

export function describeReport(report: Report): string {
  const lines = [report.source];
  const lineOf = ([name, value, note]: Figure): string => `  ${name.padEnd(25)}${value.padEnd(14)}${note}`;
  lines.push(...figuresOf(report).map(lineOf));
  for (const { title, groups } of breakdownsOf(report)) {
    lines.push("", `  ${title.padEnd(16)}Problems  Accuracy`);
    for (const group of groups)
      lines.push(`  ${String(group.size).padEnd(16)}${String(group.count).padStart(8)}  ${withError(group)}`);
  }
  if (report.errorKinds.length > 0) lines.push("", "  Errors by kind", ...errorFigures(report).map(lineOf));
  const { count, cases } = report.rightValueOtherTree;
  if (count > 0) lines.push("", "  Right value, other tree");
  for (const { id, prediction, expression } of cases.slice(0, PRINTED_CASES))
    lines.push(`  ${`${id}: ${prediction}; the key has ${expression}`.replace(/\s+/g, " ")}`);
  if (count > PRINTED_CASES) lines.push(`  and ${count - PRINTED_CASES} more, which --json and --html list`);
  return lines.map((line) => line.trimEnd()).join("\n");
}
