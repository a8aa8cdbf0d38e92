import { expect, test } from "vitest";
import { startEngine } from "../support/engine.ts";

test("a run's first request under standard is at most 16,000 bytes", async () => {
  const rouse = await startEngine();
  await rouse.run();
  const request = JSON.stringify(rouse.model.requests[0].body);
  expect(Buffer.byteLength(request)).toBeLessThanOrEqual(16_000);
});
