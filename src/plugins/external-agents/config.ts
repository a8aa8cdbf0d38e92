/** The `external_agents` key: its schema, and the rules between its values. */

import { isAbsolute } from "node:path";
import { z } from "zod";
import type { Path } from "../../base/input/schema.ts";
import { problemAt, shown, suggestion } from "../../base/input/validate.ts";
import type { Config } from "../../config/config.ts";
import { secretsInArgs, secretsInEnv } from "../../config/secrets.ts";
import { defineSection } from "../../config/section.ts";
import { type OwnFiles, ownFilesAt } from "../../engine/access/own-files.ts";
import { KINDS } from "../../providers/kinds/index.ts";
import { checkModel } from "../../providers/models.ts";

const PLACEHOLDER = /\{+\s*proxy[\w -]*\}+/gi;

const agentSchema = z.strictObject({
  command: z
    .string()
    .meta({ examples: ["opencode"] })
    .describe("A program that speaks the Agent Client Protocol: a name on the `PATH`, or an absolute path."),
  args: z.array(z.string()).default([]).describe("Its arguments. `{proxy_url}` and `{proxy_key}` are filled in."),
  env: z
    .record(z.string().regex(/^[A-Za-z_]\w*$/, { error: "a variable's name is letters, digits and _." }), z.string())
    .default({})
    .describe(
      "Its variables. `{proxy_url}` and `{proxy_key}` are filled in. A value is a secret if it is long, or " +
        "is named like one.",
    ),
  provider: z
    .string()
    .optional()
    .meta({ examples: ["anthropic"] })
    .describe(
      "The provider that its model calls go to. It is required with `{proxy_url}`, and can be of any " +
        "built-in kind but `google`, `azure`, `bedrock`, `vertex` and `ollama`.",
    ),
  description: z.string().max(1000).optional().describe("Tells the model what this agent is good for."),
  folders: z
    .array(z.string().meta({ examples: ["/opt/agent"] }))
    .default([])
    .describe(
      "More folders that it may read in the sandbox, such as its libraries. Each is an absolute path. " +
        "It can already read its program, a script that `args` names by an absolute path, and the " +
        "`node_modules` that holds either.",
    ),
});

export type ExternalAgentConfig = z.output<typeof agentSchema>;

const schema = z
  .record(
    z.string().regex(/^[A-Za-z][\w-]{0,31}$/, {
      error: "an agent's name is a letter, then up to 31 letters, digits, _ or -.",
    }),
    agentSchema.meta({ examples: [{ command: "opencode", args: ["acp"], provider: "anthropic" }] }),
  )
  .default({})
  .describe(
    "Coding agents that a run can hand work to. The entry `NAME` becomes the tool `agent_NAME`. A name is " +
      "a letter, then up to 31 letters, digits, `_` or `-`.",
  );

declare module "../../config/config.ts" {
  interface Config {
    external_agents: Record<string, ExternalAgentConfig>;
  }
}

export const externalAgentsSection = defineSection({
  key: "external_agents",
  schema,
  resolve(agents, reading) {
    const own = { ...reading, tasks: reading.section("tasks") };
    for (const [name, agent] of reading.isSound("providers") ? Object.entries(agents) : []) {
      for (const [at, fault] of [...placeFaults(agent, own), ...proxyFaults(agent, reading.section("providers"))]) {
        reading.problems.push(problemAt(["external_agents", name, ...at], fault));
      }
    }
    return agents;
  },
  secrets: (agents) =>
    Object.values(agents)
      .flatMap(({ env, args }) => [...secretsInEnv(env), ...secretsInArgs(args)])
      .filter((value) => !value.includes("{proxy_")),
  hides: () => true,
});

type Faults = Generator<[at: Path, fault: string]>;

function* placeFaults({ command, folders }: ExternalAgentConfig, own: OwnFiles): Faults {
  // A relative path would be looked up in the workspace, where an agent can write.
  if (!isAbsolute(command) && /[\s/]/.test(command)) {
    yield [["command"], "must be one program: a name on the PATH, or an absolute path. What follows it goes in args."];
  }
  for (const [index, folder] of folders.entries()) {
    const exposed = isAbsolute(folder) && ownFilesAt(folder, own);
    if (!isAbsolute(folder)) yield [["folders", index], `must be an absolute path; got ${shown(folder)}.`];
    if (exposed) yield [["folders", index], `overlaps ${exposed}. Choose a folder that is clear of it.`];
  }
}

function* proxyFaults({ args, env, provider: name }: ExternalAgentConfig, providers: Config["providers"]): Faults {
  const provider = name !== undefined && Object.hasOwn(providers, name) ? providers[name] : undefined;
  const texts = [
    ...args.map((text, index) => ({ text, at: ["args", index] })),
    ...Object.entries(env).map(([key, text]) => ({ text, at: ["env", key] })),
  ];
  for (const { text, at } of texts) {
    for (const [found] of text.matchAll(PLACEHOLDER)) {
      if (!/^\{proxy_(url|key)\}/.test(found)) yield [at, `has ${found}. Write {proxy_url} or {proxy_key}.`];
      else if (!name) yield [["provider"], `is required with ${found}: the provider that the agent's calls go to.`];
    }
    if (provider?.api_key && provider.api_key.length >= 16 && text.includes(provider.api_key)) {
      yield [at, "holds the provider's real key, with which the agent could get round its budget. Write {proxy_key}."];
    }
  }
  if (name === undefined) return;
  const unusable = checkModel({ providers }, `${name}/MODEL`);
  if (name === "demo" || name.includes("/")) {
    const hint = suggestion(name.replace(/\/.*/, ""), Object.keys(providers));
    yield [["provider"], `must be the name of a provider, with no model; got ${shown(name)}. ${hint}`];
  } else if (unusable) yield [["provider"], `cannot be used. ${unusable}`];
  else if (provider && !KINDS.get(provider.kind)?.relays) {
    const kinds = [...KINDS].filter(([, { relays }]) => relays).map(([kind]) => kind);
    yield [["provider"], `must be of a kind whose calls Rouse can count: ${kinds.join(", ")}.`];
  }
}
