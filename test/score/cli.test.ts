import { readFileSync } from "node:fs";
import { join } from "node:path";
import { XMLValidator } from "fast-xml-parser";
import { expect, it } from "vitest";
import { reckoner } from "../support/cli.js";
import { fileMaker } from "./helpers.js";

const { folder, save } = fileMaker();
const keys = save("keys.jsonl", [
  { id: "a", text: "Add 3 and 4.", expression: "3+4", answer: "7" },
  { id: "b", text: "Take 4 from 9.", expression: "9-4", answer: "5" },
  { id: "c", text: "Share 8 among 2.", expression: "8/2", answer: "4" },
]);

it("scores a table of prefix predictions, and goes on past a bad one", async () => {
  const file = save("theirs.csv", "pred,target,numbers\n+ N1 N0,+ N0 N1,3 4\n* N0,- N0 N1,9 4\n* N0 N1,+ N0 N1,2 2\n");
  const { status, stdout, stderr } = await reckoner(["score", file]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Answer accuracy +66\.7% ± 27\.2 +2 of 3 problems/);
  expect(stdout).toMatch(/MTree accuracy +33\.3%.*Expression accuracy +0\.0%/s);
  expect(stdout).toContain("line 4: * N0 N1; the key has + N0 N1");
  expect(stderr).toMatch(/line 3: Expected a number/);
});

it("reads a key with points for thousands by its working", async () => {
  const file = save("german.csv", "prediction;expression;answer\n25*125;125*25;3.125\n25/8;25/8;3.125\n9/2;9/2;4,5\n");
  expect((await reckoner(["score", file, "--json"])).rows()).toMatchObject([{ count: 3, right: 3 }]);
});

it("takes the columns that it is told", async () => {
  const file = save("named.csv", "Modell;Soll;answer\n3+4;4+3;9\n");
  const columns = [
    "--column",
    "prediction=Modell",
    "--column",
    "expression=Soll",
    "--column",
    "predictedAnswer=answer",
  ];
  const { rows } = await reckoner(["score", file, "--json", ...columns]);
  expect(rows()).toMatchObject([{ count: 1, right: 0, trees: { mtreeAccuracy: 1 } }]);
});

it("matches predictions to keys by id, and counts a missing one as wrong", async () => {
  const input = '{"id":"b","expression":"N1 - N0"}\n{"id":"a","answer":7}\n{"id":"z","answer":1}\n';
  const { rows, stderr } = await reckoner(["score", "-", "--keys", keys, "--json"], { input });
  expect(rows()).toMatchObject([{ count: 3, right: 2, failed: 1, trees: { mtreeAccuracy: 1 / 3 } }]);
  expect(stderr).toContain('match no problem: 1, such as "z"');
});

it("matches bare lines by order, only when the counts agree", async () => {
  const args = ["score", "-", "--keys", keys, "--json"];
  expect((await reckoner(args, { input: "+ N0 N1\n9 - 4\n* N0 N1\n" })).rows()).toMatchObject([{ right: 2 }]);
  expect(await reckoner(args, { input: "7\n" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/by order/),
  });
});

it("writes a page and a plot in which users' text stays text", async () => {
  const text = '<script>alert("3 and 4")</script>\x1b[2J';
  const file = save("a&b.jsonl", [
    { id: `<img src=x>${text}`, text, prediction: "2*2", expression: "2+2", confidence: 0.9 },
    { id: 2, prediction: "13*(10+3)+40", expression: "13*(10+3)-40", confidence: 0.4 },
    { id: 3, prediction: "<b>", expression: "1+2", confidence: 0.1 },
  ]);
  const [html, plot] = [join(folder, "report.html"), join(folder, "plot.svg")];
  const { stdout } = await reckoner(["score", file, "--html", html, "--plot", plot]);
  expect(stdout).not.toContain("\x1b");
  const [page, picture] = [readFileSync(html, "utf8"), readFileSync(plot, "utf8")];
  expect(page).toContain("&lt;script&gt;alert(");
  expect(page).not.toMatch(/<script|<img|<code><b>|href=/);
  const second = page.split("<article>")[2];
  expect(Array.from(second.matchAll(/class="differs">([^<]*)/g), ([, leaf]) => leaf)).toEqual(["40", "−40"]);
  expect(XMLValidator.validate(picture)).toBe(true);
  expect(picture).toContain("a&amp;b.jsonl (33.3% of all)");
});

it("names the cause when there is nothing to score", async () => {
  expect(await reckoner(["score", keys])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining('no "prediction" or "predictedAnswer" field. Its fields are id, text'),
  });
  const keyless = await reckoner(["score", "-"], { input: '{"prediction":"1+2"}\n' });
  expect(keyless).toMatchObject({ status: 1, stderr: expect.stringContaining("no problem with a key") });
});

it("never writes over its data", async () => {
  const before = readFileSync(keys, "utf8");
  expect((await reckoner(["eval", keys, "--predictions", join(folder, ".", "keys.jsonl")])).status).toBe(2);
  expect(readFileSync(keys, "utf8")).toBe(before);
});

it("evaluates the shipped models", async () => {
  const file = save("easy.jsonl", [
    { text: "Tom has 12 pens and gives away 5. How many are left?", expression: "12-5" },
  ]);
  const { rows } = await reckoner(["eval", file, "--json", "--threads", "1"]);
  expect(rows()).toMatchObject([{ source: file, count: 1, accuracy: 1, trees: { mtreeAccuracy: 1 } }]);
});
