import { describe, expect, test } from "vitest";
import { mark, underlined } from "./helpers.js";

const KEY = "360/20*15";

describe("right working", () => {
  test.each([
    [KEY, "15/20=0.75\n0.75×360=270", "same"],
    [KEY, "360÷20=18\n20+15=35\n18×35=630\n630-360=270", "same"],
    [KEY, "360÷20×15\n=18×15\n=270（元）\n答：多收入270元。", "same"],
    [KEY, "18×15=270", "same"],
    [KEY, "360÷20=18. Answer: 270", "same"],
    [KEY, "15 * 360 / 20", "same"],
    [
      KEY,
      "**Step 1:** Each earns $\\frac{360}{20} = 18$.\n**Step 2:** $18 \\times 15 = 270$.\n\n$\\boxed{270}$",
      "same",
    ],
    ["13*(10+3)-40", "13×10=130\n13×3=39\n130+39=169\n169-40=129", "same"],
    ["80*25%", "80/4=20", "same"],
    ["80*25%", "25% of 80 is 20", "same"],
    ["80*(1-25%)", "80×3/4=60", "same"],
    ["8/32*100", "8/32=0.25=25%", "same"],
    ["1/2+1/3", "3/6+2/6=5/6", "same"],
    ["(3/4 - 1 1/2) / 2.75 + 1/3", "3/4 - 1 1/2 = -3/4\n(-3/4) / 2.75 = -3/11\n-3/11 + 1/3 = 2/33", "same"],
    ["30/25%", "30 / 25% = 120", "same"],
    ["4 * 1 1/2 / 3", "4 * 1 1/2 / 3 = 2", "same"],
    ["60+30", "1 h + 30 min = 90 min", "same"],
    ["23*14", "23\n×14\n---\n92\n230\n---\n322", "same"],
    ["ceil(130/40)", "130 ÷ 40 = 3.25, so 4 buses", "same"],
    ["ceil(130/40)", "130÷40=3(辆)……10(人)\n3+1=4(辆)", "same"],
    ["floor(130/40)", "130÷40=3", "same"],
    ["mod(37,5)", "37÷5=7 R 2, so 2 are left", "same"],
    ["mod(37,5)", "5×7=35\n37-35=2", "different"],
    ["4*6", "6+6+6+6=24", "different"],
    ["6+6+6+6", "4×6=24", "different"],
    ["23*14", "23×10=230\n23×4=92\n230+92=322", "different"],
    ["23*14", "20×10=200, 20×4=80, 3×10=30, 3×4=12, 200+80+30+12=322", "different"],
    ["1/(1/6+1/3)", "6×3÷(6+3)=2", "different"],
    [KEY, "255+15=270", "unverified"],
    ["3*4+5", "9+8=17", "unverified"],
    ["4*6", "20+4=24", "unverified"],
    ["270", "360÷20=18, 18×15=270", "unverified"],
  ])("%s by %j is %s", (key, response, method) => {
    expect(mark(key, response)).toMatchObject({ correct: true, credit: 1, method, slips: [] });
  });

  test("the steps and their folded tree are reported", () => {
    expect(mark(KEY, "360÷20=18\n18×15=270")).toMatchObject({
      expression: "360 / 20 * 15",
      steps: [
        { line: 1, start: 0, end: 9, expression: "360 / 20", result: "18" },
        { line: 2, start: 10, end: 19, expression: "18 * 15", result: "270" },
      ],
    });
  });
});

describe("mistakes", () => {
  test.each([
    [KEY, "360÷20=16, 16×15=240", "same", 0.75, ["arithmetic: 360÷20=16"]],
    [KEY, "360/20 = 16 x 15 = 240", "same", 0.75, ["arithmetic: 360/20 = 16"]],
    [KEY, "360÷20=16\n16×15=250", "same", 0.5, ["arithmetic: 360÷20=16", "arithmetic: 16×15=250"]],
    [KEY, "360÷20=18\n81×15=1215", "same", 0.75, ["miscopied: 81"]],
    [KEY, "360÷20=18\n18×15=270\nAnswer: 207", "same", 0.75, ["miscopied: 207"]],
    ["3", "12÷0=12", "none", 0, ["divided-by-zero: 12÷0=12"]],
    ["12", "12/0=0", "none", 0, ["divided-by-zero: 12/0=0"]],
    ["2+3*4", "2+3×4=20", "same", 0.75, ["order-of-operations: 2+3×4=20"]],
    ["10/3*6", "10/3=3.33\n3.33×6=19.98", "same", 0.75, ["rounded-early: 3.33"]],
    ["ceil(130/40)", "130 ÷ 40 = 3.25, so 3 buses", "same", 0.75, ["wrong-rounding: 3"]],
    ["23*14", "23×10=230\n23×4=82\n230+82=312", "different", 0.75, ["arithmetic: 23×4=82"]],
    [KEY, "360×20=7200\n7200×15=108000", "wrong", 0.25, ["wrong-operator: ×20"]],
    ["500+(50-40)*20", "50-40=10\n10*20=200\n500-200=300", "wrong", 0.25, ["wrong-operator: -200"]],
    ["13*(10+3)-40", "40-13×(10+3)=-129", "wrong", 0.25, ["reversed: 40-13×(10+3)"]],
    ["13*(10+3)-40", "13×10-40=90", "wrong", 0.25, ["number-left-out: 13×10-40=90"]],
    ["13*(10+3)-40", "13×10+3-40=93", "wrong", 0.25, ["brackets: 13×10+3-40=93"]],
    [KEY, "360÷20=18. Answer: 18", "wrong", 0.25, ["number-left-out: 360÷20=18"]],
    ["36/4", "4/36", "wrong", 0, ["reversed: 4/36"]],
    ["12-5", "12-5-3=4", "wrong", 0, ["extra-number: 3"]],
    ["12-5", "12-4=8", "wrong", 0, ["wrong-number: 4"]],
    [KEY, "360+20+15=395", "wrong", 0, ["wrong-method: 360+20+15=395"]],
    [KEY, "360÷20=18", "incomplete", 0.25, []],
    [KEY, "360/20", "incomplete", 0.25, []],
    ["100-50-30-15", "50+30=80\n80+15=95", "incomplete", 0.33, []],
    ["23*14", "23×10=230", "incomplete", 0.17, []],
    ["ceil(130/40)", "130 ÷ 40 = 3.25", "incomplete", 0.5, ["not-rounded: 3.25"]],
    ["270", "360÷20=16, 16×15=240", "unverified", 0, ["arithmetic: 360÷20=16"]],
  ])("%s by %j is %s", (key, response, method, credit, slips) => {
    const result = mark(key, response);
    expect(result).toMatchObject({ correct: false, method, credit });
    expect(underlined(result)).toEqual(slips);
  });

  test("a right answer from a reversed subtraction is one slip", () => {
    const result = mark("12-5", "5-12=7");
    expect(result).toMatchObject({ correct: true, method: "wrong", credit: 0.5 });
    expect(underlined(result)).toEqual(["reversed: 5-12"]);
  });

  test("a slip's span passes over markup", () => {
    const response = "1. $360 \\div 20 = 18$\n2. $18 \\times 15 = 260$";
    const [slip] = mark(KEY, response).slips;
    expect(slip).toMatchObject({ line: 2, text: "18 \\times 15 = 260", expected: "270" });
    expect(response.slice(slip.start, slip.end)).toBe(slip.text);
  });
});

test.each([
  ["13*(10+3)-40", "13*(10+3)+40=209", {}, "You added 40, but you should have subtracted it."],
  [KEY, "360÷20=18\n18×15=260", {}, "Your method is right. Look at line 2. 18 × 15 is not 260. Work it out again."],
  [KEY, "360÷20=18(元) 18+15=33(元)", {}, "这里不该加上 15，应该乘 15。"],
  [KEY, "360÷20=18", { problem: "20条船每天收入360元，15条船每天收入多少元？" }, "到这里都对，不过还没有做完。"],
  [KEY, "270", { language: "zh" }, "答案正确。"],
])("feedback for %s on %j", (key, response, options, feedback) => {
  expect(mark(key, response, options).feedback).toBe(feedback);
});
