import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { fixture } from "../formats/files.js";
import { temporaryFolder } from "../support/cli.js";
import { buildSite, hostFolder, lacksChromium, launch, visit } from "./chromium.js";
import { button, choose, download, EGGS, EGGS_IN_CHINESE, solve, textsOf } from "./steps.js";

const folder = temporaryFolder();
// The model may decline even these, but then they are its best guess.
const RIGHT_READING = /12 × 7|7 × 12/;
const QUIZ = [
  "Term 1;;",
  "question;working;answer",
  `${EGGS};12*7;48`,
  "=1+1 A rope of 7 m is cut in 2. How long is a piece?;7/2;3,5",
  "Name the shape.;;a square",
  "too;many;cells;here",
].join("\r\n");

describe.skipIf(lacksChromium())("the static site", () => {
  let browser: Browser;
  beforeAll(async () => {
    await buildSite(folder);
    browser = await launch();
  });
  afterAll(() => browser?.close());

  test("recovers from failed downloads, and then does everything with no server", { timeout: 400_000 }, async () => {
    const host = await hostFolder(folder);
    host.replace.set("models/en/weights.safetensors", 503);
    const { page, faults } = await visit(browser, host.url);
    try {
      expect((await textsOf(page, "[role=alert]"))[0]).toMatch(
        /weights.safetensors: the server replied with status 503/,
      );
      host.replace.set("models/en/weights.safetensors", "<html>Sign in to this network</html>");
      await button(page, "Try again").click();
      await page.getByText("its checksum does not match").waitFor();
      host.replace.clear();
      await button(page, "Try again").click();
      await page.getByText(/^Loading the models: [1-9]\d* of \d+ MB/).waitFor();
      await page.getByText("Ready, offline too").waitFor();
      expect(host.requests.filter((request) => !request.startsWith("GET "))).toEqual([]);
    } finally {
      host.close();
    }

    // Only the site's own caches may serve it now.
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    expect(await solve(page, EGGS)).toMatch(RIGHT_READING);
    expect(await solve(page, EGGS_IN_CHINESE)).toMatch(RIGHT_READING);

    await page.getByRole("link", { name: "Grade" }).click();
    await button(page, "Fill in an example").click();
    expect(await textsOf(page, ".lines mark")).toEqual(["360 ÷ 20 = 16"]);

    await page.getByRole("link", { name: "Check keys" }).click();
    await choose(page, "quiz.csv", Buffer.from(`\ufeff${QUIZ}`, "utf16le"));
    expect(await textsOf(page, ".tallies label")).toEqual(["1 Suspect", "1 Unchecked", "1 Confirmed", "1 Unreadable"]);
    expect(await textsOf(page, ".checked b")).toEqual(["48", "84"]);
    const report = await download(page, "Download the report");
    expect(report.name).toBe("quiz-keys.csv");
    expect(report.text).toContain("3,,,suspect,48,84,12*7,1,");
    expect(report.text).toMatch(/4,,,confirmed,3.5,3.5,.*,'=1\+1 A rope/);

    await choose(page, "own.tsv", "Spalte A\tSpalte B\nWhat is 6 * 7?\t42\n");
    await page.getByText("The columns were not recognised.").waitFor();
    await page.locator("summary", { hasText: "How to read the file" }).click();
    await page.getByLabel("Column of problems").fill("Spalte A");
    await page.getByLabel("Column of keys").fill("Spalte B");
    await page.keyboard.press("Enter");
    expect(await textsOf(page, ".tallies b")).toEqual(["0", "0", "1", "0"]);
    for (const label of ["Column of problems", "Column of keys"]) await page.getByLabel(label).clear();

    await choose(page, "long.csv", `question,answer\n${`${EGGS},84\n`.repeat(20_000)}`);
    await page.getByText(/^[1-9]\d* \/ 20000$/).waitFor();
    await button(page, "Stop").click();
    await page.getByText("Stopped early").waitFor();

    await choose(page, "bank.xlsx", readFileSync(fixture("bank.xlsx")));
    await page.getByRole("radiogroup", { name: "bank.xlsx" }).waitFor();
    expect(faults).toEqual([]);
  });
});
