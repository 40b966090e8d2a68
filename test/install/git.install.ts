import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ROOT } from "../support/cli.js";
import { EGGS, EGGS_IN_CHINESE } from "../web/steps.js";
import { emptyProject } from "./project.js";

const project = emptyProject();

test("the last commit installs from a git URL, builds its page and solves", async () => {
  await project.run("npm", "install", `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`);
  expect((await project.solve(EGGS, EGGS_IN_CHINESE)).answers).toEqual([84, 84]);
  expect(existsSync(join(project.folder, "node_modules/reckoner/dist/page/index.html"))).toBe(true);
});
