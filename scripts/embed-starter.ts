// Makes the starter bank's vectors. Run it when a shipped tree model or the corpus changes.
//   npm run embed-starter [en] [zh]
import { writeStarterIndex } from "../src/bank/starter-problems.js";
import { loadSolver } from "../src/node/load-solver.js";

const solver = await loadSolver({ threads: 1 });
const wanted = process.argv.slice(2);
for (const language of ["en", "zh"] as const)
  if (wanted.length === 0 || wanted.includes(language)) await writeStarterIndex(language, solver);
await solver.close();
