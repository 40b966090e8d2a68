// Makes the starter bank's vectors. Run it when a shipped tree model or the corpus changes.
import { writeStarterIndex } from "../src/bank/starter-problems.js";
import { loadSolver } from "../src/node/load-solver.js";

const solver = await loadSolver({ threads: 1 });
for (const language of ["en", "zh"] as const) await writeStarterIndex(language, solver);
await solver.close();
