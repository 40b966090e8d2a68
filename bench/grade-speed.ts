// Short responses graded a second on one core, and Math-Verify on the same pairs.
//   npx tsx bench/grade-speed.ts [--python PATH]
// PATH is a Python that has math-verify installed. Times are CPU time.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { grade } from "../src/grade/index.js";
import { randomInteger, seededRandom } from "../src/math/index.js";

interface Pair {
  key: string;
  response: string;
  correct: boolean;
}

const PAIRS = 48_000;
const PAIRS_COMPARED = 600;

/** For a number n, a key and a response that is right for it. */
const KINDS: ((n: number) => [key: string, response: string])[] = [
  (n) => [`${n}`, `${n}`],
  (n) => [`${n}`, `${n} apples`],
  (n) => [`${n}`, `The answer is ${n}.`],
  (n) => [`${n}`, `She has ${n} cards left.`],
  (n) => [`${n}`, `答：一共有${n}个。`],
  (n) => [`${n}`, `$\\boxed{${n}}$`],
  (n) => [`${n}.5`, `${n}.50`],
  (n) => [`${n}.5`, `${n} 1/2`],
  (n) => [`${n}250`, `It costs $${n},250.`],
  (n) => [`${n / 100}`, `${n}%`],
  (n) => [`${n}/8`, `$\\frac{${2 * n}}{16}$`],
  (n) => [`${n * 6}`, `${n} * 6 = ${n * 6}`],
];

function makePairs(count: number, seed: number): Pair[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, index) => {
    const [kind, n, correct] = [KINDS[index % KINDS.length], randomInteger(random, 2, 998), random() < 0.5];
    return { key: kind(n)[0], response: kind(correct ? n : n + 1)[1], correct };
  });
}

function countRight(pairs: Pair[]): number {
  return pairs.filter((pair) => grade(pair).correct === pair.correct).length;
}

function report(name: string, pairs: number, seconds: number, right: number): void {
  console.log(
    `${name.padEnd(12)} ${String(Math.round(pairs / seconds)).padStart(7)} a second  ${right} of ${pairs} verdicts right`,
  );
}

const { python } = parseArgs({ options: { python: { type: "string" } } }).values;
const pairs = makePairs(PAIRS, 1);
countRight(makePairs(PAIRS / 4, 2));
const before = process.cpuUsage();
const right = countRight(pairs);
const { user, system } = process.cpuUsage(before);
report("Reckoner", PAIRS, (user + system) / 1e6, right);

if (python) {
  const script = fileURLToPath(new URL("grade-math-verify.py", import.meta.url));
  const theirs = JSON.parse(
    execFileSync(python, [script], { input: JSON.stringify(pairs.slice(0, PAIRS_COMPARED)), encoding: "utf8" }),
  );
  report("Math-Verify", PAIRS_COMPARED, theirs.seconds, theirs.right);
}
