/** The keys of rouse.yaml, with their types and defaults. */

import { z } from "zod";
import { providersSchema } from "../providers/config.ts";
import { channelsSchema } from "./channels.ts";
import { externalAgentsSchema } from "./external-agents.ts";
import { mcpServersSchema } from "./mcp-servers.ts";
import { profilesSchema } from "./profiles.ts";
import { webhooksSchema } from "./webhooks.ts";

const webAddress = z.url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" });
const modelId = z.string().meta({ examples: ["anthropic/claude-sonnet-5-5"] });
const dollars = z.number().min(0);
const tokenBudget = z.int().min(1000, { error: "must be at least 1,000 tokens, or null" });
export const costLimit = z
  .number()
  .positive({ error: "must be more than 0 US dollars. For no limit, leave it out" })
  .max(1_000_000)
  .meta({ examples: [2.5] });

export const pluginEntrySchema = z.strictObject({
  module: z.string().meta({ examples: ["rouse/task-tools"] }),
  class: z.string().optional(),
  priority: z.int().optional(),
  args: z.record(z.string(), z.unknown()).default({}),
});

export const configSchema = z.strictObject({
  model: modelId.nullable().default(null),
  providers: providersSchema,
  prices: z
    .record(
      z.string().regex(/^[^/]+\/./, { error: "a price goes by provider/model, such as local/qwen3." }),
      z
        .strictObject({ input: dollars, output: dollars, cached: dollars.optional(), cache_write: dollars.optional() })
        .meta({ examples: [{ input: 1, output: 2 }] }),
    )
    .default({}),
  server: z
    .strictObject({
      host: z.string().default("127.0.0.1"),
      port: z.int().min(0).max(65535).default(7687),
      public_url: webAddress
        .nullable()
        .default(null)
        .meta({ examples: ["https://rouse.example.com"] }),
    })
    .prefault({}),
  database: z
    .strictObject({
      url: z
        .string()
        .regex(/^postgres(ql)?:\/\//, { error: "must start with postgres:// or postgresql://, or be null for SQLite" })
        .nullable()
        .default(null)
        .meta({ examples: ["postgres://rouse@db.example.com/rouse"] }),
    })
    .prefault({}),
  jobs: z
    .strictObject({
      concurrency: z.int().min(1).max(1000).default(8),
      timeout_seconds: z.int().min(1).max(21_600).default(1800),
    })
    .prefault({}),
  agent: z
    .strictObject({
      max_steps: z.int().min(1).default(100),
      auxiliary_model: modelId.nullable().default(null),
      chat_profile: z.string().default("standard"),
    })
    .prefault({}),
  tasks: z
    .strictObject({
      allow_agent_created: z.boolean().default(true),
      default_run_token_budget: tokenBudget.nullable().default(2_000_000),
      default_webhook_run_token_budget: tokenBudget.nullable().default(null),
      max_run_token_budget: tokenBudget.nullable().default(null),
      daily_cost_limit_usd: costLimit.nullable().default(null),
      instance_daily_cost_limit_usd: costLimit.nullable().default(null),
      auto_disable_after: z.int().min(0).default(5),
      min_interval_seconds: z.int().min(0).default(60),
      max_per_user: z.int().min(1).default(10_000),
      max_scheduled_per_run: z.int().min(0).default(5),
      max_chain_depth: z.int().min(1).default(10),
      max_event_runs_per_hour: z.int().min(1).default(60),
      event_retention_days: z.number().positive().max(36_500).default(90),
      on_restart: z.enum(["resume", "fail"]).default("resume"),
      // What a task may hold is the engine's to say: see engine/scheduler/declared.ts.
      declared: z.array(z.unknown()).default([]),
    })
    .prefault({}),
  access_profiles: profilesSchema,
  mcp_servers: mcpServersSchema,
  external_agents: externalAgentsSchema,
  webhooks: webhooksSchema,
  channels: channelsSchema,
  plugins: z.array(pluginEntrySchema.meta({ examples: [{ module: "rouse/task-tools" }] })).default([]),
});
