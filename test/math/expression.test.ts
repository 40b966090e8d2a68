import { describe, expect, test } from "vitest";
import {
  evaluate,
  exactString,
  numbersOf,
  parseExpression,
  printExpression,
  rational,
  stepsOf,
} from "../../src/math/index.js";
import { exact, failureOf, parse } from "./helpers.js";

describe("reading", () => {
  test.each([
    ["360÷20×15−1", "269"],
    ["x=(11-1)*2", "20"],
    ["{2*[20-(3+5)]}", "24"],
    ["【（１２＋３）＊２】／５", "6"],
    ["2**3^2", "512"],
    ["-2^2", "-4"],
    ["2^-2", "1/4"],
    ["5²+2³+10⁻¹", "331/10"],
    ["1/2:1/3", "3/2"],
    ["10+6:2", "13"],
    ["3/4 ÷ 1/2", "3/2"],
    ["6÷-2/3×2", "-18"],
    ["3/4 / 1/2", "3/2"],
    ["6/2/3 + 6 / 2 / 3 + 6÷2÷3", "3"],
    ["1,250,000.5*2", "2500001"],
    ["80*25%+1000*5‰", "25"],
    ["(20+5)%", "1/4"],
    ["6/1 1/2", "4"],
    ["6/1½+¾", "19/4"],
    ["1(5/6)", "11/6"],
    ["7/3((1)/(2))", "2"],
    ["2(5/3)", "10/3"],
    ["2(3+4)(1+1)", "28"],
    ["2π+pi", "471/50"],
    ["0.1+0.2", "3/10"],
    ["(27/8)^(2/3)", "9/4"],
    ["(-8)^(1/3)", "-2"],
    ["(-1)^(10^50+1)", "-1"],
    ["ceil(130/40)", "4"],
    ["floor(-7/2)", "-4"],
    ["round(2.345, 2)", "47/20"],
    ["round(-2.5)", "-3"],
    ["round(1,250, -2)", "1300"],
    ["mod(500,120)", "20"],
    ["mod(1,000, 7)", "6"],
    ["mod(7.5, 2)", "3/2"],
    [`${"(".repeat(64)}1${")".repeat(64)}`, "1"],
    [`${"-".repeat(1999)}1`, "-1"],
  ])("%s is %s", (text, value) => {
    expect(exact(text)).toBe(value);
  });

  test("keeps each number's text and span", () => {
    const numbers = numbersOf(parse("１,250 × 25% + 1½ - 1/4"));
    expect(numbers.map(({ text, start, end }) => [text, start, end])).toEqual([
      ["1250", 0, 5],
      ["25%", 8, 11],
      ["1 1/2", 14, 16],
      ["1", 19, 20],
      ["4", 21, 22],
    ]);
  });

  test("takes the value of π from the options", () => {
    expect(exactString(evaluate(parseExpression("7π", { pi: rational("22/7") })))).toBe("22");
  });

  test.each([
    ["2+*3", "Expected a number at character 3: 2+▸*3"],
    ["(2+3", 'Expected ")" at the end: (2+3▸'],
    ["[2+3)", 'Expected "]" at character 5: [2+3▸)'],
    ["2+3)", "A bracket closes that was never opened at character 4: 2+3▸)"],
    ["2 3", "Expected an operator at character 3: 2 ▸3"],
    ["12,34", "Expected an operator at character 3: 12▸,34"],
    ["3+五", 'Cannot read "五" at character 3: 3+▸五'],
    ["constructor", 'Unknown name "constructor" at character 1: ▸constructor'],
    ["ceil(1/2)+1", "ceil must wrap the whole expression, but more follows at character 10: ceil(1/2)▸+1"],
    [" ", "The expression is empty."],
  ])("points at the fault in %s", (text, message) => {
    expect(failureOf(() => parse(text))).toMatchObject({ code: "syntax", message });
  });

  test.each([
    ["1/(2-2)", "division-by-zero", "zero"],
    ["0^-1", "division-by-zero", "zero"],
    ["mod(3, 0)", "division-by-zero", "zero"],
    ["2^0.5", "irrational", "root"],
    ["(-4)^0.5", "irrational", "root"],
    ["9^9^9", "limit", "10,000 digits"],
    ["10^9999*10", "limit", "10,000 digits"],
    ["round(1, 10^9)", "limit", "100 digits"],
    [`${"(".repeat(65)}1${")".repeat(65)}`, "limit", "64 levels"],
    [`${"1+".repeat(1000)}1`, "limit", "2,000 characters"],
  ])("refuses %s", (text, code, words) => {
    expect(failureOf(() => exact(text))).toMatchObject({ code, message: expect.stringContaining(words) });
  });
});

describe("printing", () => {
  test.each([
    ["((360÷20))×15", "360 / 20 * 15"],
    ["9-(5-2)", "9 - (5 - 2)"],
    ["8/(2*3)", "8 / (2 * 3)"],
    ["(2^3)^2", "(2^3)^2"],
    ["(-2)^2*-3", "(-2)^2 * (-3)"],
    ["-(2+3)", "-(2 + 3)"],
    ["6÷¾", "6 / (3/4)"],
    ["1½²", "(1 1/2)^2"],
    ["pi*a*25%", "π * 360 * 25%"],
    ["round(1/3,2)", "round(1 / 3, 2)"],
  ])("%s prints as %s", (text, printed) => {
    expect(printExpression(parse(text))).toBe(printed);
  });

  test.each(["half", "一半", "$0.50", "5", "1/0"])("does not print the text %s for 0.5", (text) => {
    expect(printExpression({ type: "number", value: rational("0.5"), text })).toBe("0.5");
  });
});

describe("steps", () => {
  test.each([
    ["360/20*15", ["360 / 20 = 18", "18 * 15 = 270"]],
    ["80*(1-25%)", ["1 - 25% = 0.75", "80 * 0.75 = 60"]],
    ["60/(1-¼)", ["1 - 1/4 = 3/4", "60 / (3/4) = 80"]],
    ["ceil(130/40)", ["130 / 40 = 3.25", "ceil(3.25) = 4"]],
    ["-(2+3)", ["2 + 3 = 5", "0 - 5 = -5"]],
    ["42", []],
    ["-42", []],
  ])("%s", (text, steps) => {
    expect(stepsOf(parse(text)).map((step) => step.text)).toEqual(steps);
  });

  test("a step has its value in both forms", () => {
    expect(stepsOf(parse("45/2"))).toEqual([
      { expression: "45 / 2", value: 22.5, exact: "45/2", text: "45 / 2 = 22.5" },
    ]);
  });
});
