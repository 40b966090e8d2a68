import { describe, expect, it } from "vitest";
import { calibrationOf } from "../../src/learn/score/confidence.js";
import { judge } from "../../src/learn/score/judge.js";

const mark = (prediction: string, expression: string, more = {}) =>
  judge({ source: "", id: "", prediction, expression, ...more });

describe("the paper's metrics", () => {
  it.each([
    ["13*(10+3)+40", 2 / 3],
    ["13*10+3-40", 1 / 2],
  ])("gives %s an IoU of %f", (prediction, iou) => {
    expect(mark(prediction, "13*(10+3)-40")).toMatchObject({ right: false, trees: { iou, sameTree: false } });
  });

  it("takes a distributed product as the same tree, written another way", () => {
    expect(mark("13*10+13*3-40", "13*(10+3)-40")).toMatchObject({
      right: true,
      trees: { sameTree: true, sameRefTree: true, sameExpression: false, iou: 1, branches: 3, operators: 3 },
    });
    expect(mark("(13 * [10+3.0]) - 40", "x=13*(10+3)-40").trees?.sameExpression).toBe(true);
  });

  it("never lets IoU decide", () => {
    expect(mark("2*5+3*7", "2*3+5*7").trees).toMatchObject({ iou: 1, sameTree: false });
  });

  it("gives a subtracted leaf the path of a subtracted product in RefMTree", () => {
    expect(mark("9-2", "9-2*3").trees).toMatchObject({ iou: 1 / 4, refIou: 2 / 3 });
  });

  it("tells a finishing step apart", () => {
    expect(mark("130/40", "ceil(130/40)")).toMatchObject({ right: false, trees: { sameTree: false, iou: 2 / 3 } });
  });
});

describe("notations", () => {
  it.each([
    "- * N0 + N1 N2 N3",
    "['-', '*', 'n0', '+', 'n1', 'n2', 'n3']",
    "- * 13 + 10 3 40 </s>",
    "number0 number1 number2 + * number3 -",
    "x = temp_a * ( temp_b + temp_c ) - temp_d",
    "NUM_0 × (N_1 + C_3) − const_40 = 129",
  ])("reads %s", (prediction) => {
    for (const source of [{ numbers: ["13", "10", "3", "40"] }, { text: "13 rows of 10 and 3, less 40?" }])
      expect(mark(prediction, "13*(10+3)-40", source)).toMatchObject({ right: true, trees: { sameExpression: true } });
  });

  it("keeps the order of a prefix subtraction, and a leading minus", () => {
    expect(mark("/ - 9 3 2", "3").right).toBe(true);
    expect(mark("- 3 + 5", "2").right).toBe(true);
  });

  it("compares slots that have no values by their trees alone", () => {
    expect(mark("+ N1 N0", "N0 + N1")).toMatchObject({ right: undefined, trees: { sameTree: true } });
    expect(mark("+ N1 N0", "N0 + N1", { answer: "5" })).toMatchObject({
      right: false,
      fault: expect.stringMatching(/no text or numbers/),
    });
  });

  it.each([
    ["+ N0 N2", /N2 is past the problem's 2 numbers/],
    ["* N0", /Expected a number/],
    ["N0 / (N1 - 4)", /divides by zero/],
    ["9^9^9", /at most/],
  ])("marks %s wrong, and says why", (prediction, fault) => {
    const marks = mark(prediction, "3+4", { numbers: ["3", "4"] });
    expect(marks).toMatchObject({ right: false, trees: { sameTree: false } });
    expect(marks.fault).toMatch(fault);
  });
});

describe("the text's numbers", () => {
  it("are single leaves, however the key spells them", () => {
    for (const key of ["80*25/100", "80*25*0.01", "80*0.25"])
      expect(mark("25% * 80", key, { text: "What is 25% of 80?" }).trees?.sameTree).toBe(true);
    const text = "一袋米12千克，吃了(3/4)，吃了多少千克？";
    expect(mark("N1 * N0", "12*(3/4)", { text }).trees).toMatchObject({ sameTree: true, operators: 1, branches: 2 });
    expect(mark("12/4*3", "12*(3/4)", { text }).trees?.sameTree).toBe(true);
  });

  it("match a whole key exactly, and any other within 1e-4", () => {
    expect(mark("1/3", "0", { answer: "0.3333" }).right).toBe(true);
    expect(mark("100000.5", "0", { answer: "100000" }).right).toBe(false);
  });
});

it("measures calibration, and never parts equal confidences", () => {
  const { error, curve } = calibrationOf([
    { confidence: 1, right: true },
    { confidence: 0.6, right: true },
    { confidence: 0.6, right: false },
    { confidence: 0.2, right: false },
  ]);
  expect(error).toBeCloseTo((2 * 0.1 + 0.2) / 4);
  expect(curve.map(({ coverage, accuracy }) => [coverage, accuracy])).toEqual([
    [0.25, 1],
    [0.75, 2 / 3],
    [1, 0.5],
  ]);
});

it.each([
  ["13*10-40", "missing-number"],
  ["13*(10+3)-40+7", "extra-number"],
  ["13*(10+3)+40", "operator"],
  ["13*10+3-40", "brackets"],
  ["ceil(13*(10+3)+40)", "several"],
  ["13*10+13*3-40", undefined],
])("%s is an error of the kind %s", (prediction, kind) => {
  expect(judge({ id: "1", prediction, expression: "13*(10+3)-40" }).trees?.errorKind).toBe(kind);
});
