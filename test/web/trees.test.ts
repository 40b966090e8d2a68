import { expect, test } from "vitest";
import { parseExpression, stepsOf, toMTree, treeToJson } from "../../src/math/index.js";
import { percent, showExact } from "../../src/web/notation.js";
import { drawCanonical, drawExpression, markDifferences, nodesOf, parsePrinted } from "../../src/web/trees.js";

const draw = (printed) => drawExpression(parsePrinted(printed));
const labels = (nodes) => nodes.map(({ label }) => label).join(" ");

test.each([
  ["360 / 20 * 15", "× ÷ 360 20 15"],
  ["80 * 3/4", "× 80 3/4"],
  ["6 / (1/2) + 1 1/2", "+ ÷ 6 1/2 1 1/2"],
  ["80 * (1 - 25%)", "× 80 − 1 25%"],
  ["-3 + 5", "+ −3 5"],
  ["ceil(50 / 8)", "⌈ ⌉ ÷ 50 8"],
])("%s is drawn with an operation for each step", (printed, drawn) => {
  const nodes = nodesOf(draw(printed));
  expect(labels(nodes)).toBe(drawn);
  const steps = nodes.flatMap(({ step }) => step ?? []).sort();
  expect(steps).toEqual([...stepsOf(parsePrinted(printed)).keys()]);
});

test("a canonical leaf shows its form", () => {
  const tree = drawCanonical(treeToJson(toMTree(parseExpression("360 / 20 - 7"))));
  const leaves = nodesOf(tree).filter(({ children }) => children.length === 0);
  expect(leaves.map(({ label }) => label).sort()).toEqual(["1/20", "360", "−7"]);
});

test.each([
  ["(360 - 20) * 15", "−"],
  ["360 / 20 * 51", "51"],
  ["20 / 360 * 15", "÷"],
  ["15 * (360 / 20)", ""],
])("%s is marked where it leaves the key", (pupil, marked) => {
  const nodes = nodesOf(markDifferences(draw(pupil), draw("360 / 20 * 15")));
  expect(labels(nodes.filter(({ differs }) => differs))).toBe(marked);
});

test("numbers are shown exactly, and a confidence is never rounded to certainty", () => {
  expect(showExact("45/2")).toEqual({ text: "22.5" });
  expect(showExact("-10/3")).toEqual({ text: "−10/3", about: "−3.33333" });
  expect(showExact(`${10n ** 400n}/3`)).toEqual({ text: `${10n ** 400n}/3` });
  expect(showExact(`${10n ** 400n}/${3n ** 838n}`).about).toBe("1.48727");
  expect(showExact("123456789012345678901234567890").text).toBe("123456789012345678901234567890");
  expect([0, 0.002, 0.75, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "75%", "99%", "100%"]);
});
