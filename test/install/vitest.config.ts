// These tests need the npm registry and take minutes, so `npm test` leaves them to `npm run test:install`.
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/install/*.install.ts"], fileParallelism: false, testTimeout: 900_000, hookTimeout: 900_000 },
});
