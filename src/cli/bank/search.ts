import { type Command, Option } from "commander";
import type { SearchHit, SearchOptions, SearchQuery } from "../../bank/types.js";
import { wholeNumber } from "../arguments.js";
import { printJson, warn } from "../output.js";
import { type BankFlags, bankCommand, counted, oneLine, show, withBank } from "./common.js";

interface QueryFlags extends BankFlags {
  id?: string;
  expression?: string;
}

interface WorksheetFlags extends QueryFlags {
  count?: number;
  title?: string;
  out?: string;
}

function queryCommand(parent: Command, name: string, description: string): Command {
  return bankCommand(parent, name, description, true)
    .argument("[text]", "a problem, in English or Chinese")
    .option("--id <id>", "start from this row of the bank")
    .option("--expression <expression>", 'the maths wanted, such as "12 / 4 * 7" or "a / b * c"');
}

function queryOf(command: Command, text: string | undefined, { id, expression }: QueryFlags): SearchQuery {
  if ((text ?? id ?? expression) === undefined) command.error("error: give a problem in quotes, --id or --expression");
  return { text, id, expression };
}

function describeHit({ id, text, expression, answer, exact, score, sameStructure, recovered }: SearchHit): string {
  const key = String(answer).length > 12 ? exact : answer;
  const working = [expression, key].filter((part) => part !== null).join(" = ") || "no numeric key";
  const notes = [`score ${score.toFixed(2)}`, sameStructure && "same structure", recovered && "expression recovered"];
  return `${id}: ${oneLine(text)}\n  ${working}  (${notes.filter(Boolean).join(", ")})`;
}

export function addSearchCommands(parent: Command): void {
  const search = queryCommand(parent, "search", "find problems with the same maths, or the same story")
    .addOption(new Option("--by <what>", "what must be alike").choices(["maths", "story"]).default("maths"))
    .option("--limit <n>", "how many to list (default: 10)", wholeNumber(1));
  search.action((_location: string, text: string | undefined, flags: QueryFlags & SearchOptions) => {
    const query = queryOf(search, text, flags);
    return withBank(search, async (bank, work) => {
      const hits = await bank.search(query, { ...work, by: flags.by, limit: flags.limit });
      work.finish();
      if (hits.length === 0) warn("The bank has nothing like it.");
      for (const hit of hits) await show(flags.json, hit, describeHit(hit));
    });
  });

  const worksheet = queryCommand(parent, "worksheet", "make a page to print of problems like a given one")
    .option("--count <n>", "how many problems (default: 10)", wholeNumber(1))
    .option("--title <text>", "the page's heading")
    .option("--out <file>", "the HTML file to write (default: standard output)");
  worksheet.action((_location: string, text: string | undefined, flags: WorksheetFlags) => {
    const query = queryOf(worksheet, text, flags);
    const { count = 10, title, out = "-", json } = flags;
    return withBank(worksheet, async (bank, work) => {
      await (await import("../../bank/bank.js")).checkNotBank(bank.location, out);
      const { html, problems } = await bank.worksheet(query, { ...work, count, title });
      work.finish();
      if (problems.length === 0) throw new Error("The bank has no problem like it with a sound key.");
      const others = problems.filter(({ sameStructure }) => !sameStructure).length;
      if (problems.length < count) warn(`The bank has only ${counted(problems.length, "problem")} to offer.`);
      if (others > 0) warn(`${others} of the ${problems.length} are near it, but have another structure.`);
      if (json && out === "-") return printJson({ html, problems });
      await (await import("../../formats/sink.js")).writeChunks(out, [html]);
      if (out !== "-")
        await show(json, { file: out, problems }, `Wrote ${counted(problems.length, "problem")} to ${out}.`);
    });
  });
}
