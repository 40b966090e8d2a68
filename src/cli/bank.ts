import type { Command } from "commander";
import { withoutPassword } from "../bank/location.js";
import { addAuditCommands } from "./bank/audit.js";
import { addImportCommands } from "./bank/import.js";
import { addRowCommands } from "./bank/rows.js";
import { addSearchCommands } from "./bank/search.js";

export function addBankCommand(program: Command): void {
  const bank = program.command("bank").description("keep a bank of questions: import, search, audit and print them");
  // Messages about a wrong call quote its arguments.
  bank.configureOutput({ outputError: (message, write) => write(withoutPassword(message)) });
  addImportCommands(bank);
  addSearchCommands(bank);
  addAuditCommands(bank);
  addRowCommands(bank);
}
