import { describe, expect, test } from "vitest";
import { readExpression, readRemainder } from "../../src/formats/equations.js";
import { foldNotes } from "../../src/formats/gsm8k.js";
import { readKey } from "../../src/formats/keys.js";
import { read, readOne } from "./files.js";

test.each([
  ["((4)/(7))", "((4)/(7))"],
  ["3((1)/(2))", "3((1)/(2))"],
  ["12.5%", "12.5%"],
  ["1½", "3/2"],
  ["1,250", "1250"],
  ["1 250", "1250"],
  ["1.234,5", "1234.5"],
  ["−4", "-4"],
  ["x = 12", "12"],
  ["１２", "12"],
  ["twenty-four", "24"],
  ["五分之二", "2/5"],
  ["$\\frac{3}{4}$", "3/4"],
  ["2.4万", "24000"],
  ["1.5E+3", "1500"],
  ["$2.75", "2.75", "$"],
  ["9 (apples)", "9", "apples"],
  ["12 markers", "12", "markers"],
  ["3 novels", "3", "novels"],
  ["6 decks", "6", "decks"],
  ["12 marbles", "12", "marbles"],
  ["5 decimetres", "5", "decimetres"],
  ["12 cm²", "12", "cm²"],
  ["答：18支。", "18", "支"],
])("the key %s is %s", (key, answer, unit?) => expect(readKey(key)).toEqual({ answer, unit }));

test.each([
  ["Paris", /not a number/],
  ["2x", /not a number/],
  ["3rd", /not a number/],
  ["less than 5", /not a number/],
  ["one of them", /not a number/],
  ["1/0", /not a number/],
  ["9".repeat(101), /not a number/],
  ["(a) 12 (b) 5", /several/],
  ["3 R 2", /several/],
  ["(4)", /may be 4 or -4/],
  ["10-15", /several/],
  ["3:30", /ratio or a time/],
  ["3,5", /decimal comma/],
  ["2-Jan", /date.*1\/2 or 2\/1/],
  ["3 September", /date.*3\/9/],
  ["3月4日", /date.*3\/4/],
  ["#DIV/0!", /spreadsheet's error/],
])("the key %s has a reason", (key, reason) => {
  expect(readKey(key)).toEqual({ writtenKey: key, reason: expect.stringMatching(reason) });
});

test("a key may carry a tolerance, its working or the question's scale", () => {
  expect(readKey("200 ± 5%")).toEqual({ answer: "200", tolerance: 10 });
  expect(readKey("3×4=12（个）")).toEqual({ answer: "12", unit: "个", expression: "3×4" });
  expect(readKey("2.4万元", { text: "一共多少万元？" })).toEqual({ answer: "2.4", unit: "万元" });
});

test.each([
  ["X = 3 * 4", "3 * 4"],
  ["3*4=x", "3*4"],
  ["7+2=9", "7+2"],
  ["3/4=0.75", "3/4"],
  ["x=ceil(7/2)", "ceil(7/2)"],
  ["70-x=27", undefined],
  ["x=2*x-4", undefined],
  ["x = 3 ; y = 4", undefined],
])("the equation %s gives %s", (equation, expression) => expect(readExpression(equation)).toBe(expression));

test("a key may be left as a calculation", () => {
  expect(readKey("3*4")).toEqual({ answer: "12", expression: "3*4" });
  expect(readKey("100-15", { expression: "100-15" })).toEqual({ answer: "85" });
});

test("a division with a remainder is finished the way its key asks", () => {
  const steps = ["3", "2", "4", "9"].map((answer) => readRemainder("17÷5=3……2", answer));
  expect(steps).toEqual(["floor(17/5)", "mod(17, 5)", "ceil(17/5)", undefined]);
});

test("what came along with copied text is dropped", async () => {
  const pasted = '```json\n[{"text": "\\u001b[32mQ\\u0000", "answer": 1, "unit": "Fractions"}]\n```\n';
  expect(await read("a.json", pasted)).toEqual([{ text: "Q", answer: "1", extra: { unit: "Fractions" } }]);
});

describe("mixed banks", () => {
  const chosen = { text: "Half of 8?", answer: "4", choices: ["2", "4", "16"], correctChoice: "B" };

  test.each([
    { text: "Half of 8?", choices: [2, 4, 16], answer: "B" },
    { text: "Half of 8?", choices: ["A. 2", "B. 4", "C. 16"], answer: 4 },
    { text: "Half of 8?", options: "2|4|16", key: "(b)" },
    { 题干: "Half of 8?", 选项A: "2", 选项B: "4", 选项C: "16", 选项D: "", 正确答案: "Ｂ" },
    { text: "Half of 8? A. 2 B. 4 C. 16", answer: "B" },
  ])("options in %j", async (row) => expect(await readOne(row)).toEqual(chosen));

  test("a letter that gives no number has a reason", async () => {
    const reason = async (answer, choices?) => (await readOne({ text: "?", answer, choices })).reason;
    expect(await reason("A", ["red", "4"])).toMatch(/not a number/);
    expect(await reason("AB", ["2", "4"])).toMatch(/Several/);
    expect(await reason("D", ["2", "4"])).toMatch(/no such option/);
    expect(await reason("D")).toMatch(/no options/);
  });

  test("cloze fields become blanks", async () => {
    expect(await readOne({ text: "{1:NM:=2:0.1} m" })).toEqual({ text: "____ m", answer: "2", tolerance: 0.1 });
    expect(await readOne({ text: "{:MC:3~=4}" })).toMatchObject({ answer: "4", correctChoice: "B" });
    expect(await readOne({ text: "{1:NM:=2} and {1:SA:=3}" })).toMatchObject({ writtenKey: "2; 3" });
  });

  test("HTML becomes words, and a comparison is left alone", async () => {
    const text = "<p>1<sup>1</sup>/<sub>2</sub>&nbsp;m<sup>2</sup></p><script>7</script><img src='a.png'>";
    expect(await readOne({ text })).toEqual({ text: "1 1/2 m²", hasFigure: true });
    expect(await readOne({ text: "a<b and c>d" })).toEqual({ text: "a<b and c>d" });
  });
});

describe("data set layouts", () => {
  test.each([
    { original_text: "T Q", text: "temp_a", equation: "x=3*4", ans: "12" },
    { raw_text: "T Q", original_text: "cut up", equation: "x = 3*4", ans: [12] },
    { sQuestion: " T Q", new_equation: "X = 3*4", lEquations: ["typo"], answer: 12 },
    { sQuestion: "T Q", lEquations: ["X=3*4"], lSolutions: ["12"] },
    { Body: "T", Question: "Q", Equation: "3*4", Answer: 12 },
    { question: "T Q", answer: "So <<3*4=12>>12.\n#### 12" },
  ])("%j", async (row) => expect(await readOne(row)).toMatchObject({ text: "T Q", expression: "3*4", answer: "12" }));

  test("numbers kept apart are put back", async () => {
    const csv = "Question,Numbers,Equation,Answer\nnumber0 less number1,9.0 4.0,- number0 number1,5";
    expect(await read("a.csv", csv)).toEqual([{ text: "9 less 4", expression: "9 - 4", answer: "5" }]);
  });

  test("MathQA", async () => {
    const row = { Problem: "T", options: "a ) 1 / 2 , b ) 7", correct: "a", annotated_formula: "divide(const_1, 2)" };
    expect(await readOne(row)).toMatchObject({ text: "T", expression: "1 / 2", answer: "1/2" });
  });

  test("ASDiv", async () => {
    const parts = "<Body>T</Body><Question>Q</Question><Answer>9 (figs)</Answer><Formula>7+2=9</Formula>";
    expect(await read("a.xml", `<ProblemSet><Problem ID="p">${parts}</Problem></ProblemSet>`)).toEqual([
      { id: "p", text: "T Q", expression: "7+2", answer: "9", unit: "figs" },
    ]);
  });

  test("calculator notes fold into one expression", () => {
    expect(foldNotes("", "<<3+4=7>> <<2*5=10>> <<10-7=3>>", "3")).toBe("2*5-(3+4)");
    expect(foldNotes("6 and 2 and 3", "<<6/2=3>> <<3*3=9>>", "9")).toBe("6/2*3");
    expect(foldNotes("", "<<2*5=10>> <<10+10=20>> <<20/10=2>>", "2")).toBe("(2*5+2*5)/(2*5)");
    expect(foldNotes("", "<<3+4=7>>", "8")).toBeUndefined();
  });
});
