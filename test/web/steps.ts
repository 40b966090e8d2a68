// What the tests of both pages do.
import type { Page } from "playwright-core";

/** So easy that any model's best reading is right. */
export const EGGS = "A box holds 12 eggs. How many eggs are in 7 boxes?";
export const EGGS_IN_CHINESE = "每盒有12个鸡蛋，7盒一共有多少个？";
export const MARKUP = '<img src=x onerror="alert()"><b>bold</b>';

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export async function textsOf(page: Page, selector: string) {
  await page.locator(selector).first().waitFor({ state: "attached" });
  return (await page.locator(selector).allTextContents()).map((text) => text.trim());
}

export async function solve(page: Page, text: string) {
  await page.locator(".writing textarea").fill(text);
  await page.keyboard.press("Enter");
  return (await textsOf(page, ".results:not(.stale) article")).join();
}

export function choose(page: Page, name: string, content: string | Buffer) {
  return page.setInputFiles("input[type=file]", { name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const chunks = await (await file.createReadStream()).toArray();
  return { name: file.suggestedFilename(), text: Buffer.concat(chunks).toString() };
}
