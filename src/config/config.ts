/** The checked configuration, with every default filled in. */

import type { Path } from "../base/input/schema.ts";
import type { Problem } from "../base/input/validate.ts";
import type { ProviderConfig } from "../providers/settings.ts";
import type { ChannelConfig } from "./channels.ts";
import type { ExternalAgentConfig } from "./external-agents.ts";
import type { McpServerConfig } from "./mcp-servers.ts";
import type { WebhookConfig } from "./webhooks.ts";

/** US dollars per million tokens. */
export interface Price {
  input: number;
  output: number;
  cached?: number;
  cache_write?: number;
}

export interface PluginEntry {
  /** A built-in plugin always goes by its `rouse/...` name here. */
  module: string;
  class?: string;
  priority: number;
  args: Record<string, unknown>;
  /** Set on a plugin that is not built in. Its class and `args` are checked when it is loaded. */
  listedAt?: Path;
}

export interface ProfileConfig {
  readonly name: string;
  /** Tool names, in which `*` matches any characters. */
  readonly allow: readonly string[];
  readonly ask: readonly string[];
  /** An absolute path, `temporary`, or null for the user's own folder. */
  readonly workspace: string | null;
  /** `*`, or a host with or without a port. */
  readonly hosts: readonly string[];
  readonly shell: {
    readonly sandbox: "bubblewrap" | "none";
    readonly network: boolean;
    readonly env: readonly string[];
  };
  /** Names, or `*`. Null stands for the admins. */
  readonly users: readonly string[] | null;
}

export interface Config {
  /** The file that this was read from. */
  file: string | null;
  /** `provider/model`: as configured, else chosen by the key variable that is set, else the demo. */
  model: string;
  /** Those in the file, and those whose usual key variable is set. */
  providers: Record<string, ProviderConfig>;
  prices: Record<string, Price>;
  server: { host: string; port: number; public_url: string | null };
  database: { url: string | null };
  jobs: { concurrency: number; timeout_seconds: number };
  agent: { max_steps: number; auxiliary_model: string | null; chat_profile: string };
  tasks: {
    allow_agent_created: boolean;
    default_run_token_budget: number | null;
    default_webhook_run_token_budget: number | null;
    max_run_token_budget: number | null;
    daily_cost_limit_usd: number | null;
    instance_daily_cost_limit_usd: number | null;
    auto_disable_after: number;
    min_interval_seconds: number;
    max_per_user: number;
    max_scheduled_per_run: number;
    max_chain_depth: number;
    max_event_runs_per_hour: number;
    event_retention_days: number;
    on_restart: "resume" | "fail";
    /** The engine checks these, since only it knows what a task may hold. */
    declared: unknown[];
  };
  /** The built-in ones included. */
  access_profiles: ProfileConfig[];
  mcp_servers: Record<string, McpServerConfig>;
  external_agents: Record<string, ExternalAgentConfig>;
  webhooks: Record<string, WebhookConfig>;
  channels: Record<string, ChannelConfig>;
  /** Every plugin to load, built-in ones included, in order of priority. */
  plugins: PluginEntry[];
  /** Values that must never be shown: keys, passwords inside URLs, and the variables that profiles pass. */
  secrets: string[];
  /** What was ignored or read in another way than it is written, each with its file and line. */
  warnings: string[];
  /** Words problems that are found later as those of the first check are: with file and line, and without secrets. */
  report(problems: Problem[]): string;
}
