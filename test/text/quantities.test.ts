import { readFileSync } from "node:fs";
import fc from "fast-check";
import Nzh from "nzh";
import { ToWords } from "to-words";
import { describe, expect, test } from "vitest";
import { scanQuantities } from "../../src/text/index.js";

/** Each quantity as `text=value`, or as its text alone where that is the value. */
function read(text) {
  return scanQuantities(text)
    .map(({ text, value }) => (text === value.toFraction() ? text : `${text}=${value.toFraction()}`))
    .join("; ");
}

const values = (text) => scanQuantities(text).map(({ value }) => value.valueOf());

describe("known faults of number readers", () => {
  const lines = readFileSync(new URL("fixtures/quantities.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  test.each(lines.map((line) => JSON.parse(line)))("$text", ({ text, has, lacks }) => {
    expect(values(text)).toEqual(expect.arrayContaining(has));
    expect(values(text).filter((value) => lacks.includes(value))).toEqual([]);
  });
});

describe("digits", () => {
  test.each([
    ["$ 2.50 and 25 % and $.75", "2.50=5/2; 25 %=1/4; .75=3/4"],
    ["1,250,000 or 12 000 or ₹1,00,000", "1,250,000=1250000; 12 000=12000; 1,00,000=100000"],
    ["seats 12,15,180 and 3 100-dollar bills", "12; 15; 180; 3; 100"],
    ["He had 8.Then 3 left.5 came", "8; 3; 5"],
    ["１２．５％ of ３／４", "１２．５％=1/8; ３／４=3/4"],
    ["3:5 and 3：5 at 7:05", "3; 5; 3; 5; 7; 05=5"],
    ["用了(1/4)，又用了（2/5），还剩((())/(()))", "(1/4)=1/4; （2/5）=2/5"],
    ["3((1)/(2))吨，1又1/2米", "3((1)/(2))=7/2; 1又1/2=3/2"],
    ["2 and 1/2 cups, 1-1/2 cups, 2 ¾ cups", "2 and 1/2=5/2; 1-1/2=3/2; 2 ¾=11/4"],
    ["In 2010 1/3 left, then 1/4th of the rest", "2010; 1/3; 1/4th=1/4"],
    ["on 3/4/2020, 5/0 and (5/0)", "3; 4; 2020; 5; 0; 5; 0"],
    ["168/6 and 912/19与3的积，商", "168; 6; 912; 19; 3"],
    ["33 1/3% or 12 percent or 5‰", "33 1/3%=1/3; 12 percent=3/25; 5‰=1/200"],
    [
      String.raw`$\frac{3}{4}$, $2\dfrac12$, $25\%$, $1{,}000$`,
      String.raw`\frac{3}{4}=3/4; 2\dfrac12=5/2; 25\%=1/4; 1{,}000=1000`,
    ],
    ["24 cm2, 8 m^3, 5 km² and 2^3", "24; 8; 5; 2; 3"],
    ["from −3 to (-2.5), a balance of -$40", "−3=-3; -2.5=-5/2; -$40=-40"],
    ["9 - 4, 9 -4, x-4, x -4, COVID-19", "9; 4; 9; 4; 4; 4; 19"],
    ["气温是-4℃，胜3场负2场，负5与甲数-6", "-4; 3; 2; 负5=-5; 6"],
    ["😀 has 3 and İ has 4", "3; 4"],
  ])("%s", (text, expected) => expect(read(text)).toBe(expected));
});

describe("English words", () => {
  test.each([
    ["Twenty-four and twenty five, twenty five-dollar bills", "Twenty-four=24; twenty five=25; twenty=20; five=5"],
    ["between two hundred and three hundred", "two hundred=200; three hundred=300"],
    ["two thousand and three thousand", "two thousand=2000; three thousand=3000"],
    ["one thousand, two hundred and six", "one thousand, two hundred and six=1206"],
    ["Of two thousand, five left", "two thousand=2000; five=5"],
    ["three point one four, negative six", "three point one four=157/50; negative six=-6"],
    ["It was minus 5, and 9 minus 2 is not", "minus 5=-5; 9; 2"],
    ["twice, doubled, triple, half, halved", "twice=2; doubled=2; triple=3; half=1/2; halved=1/2"],
    ["a dozen, three dozen, half a dozen, per dozen", "a dozen=12; three dozen=36; half a dozen=6; dozen=12"],
    ["1.5 million, half a million, 3 hundred", "1.5 million=1500000; half a million=500000; 3 hundred=300"],
    ["a third of it, two-thirds, one fifth, 3 eighths", "a third=1/3; two-thirds=2/3; one fifth=1/5; 3 eighths=3/8"],
    ["A third gave up, and an eighth were late", "A third=1/3; an eighth=1/8"],
    ["a quarter of it, three quarters of an hour", "a quarter=1/4; three quarters=3/4"],
    ["3 quarters, two quarters and a quarter", "3; two=2"],
    ["two dimes and a quarter, 5 and three quarters miles", "two=2; 5 and three quarters=23/4"],
    ["two and a half, an hour and a half", "two and a half=5/2; an hour and a half=3/2"],
    ["the third day, a third friend, the twenty-first, two fifth graders", "two=2"],
    ["Each one, no one, someone, the red one. One day, one of them", ""],
    ["She ate one apple and gave one away", "one=1; one=1"],
    [
      "one hundred percent, one hundredth, forty per cent",
      "one hundred percent=1; one hundredth=1/100; forty per cent=2/5",
    ],
    ["often, tennis, weight, behalf, hundreds of dozens", ""],
    ["Round to the nearest hundred, or the nearest ten.", ""],
  ])("%s", (text, expected) => expect(read(text)).toBe(expected));
});

describe("Chinese numerals", () => {
  test.each([
    ["一百二十个，十五人，两倍，一万零五元", "一百二十=120; 十五=15; 两=2; 一万零五=10005"],
    [
      "两万五，一百五，3万5千，1亿2000万，3万5",
      "两万五=25000; 一百五=150; 3万5千=35000; 1亿2000万=120000000; 3万5=35000",
    ],
    ["三千克，5千米，两千千克，一万五千米", "三=3; 5; 两千=2000; 一万五千=15000"],
    ["五分之二，3分之1，一又二分之一，千分之五", "五分之二=2/5; 3分之1=1/3; 一又二分之一=3/2; 千分之五=1/200"],
    ["百分之二十，百分之15，百分之百", "百分之二十=1/5; 百分之15=3/20; 百分之百=1"],
    ["百分之几，几分之几，几分之一，十分之几", ""],
    [
      "八折，8折，七五折，75折，8.5折，八点五折",
      "八折=4/5; 8折=4/5; 七五折=3/4; 75折=3/4; 8.5折=17/20; 八点五折=17/20",
    ],
    ["二成，二成五，3成，8成人", "二成=1/5; 二成五=1/4; 3成=3/10; 8"],
    ["一半，半小时，两个半小时，3年半，半径，上半年", "一半=1/2; 半=1/2; 两个半=5/2; 3年半=7/2"],
    ["零点五米，三点一四，零下5度，零件", "零点五=1/2; 三点一四=157/50; 5"],
    ["一本书，一个人，一共，一些，增加一倍", "一=1"],
    ["第三天，星期五，三年级，五（1）班，六一儿童节，张三和李四", "1"],
    ["三角形，四边形，四周，十分高兴，百货，千万别，两位数，队伍里", ""],
    ["五元三角，十分钟，每周三次", "五=5; 三=3; 十=10; 三=3"],
    ["统一八折，大陆三百人，其中之一", "八折=4/5; 三百=300"],
    ["两打鸡蛋，三勺糖，十二月，三个月", "两=2; 三=3; 三=3"],
    ["三加五等于几", "三=3; 五=5"],
    ["八点三十分出发", "八=8; 三十=30"],
    ["壹佰贰拾元，兩萬人", "壹佰贰拾=120; 兩萬=20000"],
  ])("%s", (text, expected) => expect(read(text)).toBe(expected));
});

describe("fields", () => {
  test("units", () => {
    const units = (text) => scanQuantities(text).map(({ unit }) => unit);
    expect(units("$5 buys 3 more red apples, 2 km, 4 square feet and 7 of them")).toEqual([
      "$",
      "apples",
      "km",
      "square feet",
      undefined,
    ]);
    expect(units("a 10-mile walk, 6 L, 5 cm², 20%, $5$ pens")).toEqual(["mile", "L", "cm²", undefined, undefined]);
    expect(units("3千克，5个，2平方米，4小时")).toEqual(["千克", "个", "平方米", "小时"]);
  });

  test("kind and spelling", () => {
    const found = scanQuantities("3, 2.5, 1/2, 5%, six, 八折").map(({ kind, spelled }) => `${kind} ${spelled}`);
    expect(found).toEqual([
      "whole false",
      "decimal false",
      "fraction false",
      "percent false",
      "whole true",
      "percent true",
    ]);
  });

  test.each([
    ["有2.4万人，还剩多少人？", 24000, 2.4, "人"],
    ["有2.4万元，还剩多少万元？", 2.4, 2.4, "万元"],
    ["有1.2亿元，还剩多少万元？", 12000, 1.2, "万元"],
    ["Of 3 million people, how many million vote?", 3, 3, "million people"],
    ["She has 3 dozen eggs. How many eggs is that?", 36, 3, "eggs"],
    ["She has 3 dozen eggs. How many dozen are left?", 3, 3, "dozen eggs"],
  ])("scale of %s", (text, value, mantissa, unit) => {
    const found = scanQuantities(text).map((quantity) => [
      quantity.value.valueOf(),
      quantity.mantissa?.valueOf(),
      quantity.unit,
    ]);
    expect(found).toEqual([[value, mantissa, unit]]);
  });

  test("a number is exact up to the limit, and refused past it", () => {
    expect(scanQuantities("9".repeat(100))[0].value.n).toBe(10n ** 100n - 1n);
    for (const text of [
      "9".repeat(101),
      `0.${"1".repeat(100)}`,
      `1/${"3".repeat(101)}`,
      `1${",000".repeat(34)}`,
      `零点${"一".repeat(101)}`,
    ]) {
      expect(() => scanQuantities(text)).toThrow("at most 100 digits");
    }
  });
});

describe("properties", () => {
  // Zeros matter most in spelling, so draw them often.
  const whole = fc
    .array(fc.oneof(fc.constant(0), fc.nat(9)), { minLength: 1, maxLength: 12 })
    .map((digits) => Number(digits.join("")))
    .filter((value) => value > 1);
  const runs = { numRuns: 1000 };

  test("English words read back", () => {
    const words = new ToWords({ localeCode: "en-US" });
    fc.assert(
      fc.property(whole, (value) => void expect(values(`Sam has ${words.convert(value)} pens.`)).toEqual([value])),
      runs,
    );
  });

  test("Chinese numerals read back", () => {
    fc.assert(
      fc.property(whole, (value) => void expect(values(`仓库有${Nzh.cn.encodeS(value)}箱货。`)).toEqual([value])),
      runs,
    );
  });

  test("grouped decimals read back", () => {
    fc.assert(
      fc.property(whole, (cents) => {
        const written = (cents / 100).toLocaleString("en-US", { minimumFractionDigits: 2 });
        expect(scanQuantities(`It costs $${written}.`).map(({ value }) => value.mul(100).valueOf())).toEqual([cents]);
      }),
    );
  });

  test("spans are ordered, apart, and slices of the text", () => {
    const pieces = [
      ..."0125０.,/()%-$ ½一两三十百千万半折成点又负😀",
      "分之",
      "a ",
      "one ",
      "half ",
      "and ",
      "hundred ",
      "million ",
      "negative ",
      "thirds ",
      "dozen ",
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 20, size: "max" }), (parts) => {
        const text = parts.join("");
        let last = 0;
        for (const { start, end, text: written } of scanQuantities(text)) {
          expect(start >= last && end > start).toBe(true);
          expect(written).toBe(text.slice(start, end));
          expect(written).toBe(written.trim());
          last = end;
        }
      }),
      { numRuns: 5000 },
    );
  });
});
