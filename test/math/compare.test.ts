import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compare, equivalent, findDifferences, parseExpression } from "../../src/math/index.js";
import { failureOf, parse, productOfSums } from "./helpers.js";

const lines = readFileSync(new URL("fixtures/compare.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");

test.each(lines.map((line) => JSON.parse(line)))("$a against $b", ({ a, b, ...expected }) => {
  expect(compare(a, b)).toMatchObject(expected);
});

test.each([
  ["13*(10+3)+40", "13*(10+3)-40", 2 / 3],
  ["13*10+3-40", "13*(10+3)-40", 1 / 2],
  ["2*3+5*7", "2*5+3*7", 1],
  ["5+5+3", "5+3", 2 / 3],
  ["130/40", "ceil(130/40)", 2 / 3],
  ["0", "5-5", 1],
])("the IoU of %s against %s is %d", (a, b, iou) => {
  expect(compare(a, b).iou).toBe(iou);
});

test.each([
  ["1/(1/12+1/24)", "12*24/(12+24)", []],
  ["13*(10+3)+40", "13*(10+3)-40", ["40 is added; the key subtracts it"]],
  ["40+13*10+13*3", "13*(10+3)-40", ["40 is added; the key subtracts it"]],
  ["360*20", "360/20", ["20 is a factor; the key divides by it"]],
  ["9-(5-2)", "9-2-5", ["2 is added; the key subtracts it"]],
  ["9/(5-2)", "9/(2+5)", ["In 5 - 2, 2 is subtracted; the key adds it"]],
  ["3-7", "7-3", ["3 - 7 is the wrong way round; the key has 7 - 3"]],
  ["20/360*15", "360/20*15", ["20 / 360 is the wrong way round; the key has 360 / 20"]],
  ["360/20", "360/20*15", ["15 is left out; the key multiplies by it"]],
  ["9-5+2", "9-5", ["2 is added; the key leaves it out"]],
  ["9-6", "9-5", ["6 is used where the key has 5"]],
  ["80*25%", "80*(1-25%)", ["25% is used where the key has 1 - 25%"]],
  ["16^0.5+2", "4+2", ["16^0.5 is used where the key has 4"]],
  ["2+3*4", "(2+3)*4", ["The brackets differ from the key's, so the operations are done in another order"]],
  ["-5", "5", ["The result has the opposite sign to the key's"]],
  ["2*3+5*7", "2*5+3*7", ["The key's numbers are used, but combined in another way"]],
  ["floor(130/40)", "ceil(130/40)", ["The result is rounded down; the key rounds it up"]],
  ["130/40", "mod(130, 40)", ["The result is left as it is; the key takes the remainder"]],
  [
    "9+5+2+8",
    "9-5-2",
    ["5 is added; the key subtracts it", "2 is added; the key subtracts it", "8 is used; the key leaves it out"],
  ],
])("says how %s differs from %s", (a, b, differences) => {
  expect(compare(a, b).differences).toEqual(differences);
});

test("a difference has spans in the expression, never in the key", () => {
  expect(findDifferences(parseExpression("40+13*3"), parseExpression("13*3-40"))).toMatchObject([
    { code: "operator", used: "+", expected: "-", numbers: [{ start: 0, end: 2 }] },
  ]);
  const [missing] = findDifferences(parseExpression("360/20"), parseExpression("360/20*15"));
  expect(missing).toMatchObject({ code: "missing-number", op: "*", numbers: [{ text: "15" }] });
  expect(missing.numbers[0].start).toBeUndefined();
});

test("a root is a quantity named by what is under it", () => {
  expect(compare("(9+16)^0.5", "(16+9)^(1/2)")).toMatchObject({ sameTree: true, equivalent: true });
  expect(compare("16^0.5", "64^(1/3)")).toMatchObject({ sameValue: true, equivalent: false });
});

test("a product of 30 sums is too large for a tree, but not for equivalence", () => {
  const product = productOfSums(30);
  expect(failureOf(() => compare(product, product)).message).toContain("4,096 expanded terms");
  expect(equivalent(parse(product), parse(product.split("*").reverse().join("*")))).toBe(true);
  expect(equivalent(parse(product), parse(product.replace("(2+3)", "(1+4)")))).toBe(false);
});
