// Takes docs/screenshot.png again: `npm run build && npx tsx test/web/screenshot.ts`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { packagePath } from "../../src/node/package-root.js";
import { launch, visit } from "./chromium.js";
import { button } from "./steps.js";

const flags = ["--port", "0", "--workers", "1", "--min-confidence", "0", "--json"];
const browser = await launch();
const server = spawn(process.execPath, [packagePath("dist/cli/main.js"), "serve", ...flags]);
try {
  const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
  const { page } = await visit(browser, url, { viewport: { width: 1060, height: 1400 } });
  await button(page, "Change").click();
  await button(page, /^Next step/).click();
  await page.mouse.move(0, 0);
  const { y, height } = (await page.locator(".solution").boundingBox()) ?? { y: 0, height: 900 };
  await page.screenshot({
    path: packagePath("docs/screenshot.png"),
    clip: { x: 0, y: 0, width: 1060, height: y + height + 22 },
  });
} finally {
  server.kill();
  await browser.close();
}
