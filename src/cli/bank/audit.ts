import type { Command } from "commander";
import type { AuditRow, BankStats, DuplicateGroup } from "../../bank/types.js";
import { wholeNumber } from "../arguments.js";
import { percent, printLine, warn } from "../output.js";
import { type BankFlags, bankCommand, counted, oneLine, show, withBank } from "./common.js";

const KINDS: Record<DuplicateGroup["kind"], string> = {
  exact: "Exact copies",
  numbers: "The same text with other numbers",
  reworded: "Rewordings",
};

function describeCheck({ id, status, confidence, source, text, reason, steps }: AuditRow): string {
  const place = source ? `  ${source.file}${source.part ? ` (${source.part})` : ""}, line ${source.line}` : "";
  const sureness = status === "unchecked" ? "" : ` (${percent(confidence, 0)})`;
  return [`${id}: ${status}${sureness}${place}`, oneLine(text), reason, ...steps.map((step) => `  ${step}`)].join(
    "\n  ",
  );
}

function describeGroup({ kind, ids, texts, keysDiffer }: DuplicateGroup): string {
  const heading = `${KINDS[kind]}${keysDiffer ? ", with different keys" : ""}:`;
  return [heading, ...ids.map((id, at) => `${id}: ${oneLine(texts[at])}`)].join("\n  ");
}

function describeStats({ count, languages, withKey, expressions, distinctStructures, structures }: BankStats): string {
  const { given, recovered, doubtful, none } = expressions;
  const width = Math.max(0, ...structures.map(({ structure }) => structure.length));
  return [
    `${counted(count, "row")}: ${languages.en} English, ${languages.zh} Chinese, ${languages.other} other`,
    `Numeric keys: ${withKey}`,
    `Expressions: ${given} given, ${recovered} recovered, ${doubtful} doubtful, ${none} none`,
    `Structures: ${distinctStructures}`,
    ...structures.map(
      ({ structure, count: rows, example }) =>
        `${String(rows).padStart(8)}  ${structure.padEnd(width)}  as in ${example.id}`,
    ),
  ].join("\n");
}

function addAudit(parent: Command): void {
  const command = bankCommand(parent, "audit", "list the rows whose key looks wrong, surest first", true)
    .option("--all", "list the confirmed and unchecked rows too")
    .option("--out <file>", "also write every row's result to a spreadsheet (.xlsx, .csv, .tsv) or JSON file");
  command.action((_location: string, { all, out, json }: BankFlags & { all?: boolean; out?: string }) =>
    withBank(command, async (bank, work) => {
      const { outputFormat, writeRows } = await import("../../formats/index.js");
      if (out !== undefined) {
        outputFormat(out, {}, "rows");
        await (await import("../../bank/bank.js")).checkNotBank(bank.location, out);
      }
      const { rows, suspect, confirmed, unchecked } = await bank.audit({ ...work, all: all || out !== undefined });
      work.finish();
      if (out !== undefined) await writeRows(out, rows.map((await import("../../bank/audit.js")).toAuditCells));
      for (const row of out === "-" ? [] : all ? rows : rows.slice(0, suspect))
        await show(json, row, describeCheck(row));
      const summary = `${suspect} suspect, ${confirmed} confirmed, ${unchecked} could not be checked.`;
      await (json || out === "-" ? warn(summary) : printLine(summary));
    }),
  );
}

export function addAuditCommands(parent: Command): void {
  addAudit(parent);

  const duplicates = bankCommand(parent, "duplicates", "group exact copies, copies with other numbers, and rewordings");
  duplicates.action((_location: string, { json }: BankFlags) =>
    withBank(duplicates, async (bank) => {
      const groups = await bank.duplicates();
      for (const group of groups) await show(json, group, describeGroup(group));
      if (!json) await printLine(`${counted(groups.length, "group")} of duplicates.`);
    }),
  );

  const stats = bankCommand(parent, "stats", "count a bank's rows, and the structures that it covers");
  stats
    .option("--structures <n>", "how many structures to list (default: 20)", wholeNumber(0))
    .action((_location: string, flags: BankFlags & { structures?: number }) =>
      withBank(stats, async (bank) => {
        const result = await bank.stats(flags);
        await show(flags.json, result, describeStats(result));
      }),
    );
}
