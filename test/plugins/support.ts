import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { defineOperation, z } from "../../src/plugin.ts";
import { setups } from "./probe.mjs";

/** A config whose plugin, `probe`, does this in its setup. The profile `standard` has its tools. */
export function probing(setup, args = {}) {
  const name = randomUUID();
  setups.set(name, setup);
  const module = fileURLToPath(new URL("probe.mjs", import.meta.url));
  return {
    plugins: [{ module, class: "Probe", args: { setup: name, ...args } }],
    access_profiles: { standard: { allow: ["probe_*", "list_tasks"] } },
  };
}

/** `probe_<name>`, a tool that takes nothing. */
export function probeOperation(name, handle, more = {}) {
  return defineOperation({
    name: `probe_${name}`,
    description: "For a test.",
    route: { method: "POST", path: `/v1/plugins/probe/${name}` },
    audience: "tool",
    effect: "change",
    input: z.strictObject({}),
    output: z.looseObject({}),
    handle: async (_, context) => (await handle(context)) ?? {},
    ...more,
  });
}

export const eventsOf = async (rouse, type, scope) => (await rouse.call("list_events", { type, scope })).items;
