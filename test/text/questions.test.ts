import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  answerUnit,
  asksForSeveralValues,
  detectLanguage,
  hasQuestion,
  needsFigure,
  plainArithmetic,
  requestedRounding,
  scanQuantities,
  splitClauses,
  splitQuestions,
} from "../../src/text/index.js";

describe("detectLanguage", () => {
  test.each([
    ["en", "12 + 7 = ?"],
    ["en", ""],
    ["en", "José, Zoë, René: 3 cafés each. Total?"],
    ["en", "Dan de la Cruz has 5 piñatas."],
    ["en", "Find 2πr if r = 3"],
    ["en", "小明 has 5 apples. How many are left?"],
    ["zh", "AB=5cm，BC=3cm，求AC"],
    ["zh", "Christopher和Alexandra有5kg"],
    ["zh", "小明有12個蘋果，還剩幾個？"],
    ["other", "太郎君は林檎を5個持っています。残りは何個ですか。"],
    ["other", "사과가 5개 있습니다. 몇 개 남았습니까?"],
    ["other", "У Маши 5 яблок. Сколько осталось?"],
    ["other", "Juan tiene 5 manzanas y come 2. ¿Cuántas quedan?"],
    ["other", "Marie a 5 pommes. Elle en mange 2. Combien en reste-t-il ?"],
    ["other", "Anna hat 5 Äpfel in der Tasche. Wie viele bleiben?"],
    ["other", "Lan có 5 quả táo. Hỏi Lan còn bao nhiêu quả?"],
    ["other", "Budi memiliki 5 apel. Berapa sisa apel Budi?"],
    ["other", "Ο Νίκος έχει 5 μήλα. Πόσα μένουν;"],
    ["other", "Pekalla on viisi omenaa ja hän syö kaksi. Montako omenaa jää?"],
  ])("%s: %s", (language, text) => expect(detectLanguage(text)).toBe(language));
});

describe("splitClauses", () => {
  const cut = (text) =>
    splitClauses(text).map(
      ({ start, end, sentence, isQuestion }) => `${sentence}${isQuestion ? "?" : ":"}${text.slice(start, end).trim()}`,
    );

  test.each([
    [
      "At 7 a.m. Mr. Li had $1,250.50; he spent $.50. How much is left?",
      ["0:At 7 a.m. Mr. Li had $1,250.50;", "0:he spent $.50.", "1?How much is left?"],
    ],
    ["He left at 5 p.m. How far did he go?", ["0:He left at 5 p.m.", "1?How far did he go?"]],
    ["How many are left, if 3 lb. of them rot?", ["0?How many are left,", "0:if 3 lb. of them rot?"]],
    [
      "She asks how much it is. If it is $4, find the change.",
      ["0:She asks how much it is.", "1:If it is $4,", "1?find the change."],
    ],
    ["有2.5米，又来了几只．现在=多少米．", ["0:有2.5米，", "0:又来了几只．", "1?现在=多少米．"]],
    ["Sam has 3\npens\nWhat is left", ["0:Sam has 3\npens", "1?What is left"]],
  ])("%s", (text, expected) => expect(cut(text)).toEqual(expected));

  test("clauses cover the text", () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(..."aA1 .,;?\n。，几"), maxLength: 30 }), (text) => {
        const clauses = splitClauses(text).map(({ start, end }) => text.slice(start, end));
        expect(clauses.join("")).toBe(text);
        expect(clauses).not.toContain("");
      }),
    );
  });
});

describe("hasQuestion", () => {
  test.each([
    "sam has 5 pens and loses 2 how many are left",
    "A side is 4 cm. Find the area.",
    "A side is 4 cm. The area is ____ cm².",
    "A side is 4 cm. The area is",
    "3 + 4 =",
    "25 - 4.9",
    "边长4米，求面积。",
    "边长4米，面积是（　）平方米。",
    "边长4米，面积=．",
    "有5个，吃了2个，还剩几个",
    "计划5天，实际3天，提前几天完工．",
  ])("yes: %s", (text) => expect(hasQuestion(text)).toBe(true));

  test.each([
    "",
    "Sam has 5 pens. He finds 2 more.",
    "They find 3 shells and add 2 to the pile.",
    "学校有5台计算机，按要求又买了2台。",
    "前几天他做了5道几何问题。",
  ])("no: %s", (text) => expect(hasQuestion(text)).toBe(false));
});

describe("splitQuestions", () => {
  test.each([
    [
      "Al has 5 pens. If he buys 2, how many has he? He loses 1. How many now?",
      ["Al has 5 pens. If he buys 2, how many has he?", "Al has 5 pens. If he buys 2. He loses 1. How many now?"],
    ],
    [
      "A pen is $2. (a) What do 3 cost? (b) What do 5 cost?",
      ["A pen is $2. What do 3 cost?", "A pen is $2. What do 5 cost?"],
    ],
    [
      "A side is 4 m. Find (a) the area, and (b) the perimeter.",
      ["A side is 4 m. Find the area", "A side is 4 m. Find the perimeter."],
    ],
    [
      "每盒6个，每个2元。（1）3盒有多少个？（2）一盒多少元？",
      ["每盒6个，每个2元。3盒有多少个？", "每盒6个，每个2元。一盒多少元？"],
    ],
    [
      "每盒6个，买了3盒，有多少个？每个2元，要多少元？",
      ["每盒6个，买了3盒，有多少个？", "每盒6个，买了3盒，每个2元，要多少元？"],
    ],
    [
      "A side is 4.25 m. What is the area? What is half of it? Round to 1 dp.",
      ["A side is 4.25 m. What is the area? Round to 1 dp.", "A side is 4.25 m. What is half of it? Round to 1 dp."],
    ],
  ])("%s", (text, parts) => expect(splitQuestions(text)).toEqual(parts));

  test.each([
    "Al wonders how much he has. He has $5 and $3. How much is it? Can you help?",
    "What is 3 + 4? (a) 6 (b) 7 (c) 8",
    "What is 3 + 4? Answer: ____",
    "他负责决定加多少油。每次3升，加了2次。一共多少升？",
    "What she spent was $4 and $5. How much is that? Let x be how much she spent.",
    "小红问：“你今年几岁？”他说比8岁大2岁。他今年几岁？",
    "他想知道花了多少钱。笔3元，本子2元。一共多少元？",
    "五（1）班有40人，五（2）班有42人，一共多少人？",
    "由100元降到86元，降价百分之几？（　　）",
    "有3只，又来2只，一共多少只？答：一共（ ）只。",
  ])("keeps whole: %s", (text) => expect(splitQuestions(text)).toEqual([text]));
});

test.each([
  ["和是30，差是4，甲乙两数各是多少？", true],
  ["Their sum is 30 and their difference is 4. Find the two numbers.", true],
  ["They share 30 in the ratio 2:3. How many do Al and Bo get, respectively?", true],
  ["30本书平均分给两人，各得多少本？", false],
  ["Al and Bo have 3 and 4 respectively. How many in all?", false],
  ["甲乙各有5本，一共多少本？", false],
])("asksForSeveralValues: %s", (text, expected) => expect(asksForSeveralValues(text)).toBe(expected));

test.each([
  ["如图，半径是3厘米，求面积。", true],
  ["Use the table below. How many more cats are there?", true],
  ["The table below shows pets: cats 3, dogs 5, fish 8, mice 2. How many in all?", false],
  ["There are 3 cups on the table and 2 in the picture frame. How many?", false],
  ["剩下图书20本，在统计图中用2厘米表示，列表中有几人？", false],
])("needsFigure: %s", (text, expected) => expect(needsFigure(text)).toBe(expected));

test.each([
  ["How many more red apples does he have?", "apples"],
  ["How many square feet is it?", "square feet"],
  ["How many million people vote?", "million people"],
  ["How many are left?", undefined],
  ["She buys 3 pens at $2. How much did she pay?", "$"],
  ["She has $2 and 50 cents. How much does she have?", undefined],
  ["Milk is $2 a cup. How much milk is left?", undefined],
  ["What percent is left?", "%"],
  ["What fraction of the 5 miles is left?", undefined],
  ["He walks 2 miles, then 1 mile. How far does he go?", "miles"],
  ["He goes 6 km at 3 km per hour. How long does it take?", "hours"],
  ["It takes 2 hours. How long does it take, in minutes?", "minutes"],
  ["每小时行5千米，3小时行多少千米？", "千米"],
  ["还剩多少万元？", "万元"],
  ["面积=多少cm^2．", "cm^2"],
  ["每本3元，5本要多少钱？", "元"],
  ["降价百分之几？", "%"],
  ["还剩几分之几？", undefined],
])("answerUnit: %s", (text, unit) => expect(answerUnit(text, scanQuantities(text))).toBe(unit));

test.each([
  ["Round to the nearest tenth.", 1],
  ["to the nearest cent", 2],
  ["to the nearest centimeter", 0],
  ["to the nearest whole number", 0],
  ["to the nearest ten", -1],
  ["to the nearest ten thousand", -4],
  ["to the nearest 10,000", -4],
  ["to the nearest 100,000", -5],
  ["to the nearest 1,000,000", -6],
  ["to the nearest ten million", -7],
  ["to the nearest ten cents", 1],
  ["to the nearest 10 centimetres", -1],
  ["to the nearest ten-thousandth", 4],
  ["correct to 3 decimal places", 3],
  ["（得数保留两位小数）", 2],
  ["得数保留整数", 0],
  ["得数保留整十数", -1],
  ["得数保留整千克", 0],
  ["精确到0.1", 1],
  ["精确到百分位", 2],
  ["The nearest shop is 3 km away.", undefined],
  ["他保留10元，保留3位同学", undefined],
])("requestedRounding: %s", (text, places) => expect(requestedRounding(text)).toBe(places));

test.each([
  ["What is 12 × (3+4)?", "12 × (3+4)"],
  ["计算 3/4+1/2", "3/4+1/2"],
  ["（１２－３）÷３＝（ ）", "(12-3)÷3"],
  ["1,200 divided by 4 x 2 equals", "1,200 ÷ 4 × 2"],
  ["5乘以3等于多少？", "5×3"],
  ["What is twelve plus five?", "12 + 5"],
  ["six divided by two thirds", "6 ÷ (2/3)"],
  ["What is 3 million minus 2?", "3000000 - 2"],
  ["一百二十三加四十五等于多少？", "123+45"],
  ["一加一等于几", "1+1"],
  ["What is 3 squared plus two cubed?", "3² + 2³"],
  ["5的平方是多少？", "5²"],
  ["What is 3/4 squared?", "(3/4)²"],
  ["2/3的平方是多少？", "(2/3)²"],
  ["2/3 to the power of 3", "(2/3) ^ 3"],
  ["1 1/2 cubed", "(1 1/2)³"],
  ["30 minus 5 squared", "30 - 5²"],
  ["(-5) squared", "(-5)²"],
  ["What is -5 squared?", undefined],
  ["What is negative five squared?", undefined],
  ["4 to the power of three", "4 ^ 3"],
  ["What is 10 mod 3?", "mod(10, 3)"],
  ["What is the average of 4, 8 and 15?", "(4 + 8 + 15) ÷ 3"],
  ["Find the sum of 1,200, -3, and 0.5.", "1200 + (-3) + 0.5"],
  ["What is the product of 6 and 7?", "6 × 7"],
  ["求4、8和15的平均数。", "(4 + 8 + 15) ÷ 3"],
  ["12与5的积是多少？", "12 × 5"],
  ["Round 3.456 to the nearest tenth.", "round(3.456, 1)"],
  ["Round 1,250 to the nearest hundred.", "round(1250, -2)"],
  ["Round 3.456 to two decimal places.", "round(3.456, 2)"],
  ["3.456保留两位小数约是多少？", "round(3.456, 2)"],
  ["What is 80 plus twenty percent?", undefined],
  ["What is the sum of 100,200,300?", undefined],
  ["4，15，23的和是多少？", "4 + 15 + 23"],
  ["12，105的和是多少？", undefined],
  ["The sum of 3 and 4 is doubled. What is it?", undefined],
  ["What is the sum of 3 and 4 times 2?", undefined],
  ["What is 42?", undefined],
  ["3 + x = 5", undefined],
  ["3 + ( ) = 5", undefined],
  ["5除30", undefined],
  ["Sam has 3 + 4 pens. How many?", undefined],
])("plainArithmetic: %s", (text, expression) => expect(plainArithmetic(text)).toBe(expression));
