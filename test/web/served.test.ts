import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { en } from "../../src/web/words/en.js";
import { type Served, serve } from "../server/support.js";
import { ROOT, temporaryFolder } from "../support/cli.js";
import { lacksChromium, launch, visit } from "./chromium.js";
import { button, choose, download, EGGS, EGGS_IN_CHINESE, MARKUP, solve, textsOf } from "./steps.js";

const folder = temporaryFolder();
const QUIZ = [
  "id,question,expression,answer",
  `q1,${EGGS},12*7,48`,
  "q2,A bag holds 6 pears. How many pears are in 9 bags?,6*9,54",
  "q3,Tom has 12 pens and gives away 5. How many are left?,12-5,7",
  "q4,Tom has 12 pens and gives away 5. How many are left?,12-5,7",
  "q/5,<video src=x onerror=alert(1)> What is it?,,a cat",
  "q6,too,many,cells,here",
].join("\n");

test("the packaged page is small, and holds no model or WebAssembly", () => {
  const page = join(ROOT, "dist/page");
  const files = readdirSync(page, { recursive: true, encoding: "utf8" }).filter((file) => file.includes("."));
  expect(files.filter((file) => !/\.(html|js|css|svg|txt)$/.test(file))).toEqual([]);
  expect(files.reduce((size, file) => size + statSync(join(page, file)).size, 0)).toBeLessThan(250_000);
});

describe.skipIf(lacksChromium())("the served page", () => {
  let browser: Browser;
  let server: Served;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launch(), serve(["--bank", join(folder, "b.db"), "--min-confidence", "0"])]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  test("solves by keyboard, one step at a time, and declines calmly", async () => {
    const { page, faults } = await visit(browser, server.url);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.keyboard.insertText("What is 360 / 20 * 15?");
    await page.keyboard.press("Enter");
    expect(await textsOf(page, ".answer")).toEqual(["270"]);
    expect(await textsOf(page, ".steps li")).toEqual(["360 ÷ 20 = 18"]);
    await button(page, "Next step (2/2)").press("Enter");
    expect(await textsOf(page, ".steps li:nth-child(2)")).toEqual(["18 × 15 = 270"]);
    expect(await textsOf(page, ".tree text")).toEqual(["×", "= 270", "÷", "= 18", "15", "360", "20"]);
    await page.getByLabel("As worked").press("ArrowRight");
    await page.locator(".tree").getByText("1/20").waitFor();

    const text = `Ann is 9. ${EGGS}`;
    await solve(page, text);
    const { quantities } = (await server.post("/v1/solve", { text })).json;
    const marks = await page.$$eval(".writing mark", (all) => all.map((mark) => [mark.textContent, mark.className]));
    expect(marks.map(([number]) => number)).toEqual(["9", "12", "7"]);
    expect(marks.map(([, look]) => look !== "unused")).toEqual(quantities.map(({ used }) => used));

    expect(await solve(page, `Is ${MARKUP} safe?`)).toContain(en.solve.reasons["no-numbers"]);
    expect(await page.locator("[role=alert], main img").count()).toBe(0);

    await page.locator(".writing textarea").fill("12 ".repeat(700));
    expect(await textsOf(page, "[role=alert]")).toEqual(["A problem may have at most 2,000 characters."]);
    expect(faults).toEqual([]);
    await page.close();
  });

  test("marks a slip on its line, draws both methods and gives hints", async () => {
    const { page, faults } = await visit(browser, `${server.url}/#grade`);
    await page.getByLabel("Key", { exact: true }).fill("360/20*15");
    await page.getByLabel("Pupil's working").fill("360 ÷ 20 = 18\n18 + 15 = 33");
    await page.keyboard.press("Control+Enter");
    expect(await textsOf(page, ".verdict")).toEqual(["Not right yet"]);
    expect(await page.$$eval(".lines li", (lines) => lines.map((line) => line.className))).toEqual(["", "slipped"]);
    expect(await textsOf(page, ".tree .differs")).toEqual(["+", "×"]);

    await page.getByLabel("Pupil's working").fill(`360 ÷ 20 = 16\n${MARKUP}`);
    await button(page, "Grade").click();
    expect(await textsOf(page, ".lines mark")).toEqual(["360 ÷ 20 = 16"]);
    expect((await textsOf(page, ".lines .maths"))[1]).toBe(MARKUP);

    await page.getByLabel("Pupil's working").fill("360 ÷ 20 = 18");
    await button(page, "Give a hint").click();
    for (const level of [1, 2]) {
      await page.getByText(`Hint ${level}`).waitFor();
      await button(page, "A stronger hint").click();
    }
    expect(await textsOf(page, ".hints li:nth-child(3)")).toEqual(["Hint 3 Work out 18 × 15."]);

    await page.getByLabel("Key", { exact: true }).fill("3 +");
    await button(page, "Grade").click();
    expect((await textsOf(page, "[role=alert]"))[0]).toContain("Cannot use the key.");
    expect(faults).toEqual([]);
    await page.close();
  });

  test("imports a dropped file, then searches, corrects, prints and exports it", async () => {
    const { page, faults } = await visit(browser, `${server.url}/#bank`);
    await choose(page, "paper.pdf", "%PDF-1.7\n");
    expect((await textsOf(page, "[role=alert]"))[0]).toContain("paper.pdf is a PDF");
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "quiz.csv"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, QUIZ);
    expect(await textsOf(page, ".import-report dd")).toEqual(["5", "0", "0", "0", "1"]);
    expect((await textsOf(page, ".row-notice"))[0]).toMatch(/^Line 7 This row has 5 cells/);

    const odd = page.locator(".rows li", { hasText: "What is it?" });
    expect(await odd.locator(".problem-text").textContent()).toContain("<video src=x onerror=alert(1)>");
    await odd.getByRole("button", { name: "Edit" }).click();
    await page.locator(".editor [name=answer]").fill("4");
    await page.keyboard.press("Enter");
    await odd.getByText("Corrected").waitFor();
    expect((await server.get("/v1/bank/rows/q%2F5")).json.answer).toBe("4");

    await page.getByLabel("Suspect keys").check();
    await button(page, "Check the keys").click();
    await button(page, "Change the key to 84").click();
    await page.locator(".checked + .row-tools").getByText("Corrected").waitFor();
    expect((await server.get("/v1/bank/rows/q1")).json.answer).toBe("84");

    await page.getByLabel("Duplicates").check();
    await button(page, "Find duplicates").click();
    expect(await textsOf(page, ".group .meta")).toEqual(["q3", "q4"]);
    await button(page, "Remove").last().click();
    await button(page, "Really remove?").click();
    await page.getByText("Removed", { exact: true }).waitFor();
    expect((await server.get("/v1/bank/rows/q4")).status).toBe(404);

    await page.getByRole("radio", { name: "Search" }).check();
    await button(page, "More like this").first().click();
    await page.locator(".rows li:first-child", { hasText: "same maths" }).getByText("pears").waitFor();
    await button(page, "Worksheet").first().click();
    const answers = page.frameLocator("iframe").locator(".answers");
    expect(await answers.textContent()).toContain("12 × 7 = 84");
    expect(await answers.evaluate((section) => getComputedStyle(section).breakBefore)).toBe("page");
    await page.keyboard.press("Escape");

    await page.getByLabel("Format").selectOption("csv");
    expect(await download(page, "Export")).toEqual({
      name: "bank.csv",
      text: expect.stringContaining(`q1,${EGGS},12*7,84`),
    });

    await page.getByRole("link", { name: "Solve" }).click();
    await solve(page, EGGS);
    expect((await textsOf(page, ".similar li")).join()).toContain("A bag holds 6 pears");
    expect(faults).toEqual([]);
    await page.close();
  });

  test("fits a phone, in Chinese and in the dark, and remembers a choice", async () => {
    const phone = {
      locale: "zh-CN",
      colorScheme: "dark",
      viewport: { width: 320, height: 640 },
      isMobile: true,
    } as const;
    const { page, faults } = await visit(browser, server.url, phone);
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - 320);
    const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    expect(await solve(page, EGGS_IN_CHINESE)).toMatch(/^答案84/);
    expect(await overflow()).toBe(0);
    await page.getByText("用这道题批改").click();
    await page.getByLabel("学生的过程").fill("12×7=84");
    await button(page, "批改").click();
    expect(await textsOf(page, ".marked .verdict")).toEqual(["答对了"]);
    expect(await overflow()).toBe(0);
    await page.getByRole("link", { name: "题库" }).click();
    await button(page, "导出").waitFor();
    expect(await overflow()).toBe(0);

    expect(await background()).toBe("rgb(17, 27, 25)");
    await button(page, "深色外观").click();
    await button(page, "English").click();
    await page.reload();
    await button(page, "Export").waitFor();
    expect(await background()).toBe("rgb(244, 239, 228)");
    expect(faults).toEqual([]);
    await page.close();
  });

  test("asks for a token, offers no change to a read-only bank, and says when the server has gone", async () => {
    const guarded = await serve(["--bank", join(folder, "b.db"), "--read-only"], {
      RECKONER_TOKEN: "a-long-test-token",
    });
    try {
      const { page } = await visit(browser, `${guarded.url}/#bank`);
      for (const [asked, token] of [
        [en.token.title, "wrong"],
        [en.token.wrong, "a-long-test-token"],
      ]) {
        await page.getByText(asked).waitFor();
        await page.getByLabel("Token").fill(token);
        await page.keyboard.press("Enter");
      }
      await page.getByText(en.bank.readOnly).waitFor();
      expect(await page.locator("input[type=file]").count()).toBe(0);
      await guarded.stop();
      await button(page, "Export").click();
      await page.getByText(en.errors.network).first().waitFor();
    } finally {
      await guarded.stop();
    }
  });
});
