import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { NO_CLOUD } from "./test/support/no-cloud.ts";
import { NoSkips } from "./test/support/no-skips.ts";

/** These replace a module, or have a helper that sets itself up as it is loaded. */
const APART = [
  "test/sandbox/network.test.ts",
  "test/fetch/proxy.test.ts",
  "test/manual/*.test.ts",
  // Without a browser they are skipped, and there is nothing to set up.
  ...(process.env.ROUSE_TEST_CHROMIUM ? ["test/web/*.test.ts"] : []),
];

export default defineConfig({
  resolve: {
    alias: {
      // Vite misreads this package's map of exports. Its main entry loads every language, at twice the memory.
      "chrono-node/en": fileURLToPath(import.meta.resolve("chrono-node/en")),
      // A plugin that a test loads in its own process gets the source, as the engine there does.
      "rouse/plugin": fileURLToPath(import.meta.resolve("./src/plugin.ts")),
    },
  },
  test: {
    projects: [
      {
        extends: true,
        // Loading the engine takes longer than most files' tests, so a worker keeps its modules from file to file.
        test: { name: "shared", include: ["{src,test}/**/*.test.ts"], exclude: APART, isolate: false },
      },
      { extends: true, test: { name: "apart", include: APART } },
    ],
    globalSetup: ["test/support/whole-run.ts"],
    setupFiles: ["test/support/each-file.ts"],
    reporters: process.env.ROUSE_TEST_NO_SKIPS ? ["default", new NoSkips()] : ["default"],
    env: NO_CLOUD,
    // A second run compiles only what has changed.
    experimental: { fsModuleCache: true },
    // Much of the time goes to waiting for other processes.
    maxWorkers: 3,
    // Fewer collections of short-lived objects.
    execArgv: ["--max-semi-space-size=64"],
    // Generous, because many tests start real processes; no test waits for a duration.
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 40_000, interval: 20 } },
  },
});
