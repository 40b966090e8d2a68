import { type Command, Option } from "commander";
import { FORMATS, type ReadOptions } from "../formats/types.js";
import { namedColumns } from "./arguments.js";
import { warn } from "./output.js";

export interface ReadFlags extends Omit<ReadOptions, "columns" | "onWarning"> {
  column?: Record<string, string>;
}

/** For the rare file whose layout cannot be found from the file itself. */
export function addReadOptions(command: Command): Command {
  return command
    .addOption(new Option("--format <format>", "the file's format (default: found from the file)").choices(FORMATS))
    .option("--column <field=name>", "the column that holds a field; may be repeated", namedColumns("text=Aufgabe"))
    .option("--sheet <name>", "the one sheet of a workbook to read")
    .option("--encoding <label>", "the file's encoding, such as gbk (default: found from its bytes)")
    .option("--delimiter <character>", "a CSV file's separator (default: found from its header)")
    .addOption(new Option("--decimal <mark>", "the decimal mark of keys such as 1,250").choices([".", ","]));
}

export function readOptions({ format, column, sheet, encoding, delimiter, decimal }: ReadFlags): ReadOptions {
  return { format, columns: column, sheet, encoding, delimiter, decimal, onWarning: warn };
}
