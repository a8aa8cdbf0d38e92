import { expect, test } from "vitest";
import { TestClock } from "../../../test/support/clock.ts";
import { settingsOf } from "../../providers/config.ts";
import { configuredPricer, libraryPricer } from "./prices.ts";

const tokens = { input: 10_000, cached: 8000, cacheWrite: 1000, output: 500, estimated: false };

test.each([
  [{ input: 1, cached: 0.1, cache_write: 1.25, output: 2 }, 4_050_000],
  [{ input: 1, output: 2 }, 11_000_000],
  [{ input: 1, cached: 0, cache_write: 0, output: 2 }, 2_000_000],
  [{ input: 0, output: 0 }, 0],
])("the configured price %j gives %i", (price, nanos) => {
  expect(configuredPricer(price)(tokens)).toBe(nanos);
});

test.each([
  ["anthropic", undefined, "claude-sonnet-4-5", 16_650_000],
  ["anthropic", "http://127.0.0.1:4000/v1", "claude-sonnet-4-5", 16_650_000],
  ["openai", undefined, "gpt-5", 8_500_000],
  ["google", undefined, "gemini-2.5-flash", 2_090_000],
  ["openai-compatible", "https://api.openai.com/v1", "gpt-5", 8_500_000],
  ["openai-compatible", "http://127.0.0.1:11434/v1", "gpt-5", null],
  ["azure", "https://acme.openai.azure.com/openai", "gpt-5", 8_500_000],
  ["vertex", undefined, "claude-sonnet-4-5@20250929", 16_650_000],
  ["bedrock", undefined, "global.anthropic.claude-sonnet-4-5-20250929-v1:0", 16_650_000],
  ["openrouter", undefined, "anthropic/claude-sonnet-4.5", 16_650_000],
  ["ollama", undefined, "gpt-5", null],
  ["openai", undefined, "no-such-model", null],
  ["google", undefined, "gemma-3", null],
])("the library prices %s at %s, %s as %s", async (kind, base_url, name, nanos) => {
  const costOf = await libraryPricer(settingsOf({ kind, base_url }, name), new TestClock());
  expect(costOf(tokens)).toBe(nanos);
});
