// Recovery and the audit, on held-out problems with their expressions hidden.
//   npm run bench -- bank-keys [--data DIR] [--split valid|test] [--rows N] [--model DIR]
// With --data the problems are Math23K's, and without it the validation batches of the English corpus.
import { parseArgs } from "node:util";
import { type Bank, openBank } from "../src/bank/index.js";
import { readKey } from "../src/formats/keys.js";
import {
  attempt,
  type Expr,
  equivalent,
  evaluate,
  formatNumber,
  isNegative,
  mapNumbers,
  parseExpression,
  pick,
  randomInteger,
  rational,
  seededRandom,
  shuffled,
} from "../src/math/index.js";
import { loadSolver } from "../src/node/load-solver.js";
import { judgeKey, withOneOperationChanged, workOut } from "../src/solver/key-check.js";
import { englishValidation, math23k, share, type Worked, workedProblems } from "./bank-data.js";

const WRONG_SHARE = 0.05;

const { values: flags } = parseArgs({
  options: {
    data: { type: "string" },
    model: { type: "string" },
    split: { type: "string", default: "valid" },
    rows: { type: "string", default: "Infinity" },
  },
});
const random = seededRandom(6);
const solver = await loadSolver({ model: flags.model, threads: 1 });
const files = flags.data ? math23k(flags.data, flags.split) : englishValidation();
const problems = await workedProblems(files, Number(flags.rows));

function withTypo(key: string): string {
  const at = pick(random, [...key.matchAll(/\d/g)]).index;
  const [before, digit, after] = [key.slice(0, at), key[at], key.slice(at + 1)];
  return pick(random, [
    before + randomInteger(random, 0, 9) + after,
    before + after.slice(0, 1) + digit + after.slice(1),
    before + after,
    before + digit + digit + after,
  ]);
}

/** A typo or a wrong operation, with even chances. */
function wrongKey({ expression, answer }: Worked): string {
  const right = workOut(answer)?.value;
  const worked = workOut(expression);
  const others = (worked ? withOneOperationChanged(worked.expr) : [])
    .flatMap((expr) => attempt(() => evaluate(expr)) ?? [])
    .filter((value) => !isNegative(value) && !right?.equals(value));
  if (others.length > 0 && random() < 0.5) return formatNumber(pick(random, others));
  for (;;) {
    const key = withTypo(right && !answer.endsWith("%") ? formatNumber(right) : answer);
    if (workOut(readKey(key).answer)?.value.equals(right ?? 0) === false) return key;
  }
}

/** A fraction of the text is one number in one spelling and a division in another, so both are tried. */
function sameWorking(a: string, b: string): boolean {
  const split = (expr: Expr): Expr =>
    mapNumbers(expr, (number) => {
      const [top, bottom] = number.text?.match(/^\(?(\d+)\/(\d+)\)?$/)?.slice(1) ?? [];
      if (!bottom) return number;
      const [left, right] = [top, bottom].map((part): Expr => ({ type: "number", value: rational(part) }));
      return { type: "binary", op: "/", left, right };
    });
  const both = (): Expr[] => [a, b].map((text) => parseExpression(text));
  return attempt(() => equivalent(both()[0], both()[1]) || equivalent(split(both()[0]), split(both()[1]))) === true;
}

async function bankOf(answers: string[], recover: boolean): Promise<Bank> {
  const bank = await openBank(":memory:", { solver });
  const rows = problems.map(({ id, text }, at) => ({ id, text, answer: answers[at] }));
  await bank.import(rows, { index: false, recover });
  return bank;
}

const all = { limit: problems.length };
const rightKeys = problems.map(({ answer }) => answer);
const began = process.cpuUsage();
const { rows } = await (await bankOf(rightKeys, true)).list(all);
const milliseconds = process.cpuUsage(began).user / 1000 / rows.length;
console.log(`Recovery, ${milliseconds.toFixed(0)} ms of CPU a row`);
for (const name of ["all", "sure"]) {
  const found = problems.flatMap(({ expression }, at) => {
    const { recovered, expression: guess } = rows[at];
    return recovered && (recovered.sure || name === "all") ? [sameWorking(expression, guess as string)] : [];
  });
  const right = found.filter(Boolean).length;
  console.log(`  ${name}: recovered ${share(found.length, rows.length)}, equivalent ${share(right, found.length)}`);
}
const wrongKeys = problems.map(wrongKey);
const fitted = (await (await bankOf(wrongKeys, true)).list(all)).rows.filter(({ recovered }) => recovered?.sure);
console.log(`  wrong keys recovered as sure: ${share(fitted.length, rows.length)}`);

// The few rows whose published key and expression disagree count as right, which can only lower the figures.
const planted = new Set(shuffled(random, [...problems.keys()]).slice(0, Math.round(WRONG_SHARE * rows.length)));
const bank = await bankOf(
  rightKeys.map((key, at) => (planted.has(at) ? wrongKeys[at] : key)),
  false,
);
const audit = await bank.audit();
const caught = audit.rows.filter(({ id }) => [...planted].some((at) => problems[at].id === id)).length;
console.log(`Audit with ${planted.size} wrong keys: ${audit.confirmed} confirmed, ${audit.unchecked} unchecked`);
console.log(`  found ${share(caught, planted.size)}, flags true ${share(caught, audit.suspect)}`);

// So few wrong keys give a noisy figure. Making each key wrong in turn estimates the same thing from every row.
const falseRate = (audit.suspect - caught) / (rows.length - planted.size);
for (const [at, { id }] of problems.entries()) await bank.update(id, { answer: wrongKeys[at] });
const { suspect } = await bank.audit();
const trueFlags = (WRONG_SHARE * suspect) / rows.length;
const precision = trueFlags / (trueFlags + (1 - WRONG_SHARE) * falseRate || 1);
console.log(
  `  each key wrong in turn: found ${share(suspect, rows.length)}, flags true ${(100 * precision).toFixed(1)}%`,
);
const disputed = problems.filter((problem) => judgeKey(problem).status === "suspect").length;
console.log(`  published keys that disagree with their own expression: ${share(disputed, rows.length)}`);
