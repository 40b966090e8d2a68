import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { checkFiles } from "../../src/learn/data/check.js";
import { fileMaker } from "../score/helpers.js";
import { reckoner } from "../support/cli.js";

const { folder, save } = fileMaker();
const pens = (a: number, b: number) => `Ann has ${a} pens and gets ${b}. How many now?`;
const cups = (a: number, b: number) => `Bo has ${a} cups and loses ${b}. How many are left?`;

const model = join(folder, "model");
mkdirSync(model);
save("seen.jsonl", [{ text: pens(1, 2) }, { text: cups(5, 1) }, { text: "Share 6 figs among 2. How many each?" }]);
save("held.jsonl", [{ text: cups(7, 2) }]);
const data = {
  train: [{ file: "seen.jsonl", slice: [0, 0.67] }, { generate: 10 }],
  validation: [{ file: "seen.jsonl", slice: [0.67, 1] }],
  exclude: ["held.jsonl"],
};
save("model/model.json", [
  {
    format: 1,
    language: "en",
    network: { encoder: { layers: 1, width: 4, heads: 1, feedForward: 4 }, solver: { constants: ["1"] } },
    calibration: { candidate: {}, none: {}, threshold: 0.5 },
    training: { recipe: { language: "en", encoder: { pretrained: "any" }, data } },
    sha256: { tokenizer: "", weights: "" },
  },
]);

const train = save("train.jsonl", [
  { id: "fine", text: pens(3, 4), expression: "3+4", answer: 7 },
  { id: "slip", text: pens(5, 4), expression: "5+4", answer: 8 },
  { id: "week", text: "How many days are in 3 weeks?", expression: "3*7", answer: 21 },
  { id: "bare", text: cups(9, 4), answer: 5 },
  { id: "word", text: "Share 9 figs among 3. How many each?", answer: "three each, or so; 4" },
  { id: "none" },
]);
const test = save("test.jsonl", [{ id: "t", text: pens(20, 30), expression: "20+30" }]);

it("puts each row in one count, and finds twins both ways", async () => {
  const [first, second] = await checkFiles([train, test], { model, data: folder });
  expect(first).toMatchObject({
    ...{ rows: 6, usable: 1, wrongKeys: 1, noExpression: 1, noNumericKey: 1, unreadable: 1 },
    unconvertible: { ungrounded: 1 },
    twinsWithin: 1,
    twinsAcross: [{ file: test, count: 2 }],
  });
  expect(first.findings[0]).toEqual({
    id: "slip",
    code: "wrong-key",
    reason: "its expression gives 9, and its key is 8",
  });
  expect(second.findings).toContainEqual({ id: "t", code: "twin", reason: `it is a twin of fine in ${train}` });
});

it("finds what the model saw, less the twins that its recipe held out", async () => {
  const [{ models }] = await checkFiles([train], { model, data: folder });
  expect(models).toMatchObject([{ training: 2, validation: 1, unchecked: [{ source: "generated" }] }]);
});

it("converts by a recipe's constants, and says which sources it could not check", async () => {
  const { status, stdout } = await reckoner(["data", "check", train, "--model", model, "--recipe", "tiny"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Usable for training +2\n/);
  expect(stdout).toMatch(/0 {2}or more.*\n +Not checked, as it needs --data DIR: held\.jsonl, seen\.jsonl/);
});
