import type { Command } from "commander";
import { asWrongCall, type ServiceFlags, splitFlags } from "./serve.js";
import { addFallbackOptions, addSolverOptions } from "./solve.js";

export function addMcpCommand(program: Command): void {
  const command = program
    .command("mcp")
    .description("offer solve, grade, hint, compare and search to an AI agent, over standard input and output")
    .option("--json", "changes nothing: the protocol is JSON already");
  addFallbackOptions(addSolverOptions(command)).action(async (flags: ServiceFlags) => {
    const { tools, fallback } = splitFlags(flags);
    const { serveMcp } = await import("../server/mcp.js");
    await serveMcp(tools, fallback).catch((error) => asWrongCall(command, error));
  });
}
