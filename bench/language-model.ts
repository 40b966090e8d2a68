// Time and accuracy on 100 SVAMP problems, beside a language model behind an OpenAI-compatible server on this machine.
//   llama-server -m MODEL.gguf --port 8099 &
//   npm run bench -- language-model --data DIR --url http://127.0.0.1:8099/v1 --name NAME [--count 100]
import { parseArgs } from "node:util";
import { keyOf } from "../src/learn/examples.js";
import { readSource } from "../src/learn/sources.js";
import { answersMatch, rational } from "../src/math/index.js";
import { builtLibrary, milliseconds } from "./measure.js";

const { values: flags } = parseArgs({
  options: {
    data: { type: "string" },
    url: { type: "string" },
    name: { type: "string" },
    count: { type: "string", default: "100" },
  },
});
if (!flags.url || !flags.name) throw new Error("Give the server as --url, and its model as --name.");
const source = { file: "svamp/SVAMP.json.gz", sample: Number(flags.count), weight: 1 };
const problems = await readSource(source, { language: "en", data: flags.data, leaveOut() {} }, 0);

/** Returns the mean milliseconds of a problem. */
async function measure(name: string, answer: (text: string) => Promise<string | null | undefined>): Promise<number> {
  await answer("Tom has 12 pens and gives away 5. How many are left?");
  let right = 0;
  const total = await milliseconds(async () => {
    for (const problem of problems) {
      const [given, key] = [await answer(problem.text), keyOf(problem)];
      if (given && key && answersMatch(rational(given), key)) right++;
    }
  });
  console.log(`${name}: ${right} of ${problems.length} right, ${(total / problems.length).toFixed(1)} ms a problem`);
  return total / problems.length;
}

/** Greedy, with its working. The answer is the last number that it writes. */
async function ask(text: string): Promise<string | undefined> {
  const content = `${text}\nWork it out briefly, and end with "Answer:" and the number.`;
  const response = await fetch(`${flags.url}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ model: flags.name, temperature: 0, max_tokens: 320, messages: [{ role: "user", content }] }),
  });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const reply: string = (await response.json()).choices[0].message.content;
  return reply
    .replace(/(?<=\d),(?=\d{3})/g, "")
    .match(/\d+(\.\d+)?/g)
    ?.at(-1);
}

const solver = await (await builtLibrary()).loadSolver({ minConfidence: 0 });
const ours = await measure("Reckoner", async (text) => (await solver.solve(text)).exact);
await solver.close();
const theirs = await measure(flags.name, ask);
console.log(`Reckoner's speed: ${(theirs / ours).toFixed(0)} times the language model's`);
