import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkConfig } from "../../sections.ts";
import { taskToolsArgs } from "./args.ts";

const plugin = { module: "rouse/task-tools", priority: 10, Plugin: { name: "TaskToolsPlugin", args: taskToolsArgs } };

function read(args) {
  return checkConfig({ plugins: [{ module: plugin.module, args }] }, { env: {}, plugins: [plugin] }).plugins[0].args;
}

test("the manual gives every switch with its default", () => {
  const manual = readFileSync(new URL("../../../docs/reference/configuration.md", import.meta.url), "utf8");
  const defaults = Object.entries(read({}));
  expect(defaults).toHaveLength(8);
  for (const [name, value] of defaults)
    expect(manual).toMatch(new RegExp(`\\| \`${name}\` \\|[^|]+\\| \`${value}\` \\|`));
});

test.each([
  { run_history_retention_days: 0.5 },
  { run_history_retention_days: -1 },
  { parked_run_ttl_seconds: 0 },
  { target_agents: "all" },
])("accepts %j", (args) => expect(read(args)).toMatchObject(args));

test("reads a zone in any letter case", () => {
  expect(read({ default_timezone: "europe/berlin" }).default_timezone).toBe("Europe/Berlin");
});

test.each([
  { default_timezone: "Mars/Olympus" },
  { retention_sweep_interval_seconds: 0 },
  { stale_run_threshold_seconds: 0 },
  { parked_run_ttl_seconds: -1 },
  { target_agents: "none" },
])("refuses %j", (args) => expect(() => read(args)).toThrow(`plugins[0].args.${Object.keys(args)[0]}`));
