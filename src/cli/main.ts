#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { messageOf } from "../math/errors.js";
import { packagePath } from "../node/package-root.js";
import { addBankCommand } from "./bank.js";
import { addCompareCommand } from "./compare.js";
import { addDataCommand } from "./data.js";
import { addEvalCommand } from "./eval.js";
import { addGenerateCommand } from "./generate.js";
import { addGradeCommand } from "./grade.js";
import { addHintCommand } from "./hint.js";
import { addMcpCommand } from "./mcp.js";
import { quitWriting, warn } from "./output.js";
import { addScoreCommand } from "./score.js";
import { addServeCommand } from "./serve.js";
import { addSolveCommand } from "./solve.js";
import { addTrainCommand } from "./train.js";

const FAILED = 1;
const WRONG_CALL = 2;

process.stdout.on("error", quitWriting);

const { version, description } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const program = new Command("reckoner").description(description).version(version).exitOverride();
addSolveCommand(program);
addCompareCommand(program);
addGradeCommand(program);
addHintCommand(program);
addBankCommand(program);
addGenerateCommand(program);
addTrainCommand(program);
addEvalCommand(program);
addScoreCommand(program);
addDataCommand(program);
addServeCommand(program);
addMcpCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  } else {
    warn(`reckoner: ${process.env.RECKONER_DEBUG && error instanceof Error ? error.stack : messageOf(error)}`);
    process.exitCode = FAILED;
  }
}
