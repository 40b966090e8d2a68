import { expect, test } from "vitest";
import { hint } from "../../src/grade/index.js";
import { BOATS } from "./helpers.js";

const key = "360/20*15";

test("the three levels give the numbers, the operation and the step", () => {
  expect([1, 2, 3].map((level) => hint({ key, problem: BOATS, level }).text)).toEqual([
    "Look at $360 and 20 boats. What can you find out from them?",
    "With $360 and 20 boats, you need to divide.",
    "Work out 360 ÷ 20.",
  ]);
});

test.each([
  [key, "360÷20=18", "step", "Work out 18 × 15."],
  [key, "360×15=5400", "step", "Work out 5400 ÷ 20."],
  [key, "360÷20=18(元)", "step", "算一算 18 × 15。"],
  [key, "360÷20=18\n18×15", "step", "That is a good step. Now work out 18 × 15."],
  ["13*(10+3)-40", "13×10=130", "step", "Work out 13 × 3."],
  ["ceil(130/40)", "130÷40=3.25", "step", "Round your result up to the next whole number."],
  [key, "360÷20=18\n16×15=240", "slip", "Look at line 2. Copy your earlier result again, and go on from there."],
  [key, "360÷20=16\n16×15=240", "slip", "Look at line 1. Work out 360 ÷ 20 again, one small piece at a time."],
  [
    key,
    "360÷20=18\n18+15=33",
    "off-track",
    "Look at line 2. I cannot see how that step helps. Here is one way. Work out 18 × 15.",
  ],
  [key, "360÷20=18\n18×15=270", "done", "Your working is complete. Check it, and write your answer."],
  ["270", "", "general", "Write one calculation for each thing that you can find out, and work them out in turn."],
  ["3/4", "", "general", "Write one calculation for each thing that you can find out, and work them out in turn."],
])("after %s and %j", (key, working, kind, text) => {
  expect(hint({ key, working, level: 3 })).toMatchObject({ kind, text });
});

test("a fraction is a division when the problem gives both numbers", () => {
  const problem = "4 children share 3 pizzas. How much does each get?";
  expect(hint({ key: "3/4", problem, level: 3 }).text).toBe("Work out 3 ÷ 4.");
});

test("there is no fourth level", () => {
  expect(() => hint({ key, level: 4 })).toThrow("level must be 1, 2 or 3.");
});
