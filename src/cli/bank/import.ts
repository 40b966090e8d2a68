import { access } from "node:fs/promises";
import { type Command, Option } from "commander";
import { withoutPassword } from "../../bank/location.js";
import type { Bank, ImportNotice, ImportReport, RecoveryReport } from "../../bank/types.js";
import { FORMATS, type Format } from "../../formats/types.js";
import { ReckonerError } from "../../math/errors.js";
import { wholeNumber } from "../arguments.js";
import { warn } from "../output.js";
import { addReadOptions, type ReadFlags, readOptions } from "../read-options.js";
import { type BankFlags, bankCommand, counted, show, type Work, withBank } from "./common.js";

interface ImportFlags extends BankFlags, ReadFlags {
  overwrite?: boolean;
  idPrefix?: string;
  index: boolean;
  recover: boolean;
  budget?: number;
}

const BUDGET = [
  "--budget <n>",
  "expressions to try for a row when the solver's candidates miss; 0 is quickest (default: 100000)",
  wholeNumber(0),
] as const;
/** Past this many, changes are only counted. A row that was left out is always named. */
const CHANGES_SHOWN = 50;

function describeImport(file: string, report: ImportReport): string {
  const { added, updated, unchanged, kept, failed, withoutKey } = report;
  if (added + updated + unchanged + kept + failed === 0) return `${file} holds no questions.`;
  const others = Object.entries({ updated, unchanged, "kept as the bank has them": kept, failed });
  const counts = others.filter(([, count]) => count > 0).map(([name, count]) => `, ${count} ${name}`);
  const note = withoutKey > 0 ? ` Stored with no numeric key: ${withoutKey}.` : "";
  return `${file}: ${counted(added, "row")} added${counts.join("")}.${note}`;
}

function describeRecovery({ tried, sure, doubtful, missed }: RecoveryReport): string {
  if (tried === 0) return "No row is waiting for an expression.";
  return `Looked for the expressions of ${counted(tried, "row")}: ${sure} sure, ${doubtful} doubtful, ${missed} not found.`;
}

async function importFile(bank: Bank, file: string, flags: ImportFlags, work: Work): Promise<void> {
  const { overwrite, idPrefix, json } = flags;
  let changes = 0;
  function onNotice({ kind, message, ...place }: ImportNotice): void {
    if (json) {
      const line = { file, ...place, kind, [kind === "failed" ? "error" : "message"]: message };
      process.stdout.write(`${JSON.stringify(line)}\n`);
    } else if (kind === "failed" || kind === "kept" || ++changes <= CHANGES_SHOWN) {
      const { line, part, id } = place;
      work.warn(`${file}${part ? ` (${part})` : ""}, line ${line}${id ? `, id ${id}` : ""}: ${message}`);
    }
  }
  const options = { ...readOptions(flags), ...work, overwrite, idPrefix, onNotice, index: false, recover: false };
  const report = await bank.import(file, options);
  work.finish();
  if (changes > CHANGES_SHOWN) warn(`${changes - CHANGES_SHOWN} more changes are not listed. --json lists them all.`);
  const { notices: _, ...counts } = report;
  await show(json, { file, ...counts }, describeImport(file, report));
}

function addImport(parent: Command): void {
  const command = bankCommand(parent, "import", "add the questions of files to a bank, and make it if it is new", true)
    .argument("<files...>", "CSV, TSV, XLSX, JSON, JSON Lines, Moodle XML, GIFT or QTI; - is standard input")
    .option("--overwrite", "let the file win over corrections, removals and other problems with the same id")
    .option("--id-prefix <text>", "put this before each id, for files that all count from 1")
    .option("--no-index", "leave the vectors to the first search")
    .option("--no-recover", "do not look for the expressions of rows that have only a key")
    .option(...BUDGET);
  addReadOptions(command).action(async (_location: string, files: string[], flags: ImportFlags) => {
    // A mistyped name should not leave an empty bank behind.
    const { fileError } = await import("../../formats/source.js");
    for (const file of files.filter((name) => name !== "-")) {
      await access(file).catch((error) => {
        throw new ReckonerError("file", withoutPassword(fileError("read", file, error).message));
      });
    }
    async function job(bank: Bank, work: Work): Promise<void> {
      for (const file of files) {
        await importFile(bank, file, flags, work).catch((error) => {
          if (!(error instanceof ReckonerError) || !["format", "file", "limit", "columns"].includes(error.code))
            throw error;
          work.warn(`reckoner: ${error.message}`);
          process.exitCode = 1;
        });
      }
      if (flags.index) await bank.index(work);
      const recovery = flags.recover && (await bank.recover({ ...work, budget: flags.budget }));
      if (recovery && recovery.tried > 0) work.warn(describeRecovery(recovery));
    }
    await withBank(command, job, { create: true });
  });
}

export function addImportCommands(parent: Command): void {
  addImport(parent);

  const recover = bankCommand(parent, "recover", "find the expressions of rows that have only a key", true);
  recover.option(...BUDGET).action((_location: string, { json, budget }: ImportFlags) =>
    withBank(recover, async (bank, work) => {
      const report = await bank.recover({ ...work, budget });
      work.finish();
      await show(json, report, describeRecovery(report));
    }),
  );

  const exporter = bankCommand(parent, "export", "write every row to a file")
    .argument("[file]", "its name gives the format (default: JSON Lines on standard output)")
    .option("--out <file>", "the same as the file argument")
    .addOption(new Option("--format <format>", "the format").choices(FORMATS.filter((name) => name !== "asdiv")));
  exporter.action(
    (_location: string, named: string | undefined, flags: BankFlags & { format?: Format; out?: string }) =>
      withBank(exporter, async (bank) => {
        const file = named ?? flags.out ?? "-";
        const count = await bank.export(file, flags);
        if (file !== "-") await show(flags.json, { file, count }, `Wrote ${counted(count, "row")} to ${file}.`);
      }),
  );
}
