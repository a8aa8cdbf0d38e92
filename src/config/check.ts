/** Turns a configuration as written into a checked one, or reports every problem in it at once. */

import type { z } from "zod";
import { RouseError } from "../base/errors.ts";
import { coerce } from "../base/input/coerce.ts";
import { isBlank, nameOf, type Path, valueAt } from "../base/input/schema.ts";
import { type Problem, shown, suggestion, validate } from "../base/input/validate.ts";
import { redactor } from "../base/redact.ts";
import { resolveChannels } from "./channels.ts";
import type { Config } from "./config.ts";
import { checkExternalAgents } from "./external-agents.ts";
import { checkMcpServers, withFullPaths } from "./mcp-servers.ts";
import { checkModel, defaultModel, resolveProviders } from "./models.ts";
import { withPastedServers } from "./pasted/servers.ts";
import { type BuiltInPlugin, resolvePlugins } from "./plugins.ts";
import { checkProfileTools } from "./profile-tools.ts";
import { resolveProfiles } from "./profiles.ts";
import { configSchema } from "./schema.ts";
import { secretsOf, shownSafely, withVariableHidden } from "./secrets.ts";
import { expandVariables } from "./variables.ts";
import { checkWebhooks } from "./webhooks.ts";

export interface CheckOptions {
  env: NodeJS.ProcessEnv;
  home?: string;
  plugins: readonly BuiltInPlugin[];
}

/** The file that a configuration came from. */
export interface Source {
  file: string;
  lineOf(path: Path): number;
}

export function checkConfig(given: unknown, { env, home, plugins: builtIn }: CheckOptions, from?: Source): Config {
  const problems: Problem[] = [];
  const doubts: Problem[] = [];
  const { written, origin } = withPastedServers(given, { env, problems, warnings: doubts });
  const source = from && { file: from.file, lineOf: (path: Path) => from.lineOf(origin(path)) };
  const input = expandVariables(isBlank(written) ? {} : written, env, problems);
  const { value: settings, problems: found } = validate(configSchema, input, { show: shownSafely });
  problems.push(...found);

  // The rules between keys read each part on its own, so that a fault elsewhere does not hide theirs.
  const part = <S extends z.ZodType>(schema: S, ...path: string[]): z.output<S> | undefined =>
    schema.safeParse(coerce(schema, valueAt(input, path))).data;
  const { shape } = configSchema;
  const listed = part(shape.providers, "providers");
  const providers = resolveProviders(listed ?? {}, env, problems);
  for (const path of listed ? [["model"], ["agent", "auxiliary_model"]] : []) {
    const id = part(shape.model, ...path);
    const fault = id && checkModel({ providers }, id);
    if (fault) problems.push({ path, message: `${nameOf(path)}: ${fault}` });
  }
  const database = part(shape.database, "database");
  if (database?.url && part(shape.tasks.unwrap().shape.on_restart, "tasks", "on_restart") === "fail") {
    const message = "tasks.on_restart must be resume with PostgreSQL, where other servers may be at work; got fail.";
    problems.push({ path: ["tasks", "on_restart"], message });
  }
  const file = source?.file ?? null;
  const profiles = part(shape.access_profiles, "access_profiles");
  const access_profiles = resolveProfiles(profiles ?? {}, written, { home, file }, problems);
  const names = access_profiles.map(({ name }) => name);
  const wanted = part(shape.agent.unwrap().shape.chat_profile, "agent", "chat_profile");
  const chat_profile = names.find((name) => name.toLowerCase() === wanted?.toLowerCase()) ?? "";
  if (profiles && wanted && !chat_profile) {
    const message = `agent.chat_profile must be an access profile; got ${shown(wanted)}. ${suggestion(wanted, names)}`;
    problems.push({ path: ["agent", "chat_profile"], message });
  }
  const mcp_servers = part(shape.mcp_servers, "mcp_servers") ?? {};
  checkMcpServers(mcp_servers, problems);
  const external_agents = part(shape.external_agents, "external_agents") ?? {};
  if (listed) checkExternalAgents(external_agents, providers, { home, file }, problems);
  const webhooks = part(shape.webhooks, "webhooks") ?? {};
  checkWebhooks(webhooks, problems);
  const channels = resolveChannels(part(shape.channels, "channels") ?? {}, written, problems);
  const plugins = resolvePlugins(part(shape.plugins, "plugins") ?? [], builtIn, problems);
  // With a plugin of the operator's, this has to wait until its id is known.
  if (!plugins.some(({ listedAt }) => listedAt)) {
    const keysOf = (section: string): string[] => Object.keys(valueAt(written, [section]) ?? {});
    checkProfileTools(
      access_profiles,
      { prefixes: keysOf("mcp_servers"), agents: keysOf("external_agents") },
      problems,
    );
  }

  const secrets = secretsOf(
    { providers, access_profiles, mcp_servers, external_agents, webhooks, channels, plugins, database },
    env,
  );
  const report = (faults: Problem[]): string => {
    const safe = faults.map((problem) => withVariableHidden(problem, written, input));
    return listing(safe, secrets, source);
  };
  if (settings === undefined || problems.length > 0) throw new RouseError("invalid", report(problems));
  const model = settings.model ?? defaultModel(providers, env);
  const agent = { ...settings.agent, chat_profile };
  settings.mcp_servers = withFullPaths(settings.mcp_servers, file);
  const warnings = doubts.length > 0 ? report(doubts).split("\n") : [];
  return { ...settings, file, model, agent, providers, access_profiles, channels, plugins, secrets, warnings, report };
}

function listing(problems: Problem[], secrets: string[], source: Source | undefined): string {
  // A key's first fault, such as an unset variable, is the cause of its others.
  const names = problems.map(({ path }) => nameOf(path));
  const lines = problems
    .filter(({ path }, index) => names.indexOf(nameOf(path)) === index)
    .map(({ path, message }) => ({ message, line: source?.lineOf(path) ?? 0 }))
    .sort((a, b) => a.line - b.line)
    .map(({ message, line }) => (source ? `${source.file}:${line}: ${message}` : message));
  return redactor(secrets)(lines.join("\n"));
}
