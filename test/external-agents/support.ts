import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { scratchFolder, startEngine } from "../support/engine.ts";
import { startModelServer } from "../support/model-server.ts";

export const SCRIPTED = fileURLToPath(new URL("scripted-agent.mjs", import.meta.url));

/** Rouse's own model hands its task's last line to the agent, and answers with the result. */
export const handOver = (tool) => (request) =>
  request.step === 0
    ? { calls: [{ name: tool, args: { prompt: request.prompt.trim().split("\n").at(-1) } }] }
    : { text: request.messages.findLast(({ role }) => role === "tool").text };

/** `upstream` is the agent's provider, which answers by `script`. */
export async function startWithAgent({ database, kind, script, agent = {}, profile = {}, config = {} } = {}) {
  const workspace = realpathSync(scratchFolder());
  const upstream = await startModelServer(script);
  const own = await startModelServer(handOver("agent_coder"));
  onTestFinished(() => Promise.all([upstream.close(), own.close()]));
  const coder = { command: "node", args: [SCRIPTED, "{proxy_url}"], env: { KEY: "{proxy_key}" }, provider: "up" };
  const rouse = await startEngine({
    database,
    config: {
      providers: { local: own.provider(), up: upstream.provider(kind) },
      external_agents: { coder: { ...coder, ...agent } },
      access_profiles: { coding: { allow: ["agent_*"], workspace, shell: { sandbox: "none" }, ...profile } },
      ...config,
    },
  });
  const fire = (steps, fields = {}) =>
    rouse.fire({ prompt: JSON.stringify(steps), access_profile: "coding", ...fields });
  return {
    rouse,
    own,
    upstream,
    workspace,
    fire,
    run: async (steps, fields = {}) => rouse.output(await fire(steps, fields)),
    read: (name) => (existsSync(join(workspace, name)) ? readFileSync(join(workspace, name), "utf8") : undefined),
  };
}
