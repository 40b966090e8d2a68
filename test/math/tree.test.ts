import { describe, expect, test } from "vitest";
import {
  branchNumber,
  evaluate,
  exactString,
  finishedTreeKey,
  isLeaf,
  printExpression,
  rational,
  shorten,
  shortenExpression,
  toFinishedTree,
  toMTree,
  toRefMTree,
  treeKey,
  treeToExpr,
  treeToJson,
} from "../../src/math/index.js";
import { failureOf, keyOf, parse, productOfSums, treeOf } from "./helpers.js";

const draw = (tree) =>
  isLeaf(tree)
    ? tree.form.replace("n", tree.symbol ?? exactString(tree.value))
    : `${tree.op}(${tree.children.map(draw).join(" ")})`;

describe("the canonical tree", () => {
  test.each([
    ["a", "+(a)"],
    ["b-a", "+(b -a)"],
    ["a+a+a", "+(a a a)"],
    ["a-a", "+()"],
    ["a/a", "+(1)"],
    ["1*a+0", "+(a)"],
    ["one*a+zero", "+(*(a one) zero)"],
    ["1-1/a", "+(1 -1/a)"],
    ["a*(b-c)", "+(*(a b) *-(a c))"],
    ["a^2/b", "+(*(a a 1/b))"],
    ["1/(a+b)", "+(+/(a b))"],
    ["1/(b-a)", "+(*-(+/(a -b)))"],
    ["a/(1-p)", "+(*(a +/(1 -p)))"],
    ["a/(b-c-d)", "+(*-(a +/(c d -b)))"],
    ["1/(1/a+1/b)", "+(+/(1/a 1/b))"],
    ["a/(b+b*c)", "+(*(a 1/b +/(1 c)))"],
  ])("of %s is %s", (text, drawn) => {
    expect(draw(treeOf(text))).toBe(drawn);
  });

  test.each([
    ["a/(b*(c+d))", "a/b/(c+d)"],
    ["a/(b-c)", "-a/(c-b)"],
    ["a/(b+c)/(d-e)", "a/((c+b)*(d-e))"],
    ["a/((b+c)/(d+e))", "a*(d+e)/(b+c)"],
    ["(a+b)^-2", "1/(a+b)/(b+a)"],
    ["80*25%", "0.25*80"],
  ])("joins %s and %s", (a, b) => {
    expect(keyOf(a)).toBe(keyOf(b));
  });

  test.each([
    ["a*b+c*d", "a*c+b*d"],
    ["a", "360"],
    ["a+a", "2*a"],
  ])("tells %s from %s", (a, b) => {
    expect(keyOf(a)).not.toBe(keyOf(b));
  });

  test.each([
    ["zero/zero", "division-by-zero"],
    ["0*(1/(b-20))", "division-by-zero"],
    ["4^0.5", "no-tree"],
    ["ceil(a/b)", "no-tree"],
    [productOfSums(13), "limit"],
    [productOfSums(30), "limit"],
    ["(1+1)^13", "limit"],
    ["2^5000", "limit"],
    [`${productOfSums(12)}${"*7/7".repeat(400)}`, "limit"],
  ])("refuses %s", (text, code) => {
    expect(failureOf(() => treeOf(text)).code).toBe(code);
  });

  test("keeps a finishing step outside", () => {
    const key = (text) => finishedTreeKey(toFinishedTree(parse(text)));
    expect(key("ceil((a+b)/c)")).toBe(key("ceil(b/c+a/c)"));
    expect(key("round(a/d)")).toBe(key("round(a/d, 0)"));
    expect(new Set(["a/b", "ceil(a/b)", "floor(a/b)", "mod(a, b)", "mod(b, a)"].map(key)).size).toBe(5);
  });

  test("reads a tree that is not canonical", () => {
    const leaf = (form, value) => ({ form, value: rational(value) });
    const inner = [leaf("-1/n", 2), { op: "+", children: [leaf("n", 3), leaf("-n", 7)] }, leaf("-1/n", 5)];
    const tree = {
      op: "+/",
      children: [
        { op: "*-", children: inner },
        { op: "*", children: [] },
      ],
    };
    expect(exactString(evaluate(treeToExpr(tree)))).toBe("5/7");
  });

  test("has a plain JSON form", () => {
    expect(treeToJson(treeOf("a-25%"))).toEqual({
      op: "+",
      children: [
        { form: "n", value: 360, exact: "360", text: "360", symbol: "a" },
        { form: "-n", value: 0.25, exact: "1/4", text: "25%" },
      ],
    });
  });

  test("is measured and refined", () => {
    const tree = treeOf("13*(10+3)-40");
    expect(branchNumber(tree)).toBe(3);
    expect(draw(toRefMTree(treeOf("a/b-c-1/d")))).toBe("+(*(a +/(b)) *-(c) *-(+/(d)))");
  });
});

describe("the short form", () => {
  test.each([
    ["c*a/b", "360 / 20 * 15"],
    ["7*6/21", "7 * 6 / 21"],
    ["a-a*p-a*q+a*p*q", "360 * (1 - 0.2) * (1 - 0.25)"],
    ["a/e+b/e", "(360 + 20) / 4"],
    ["a*c+a*d-b*c-b*d", "(360 - 20) * (15 + 7)"],
    ["a/(1-20%)", "360 / (1 - 20%)"],
    ["a/(1-p)/(1-q)", "360 / (1 - 0.2) / (1 - 0.25)"],
    ["(a/(1-p)-b)/(1-q)", "(360 / (1 - 0.2) - 20) / (1 - 0.25)"],
    ["b*b*π-π*c*c", "π * (20^2 - 15^2)"],
    ["(b+c)*(c+b)", "(20 + 15)^2"],
    ["-b+a", "360 - 20"],
    ["a/(d-1)", "360 / (7 - 1)"],
    ["a/(1+d)", "360 / (7 + 1)"],
    ["e*(c-b)", "4 * (15 - 20)"],
    ["c-b", "15 - 20"],
    ["-b-c", "-20 - 15"],
    ["a+a+a", "360 + 360 + 360"],
    ["(1+1)/(1/b+1/c)", "(1 + 1) / (1 / 20 + 1 / 15)"],
    ["a-a", "0"],
    ["ceil(a/d+b/d)", "ceil((360 + 20) / 7)"],
  ])("of %s is %s", (text, short) => {
    expect(printExpression(shortenExpression(parse(text)))).toBe(short);
  });

  test("ends on a division when asked", () => {
    expect(printExpression(shorten(treeOf("a/b*c/d"), { asQuotient: true }))).toBe("360 * 15 / (20 * 7)");
  });

  test("of the largest tree allowed is still that tree", () => {
    const tree = treeOf(productOfSums(12));
    expect(treeKey(toMTree(shorten(tree)))).toBe(treeKey(tree));
  }, 60_000);
});
