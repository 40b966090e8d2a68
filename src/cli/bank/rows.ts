import { type Command, InvalidArgumentError } from "commander";
import { noSuchRow } from "../../bank/context.js";
import type { BankRow, ListOptions, RowChanges } from "../../bank/types.js";
import { wholeNumber } from "../arguments.js";
import { warn } from "../output.js";
import { type BankFlags, bankCommand, counted, oneLine, show, withBank } from "./common.js";

/** An empty value clears the field. */
function amount(text: string): number | "" {
  if (text === "") return text;
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text)) throw new InvalidArgumentError("Give a number of at least 0.");
  return Number(text);
}

function describeRow({
  id,
  text,
  choices = [],
  expression,
  answer,
  unit,
  reason,
  recovered,
  corrected,
}: BankRow): string {
  const key = answer === undefined ? reason : [answer, unit].filter(Boolean).join(" ");
  const notes = [recovered && (recovered.sure ? "recovered" : "recovered, doubtful"), corrected && "corrected"];
  return [
    `${id}: ${oneLine(text)}`,
    ...choices.map((choice, at) => `${String.fromCharCode(65 + at)}. ${oneLine(choice)}`),
    [expression, key].filter(Boolean).join(answer === undefined ? "  " : " = ") +
      notes.map((note) => (note ? `  (${note})` : "")).join(""),
  ].join("\n  ");
}

export function addRowCommands(parent: Command): void {
  const list = bankCommand(parent, "list", "list rows in the order that they came in")
    .option("--contains <text>", "only rows whose text holds this")
    .option("--limit <n>", "how many to list (default: 100)", wholeNumber(1))
    .option("--offset <n>", "how many to pass over first", wholeNumber(0));
  list.action((_location: string, flags: BankFlags & ListOptions) =>
    withBank(list, async (bank) => {
      const { rows, total } = await bank.list(flags);
      for (const row of rows) await show(flags.json, row, describeRow(row));
      if (rows.length < total) warn(`Listed ${rows.length} of ${counted(total, "row")}. See --limit and --offset.`);
    }),
  );

  const get = bankCommand(parent, "get", "show one row").argument("<id>", "the row's id");
  get.action((_location: string, id: string, { json }: BankFlags) =>
    withBank(get, async (bank) => {
      const row = await bank.get(id);
      if (!row) throw noSuchRow(id);
      await show(json, row, describeRow(row));
    }),
  );

  const update = bankCommand(parent, "update", "correct a row; an empty value clears a field")
    .argument("<id>", "the row's id")
    .option("--text <text>", "the problem")
    .option("--answer <key>", "the key: a number, or the letter of the right option")
    .option("--expression <expression>", "the working")
    .option("--unit <unit>", "the key's unit")
    .option("--tolerance <amount>", "how far a response may be from the key", amount);
  update.action((_location: string, id: string, { json, ...given }: BankFlags & RowChanges) =>
    withBank(update, async (bank) => {
      const changes = Object.entries(given).map(([name, value]) => [
        name,
        value === "" && name !== "text" ? null : value,
      ]);
      const row = await bank.update(id, Object.fromEntries(changes));
      await show(json, row, describeRow(row));
      const check = (await import("../../solver/key-check.js")).judgeKey(row);
      if (check.status === "suspect") warn(`${check.reason} Change or clear it with --expression.`);
    }),
  );

  const remove = bankCommand(parent, "remove", "take rows out of a bank").argument("<ids...>", "their ids");
  remove.action((_location: string, ids: string[], { json }: BankFlags) =>
    withBank(remove, async (bank) => {
      for (const id of ids) if (!(await bank.get(id))) throw noSuchRow(id);
      const removed = await bank.remove(ids);
      await show(json, { removed }, `Removed ${counted(removed, "row")}.`);
    }),
  );
}
