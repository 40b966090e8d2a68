import { describe, expect, test } from "vitest";
import { compare, grade } from "../../src/grade/index.js";
import { failureOf, productOfSums } from "../math/helpers.js";
import { casesIn, mark, underlined } from "./helpers.js";

describe("the model-written cases", () => {
  test.each(casesIn("grading.jsonl"))("grade $key against $response", ({ key, response, note: _, ...fields }) => {
    expect(grade({ key, response })).toMatchObject(fields);
  });

  test.each(casesIn("compare.jsonl"))("compare $a with $b", ({ a, b, note: _, ...fields }) => {
    expect(compare(a, b)).toMatchObject(fields);
  });
});

describe("right answers", () => {
  test.each([
    ["$0.75", "75¢", "75¢"],
    ["0.75", "75 cents", "75 cents"],
    ["90 min", "1 h 30 min", "90 min"],
    ["90 min", "1.5 hours", "1.5 hours"],
    ["90 min", "an hour and a half", "1 1/2 hour"],
    ["30 min", "half an hour", "1/2 hour"],
    ["90 min", "1小时30分", "90分"],
    ["90 min", "90", "90"],
    ["90", "90 min = 1.5 h", "1.5 h"],
    ["3.5元", "3元5角", "3.5元"],
    ["3.5元", "三块五", "3.5块"],
    ["2 m²", "20000 cm^2", "20000 cm^2"],
    ["7 R 2", "7r2", "7 R 2"],
    ["7 R 2", "7 remainder 2", "7 R 2"],
    ["7 R 2", "37÷5=7……2", "7 R 2"],
    ["37/5", "7 R 2", "7 R 2"],
    ["ceil(130/40)", "4 buses", "4"],
    ["10/3", "3.33", "3.33"],
    ["-1.5", "-$1.50", "-$1.50"],
    ["-5", "negative five", "-5"],
    ["25", "25%", "25%"],
    ["25%", "1/4", "1/4"],
    ["24000", "2.4万", "24000"],
    ["5", "答：五", "5"],
    ["12", "１２", "12"],
    ["1250", "1 250", "1250"],
    ["2*π*5", "10π", "31.4"],
    ["0.75", "$\\boxed{\\dfrac{3}{4}}$", "3/4"],
    ["12", "The answer is 12. I hope this helps with your 2 questions!", "12"],
    ["12", "Question 3: 12", "12"],
    ["12", "3 x 4 = 12. Check: 12 / 4 = 3", "12"],
    ["145", "Dividing both sides by 2, we get x = 145", "145"],
    ["210", "Week 3:210 pages", "210"],
    ["$12 x 3", "36", "36"],
    ["360/20*15 = 270", "270", "270"],
    ["\\frac{3}{4}", ".75", "0.75"],
    ["1/300000000", "1/300000000 (about 3.33333e-9)", "1/300000000"],
    ["5 °C", "5 degrees", "5 degrees"],
    ["30度", "30°", "30°"],
    ["2㎡", "200平方分米", "200平方分米"],
    ["1.5㎏", "1500 g", "1500 g"],
    ["5 min", "5 m", "5 m"],
    ["1h 30m", "90 minutes", "90 minutes"],
    ["4000 pounds", "2 tons", "2 tons"],
    ["3 tons", "3000 kg", "3000 kg"],
    ["60 km/h", "60 km", "60 km"],
    [1e-7, 1e-7, "0.0000001"],
  ])("%s is met by %s", (key, response, readAs) => {
    expect(mark(key, response)).toMatchObject({ correct: true, credit: 1, readAs, slips: [] });
  });

  test("the answer's span is over the response as given", () => {
    const response = "So \\(x = \\boxed{1{,}250}\\).";
    expect(grade({ id: 7, key: 1250, response })).toMatchObject({ id: 7, answer: { text: "1{,}250", exact: "1250" } });
  });
});

describe("wrong answers", () => {
  test.each([
    ["$0.75", "0.75¢", "wrong-unit: 0.75¢"],
    ["$5", "€5", "wrong-unit: €5"],
    ["90 min", "90 kg", "wrong-unit: 90 kg"],
    ["5 m", "5 minutes", "wrong-unit: 5 minutes"],
    ["2+3 m", "5 minutes", "wrong-unit: 5 minutes"],
    ["3 tons", "3 kg", "wrong-unit: 3 kg"],
    ["5 °C", "5 kg", "wrong-unit: 5 kg"],
    ["5℃", "5°F", "wrong-unit: 5°F"],
    ["30°", "30 cm", "wrong-unit: 30 cm"],
    ["7 R 2", "7", "wrong-answer: 7"],
    ["37/5", "6 R 7", "wrong-answer: 6 R 7"],
    ["10/3", "3.3", "wrong-answer: 3.3"],
    ["0.125", "0.13", "wrong-answer: 0.13"],
    ["0.5", "0.5%", "wrong-answer: 0.5%"],
    ["12", "-12", "wrong-answer: -12"],
    ["ceil(130/40)", "3.25", "not-rounded: 3.25"],
    ["ceil(130/40)", "3", "wrong-rounding: 3"],
  ])("%s is not met by %s", (key, response, slip) => {
    const result = mark(key, response);
    expect(result).toMatchObject({ correct: false, credit: 0 });
    expect(underlined(result)).toEqual([slip]);
  });

  test.each(["10 or 12", "12, 10", "10\n12", "Answer: 10. Answer: 12", "\\boxed{10} \\boxed{12}", "10还是12"])(
    "%j hedges",
    (response) => {
      const result = mark("12", response);
      expect(result).toMatchObject({ correct: false, credit: 0, status: "ambiguous", answer: null });
      expect(result.readAs.split(" or ").sort()).toEqual(["10", "12"]);
    },
  );

  test.each(["I don't know", "???", "not 12", "more than 12", "√12", "12x", "12 ± 1", "12/0"])(
    "%j is unreadable",
    (response) => {
      expect(mark("12", response)).toMatchObject({ correct: false, status: "unreadable", readAs: "unreadable" });
    },
  );
});

describe("options and the problem", () => {
  test.each([
    ["100", "101", { tolerance: "1%" }, true],
    ["100", "101.1", { tolerance: "1%" }, false],
    ["2.5", "2.49", { tolerance: 0.01 }, true],
    ["3.14159", "3.14", { round: 2 }, true],
    ["3.14159", "3.15", { round: 2 }, false],
    ["1.25", "1,250", { decimalComma: true }, true],
    ["1250", "1.250", { decimalComma: true }, true],
    ["1.25", "1,250", {}, false],
    ["7*π", "22", { pi: "22/7" }, true],
    ["10/3", "3.3", { problem: "Share 10 m among 3 people. Round to the nearest tenth." }, true],
    ["120", "2 hours", { problem: "Two films last 60 minutes each. How many minutes is that?" }, true],
    ["120", "120 hours", { problem: "Two films last 60 minutes each. How many minutes is that?" }, false],
    ["25", "25%", { problem: "Tom has 20 pens and buys 5. How many pens has he?" }, false],
    ["25%", "25", { problem: "What percent of 32 is 8?" }, true],
  ])("%s against %s with %j", (key, response, options, correct) => {
    expect(mark(key, response, options).correct).toBe(correct);
  });

  test.each([
    ["simplest", "3/2", "6/4"],
    ["mixed", "1 1/2", "3/2"],
    ["decimal", "1.5", "3/2"],
    ["fraction", "\\frac{6}{4}", "1.5"],
    ["percent", "150%", "1.5"],
  ])("the form %s takes %s and remarks on %s", (form, right, other) => {
    expect(mark("1.5", right, { form })).toMatchObject({ credit: 1, slips: [] });
    expect(mark("1.5", other, { form })).toMatchObject({
      correct: true,
      credit: 0.75,
      slips: [{ code: "wrong-form" }],
    });
  });

  test("copying out a bare sum does not answer it", () => {
    expect(underlined(mark("100", "25 × 4", { problem: "25 × 4 = ?" }))).toEqual(["not-worked-out: 25 × 4"]);
  });
});

describe("bad input", () => {
  test.each([
    [{ key: "13*(10+" }, {}, "syntax", "at the end: 13*(10+▸"],
    [{ key: "12 + apples" }, {}, "syntax", "at character 6"],
    [{ key: "3 4" }, {}, "syntax", "at character 3"],
    [{ key: "" }, {}, "syntax", "empty"],
    [{ key: "1/0" }, {}, "division-by-zero", "Cannot use the key"],
    [{ key: "6*7=43" }, {}, "bad-key", "6*7 is 42"],
    [{ key: "9^9^9" }, {}, "limit", "10,000 digits"],
    [{ key: Number.NaN }, {}, "bad-input", "key"],
    [{ response: undefined }, {}, "bad-input", "response"],
    [{ response: "1".padEnd(20_001) }, {}, "limit", "20,000 characters"],
    [{ problem: "a".repeat(2001) }, {}, "limit", "2,000 characters"],
    [{}, { tolerance: -1 }, "bad-input", "tolerance"],
    [{}, { round: 0.5 }, "bad-input", "round"],
    [{}, { form: "roman" }, "bad-input", "form"],
    [{}, { pi: "three" }, "bad-input", "pi"],
    [{}, { language: "fr" }, "bad-input", "language"],
  ])("case %# is an error that names its cause", (input, options, code, words) => {
    const error = failureOf(() => grade({ key: "1", response: "1", ...input }, options));
    expect(error.code).toBe(code);
    expect(error.message).toContain(words);
  });

  test.each([
    ["9^9^9", "10,000 digits"],
    [`${"(".repeat(65)}1+1${")".repeat(65)}`, "64 levels of nesting"],
    ["1+1=2\n".repeat(201), "200 calculations"],
  ])("response %# is past a limit, and unreadable", (response, limit) => {
    expect(mark("2", response)).toMatchObject({ status: "unreadable", feedback: expect.stringContaining(limit) });
  });

  test("a product of 30 sums is decided without expanding", () => {
    const key = productOfSums(30);
    expect(mark(key, key.split("*").reverse().join("*"))).toMatchObject({ correct: true, method: "same" });
    expect(mark(key, key.replace("+", "-"))).toMatchObject({ correct: false, method: "wrong" });
  });
});

test.each([
  ["3/4 ÷ 1/2", "1.5", "3/8"],
  ["3*2 million", "6 million", "6"],
  ["3*2万", "6万", "6"],
  ["12 cm^2", "12 cm²", "12 cm"],
  ["-5", "minus 5", "5"],
])("the key %s takes %s, and not %s", (key, right, wrong) => {
  expect([right, wrong].map((response) => mark(key, response).correct)).toEqual([true, false]);
});
