import type { Command } from "commander";
import { plainText, printJson, printLine } from "./output.js";

function yesOrNo(fact: boolean): string {
  return fact ? "yes" : "no";
}

export function addCompareCommand(program: Command): void {
  program
    .command("compare")
    .description("compare an expression with a key: by value, by tree and as functions")
    .argument("<expression>", "the expression; put -- before one that starts with a minus sign")
    .argument("<key>", "what to compare it with")
    .option("--json", "print one JSON object")
    .action(async (expression: string, key: string, { json }: { json?: boolean }) => {
      const comparison = (await import("../math/compare.js")).compare(expression, key);
      if (json) return printJson(comparison);
      const lines = [
        `Same value  ${yesOrNo(comparison.sameValue)}`,
        `Same tree   ${yesOrNo(comparison.sameTree)}`,
        `Equivalent  ${yesOrNo(comparison.equivalent)}`,
        `Path IoU    ${comparison.iou.toFixed(2)}`,
        ...comparison.differences.map((difference) => `- ${difference}`),
      ];
      await printLine(plainText(lines.join("\n")));
    });
}
