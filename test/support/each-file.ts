/** Files share a process, so each leaves it as it was. */
import { afterAll, vi } from "vitest";

const variables = { ...process.env };

afterAll(() => {
  vi.useRealTimers().unstubAllEnvs().restoreAllMocks();
  for (const name of Object.keys(process.env)) if (!Object.hasOwn(variables, name)) delete process.env[name];
  Object.assign(process.env, variables);
});
