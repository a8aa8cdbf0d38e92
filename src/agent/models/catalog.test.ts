import { expect, test } from "vitest";
import { TestClock } from "../../../test/support/clock.ts";
import { settingsOf } from "../../providers/config.ts";
import { windowOf } from "./catalog.ts";

test.each([
  [{ kind: "openai", context_window: 5000 }, "gpt-4", 5000],
  [{ kind: "openai" }, "gpt-4", 8192],
  [{ kind: "openai" }, "not-listed", 128_000],
  [{ kind: "openai-compatible" }, "gpt-4", 128_000],
  [{ kind: "ollama" }, "gpt-4", 32_768],
  [{ kind: "openai", context_window: 5000, models: { "gpt-4": { context_window: 7000 } } }, "gpt-4", 7000],
  [{ kind: "openai", context_window: 5000, models: { "gpt-4": { context_window: 7000 } } }, "constructor", 5000],
] as const)("the window of %j %s is %i", async (provider, name, window) => {
  expect(await windowOf(settingsOf(provider, name), new TestClock())).toBe(window);
});
