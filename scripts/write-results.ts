// Brings the manual's tables and plots up to date with results/.
import { writeFileSync } from "node:fs";
import { generatedFiles } from "../bench/results-page.js";
import { packagePath } from "../src/node/package-root.js";

for (const [path, content] of Object.entries(generatedFiles())) writeFileSync(packagePath(path), content);
