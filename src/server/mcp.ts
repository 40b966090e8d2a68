// The same tools for AI agents. One client asks one thing at a time, so they run on this thread.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { z } from "zod";
import type { FallbackOptions } from "../solver/fallback/index.js";
import { failureOf } from "./errors.js";
import { solverOf } from "./fallback.js";
import * as requests from "./requests.js";
import * as results from "./results.js";
import { openTools, type ToolOptions } from "./tools.js";
import { VERSION } from "./version.js";

const DESCRIPTIONS = {
  solve:
    "Solve one arithmetic word problem in English or Chinese, with exact arithmetic, steps and a confidence. " +
    "It may decline (abstained: true); the alternatives are then guesses and not answers. " +
    "It does not do algebra, proofs or problems that need a picture.",
  compare:
    "Compare two arithmetic expressions exactly: same value, same canonical tree, equivalent, and how they differ.",
  grade: "Mark a pupil's answer or working against a key: correct or not, partial credit, each slip and feedback.",
  hint: "Give a pupil the next nudge towards the key's method, without giving the answer away.",
  search: "Find solved problems in the question bank with the same maths as a text, a row or an expression.",
};

/** Serves until standard input ends. The bank is only ever read. */
export async function serveMcp(options: ToolOptions, fallback: FallbackOptions): Promise<void> {
  const tools = await openTools({ ...options, readOnly: true });
  const server = new McpServer({ name: "reckoner", version: VERSION });
  const calls = new Set<Promise<unknown>>();

  function offer<Input extends z.ZodObject>(
    name: keyof typeof DESCRIPTIONS,
    input: Input,
    outputSchema: z.ZodObject,
    run: (input: z.output<Input>) => Promise<object>,
  ): void {
    const annotations = { readOnlyHint: true, openWorldHint: name === "solve" && fallback.fallbackUrl !== undefined };
    const inputSchema: z.ZodObject = input;
    server.registerTool(name, { description: DESCRIPTIONS[name], inputSchema, outputSchema, annotations }, (given) => {
      const call = run(given as z.output<Input>).then(
        (result): CallToolResult => {
          const text = JSON.stringify(result);
          // Parsed again, so that a value too large for a float is null in both forms.
          return { content: [{ type: "text", text }], structuredContent: JSON.parse(text) };
        },
        (error): CallToolResult => ({ isError: true, content: [{ type: "text", text: failureOf(error).error }] }),
      );
      calls.add(call);
      return call.finally(() => calls.delete(call));
    });
  }

  const solver = solverOf(tools, fallback);
  const solveInput = requests.solveRequest.pick({ text: true, minConfidence: true });
  offer("solve", solveInput, results.solution, ({ text, minConfidence }) => solver.solve(text, { minConfidence }));
  offer("compare", requests.compareRequest, results.comparison, tools.compare);
  offer("grade", requests.gradeRequest, results.grade, tools.grade);
  offer("hint", requests.hintRequest, results.hint, tools.hint);
  offer("search", requests.searchRequest, results.hits, tools.search);

  const ended = new Promise((resolve) => process.stdin.once("end", resolve));
  await server.connect(new StdioServerTransport());
  await ended;
  // The last lines of a pipe may not have reached their tools yet.
  await new Promise(setImmediate);
  await Promise.all(calls);
  await tools.close();
}
