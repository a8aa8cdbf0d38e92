/** What a caller can find out before creating a task. */

import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { DEMO_MODEL, DEMO_NOTE } from "../../providers/demo.ts";
import { wordsInZone } from "../../schedule/zones.ts";
import { grantsBeyond } from "../access/compare.ts";
import { DEFAULT_PROFILE, profilesOf } from "../access/profiles.ts";
import { operation } from "../core/operation.ts";
import { channelsOf, defaultChannels } from "../notices/channels.ts";
import { teamField } from "../teams/acting.ts";
import { effectiveBudget } from "../usage/budget.ts";
import { findUser } from "../users/users.ts";
import { zoneOf } from "../users/zone.ts";

const names = z.array(z.string()).readonly();

const profileView = z.object({
  name: z.string(),
  allow: names,
  ask: names,
  workspace: z.string().nullable().describe("A path, temporary, or null for the user's own folder"),
  hosts: names,
  shell: z.object({
    sandbox: z.string(),
    network: z.union([z.boolean(), z.literal("hosts")]),
    env: names,
    folders: names,
    memory_mb: z.number().optional(),
    processes: z.number().optional(),
    tmp_mb: z.number().optional(),
  }),
  needs_approval: z.boolean().describe("The caller is an agent, and this grants more than its own profile"),
});

export const listTaskOptions = operation({
  name: "list_task_options",
  description: "The time now, and the access profiles, channels, models and limits open to tasks.",
  route: { method: "GET", path: "/v1/task-options" },
  audience: "tool",
  effect: "read",
  input: z.strictObject({ team: teamField }),
  output: z.object({
    now: z.string(),
    now_local: z.string().describe("In the default zone, with the weekday"),
    default_timezone: z.string().describe("The user's own, or else the server's"),
    default_profile: z.string(),
    profiles: z.array(profileView),
    channels: z.array(
      z.object({
        name: z.string(),
        kind: z.string(),
        default: z.boolean().describe("Used by tasks that name none"),
      }),
    ),
    calendars: z.array(z.string()).describe("For skip_on"),
    default_model: z.string(),
    models: z.array(z.string()).describe("Those that the config names. Any other model of these providers works too"),
    providers: z.array(z.string()),
    limits: z.object({
      allow_cron: z.boolean(),
      allow_agent_created: z.boolean(),
      min_interval_seconds: z.number(),
      default_timeout_seconds: z.int(),
      default_run_token_budget: z.int().nullable(),
      max_run_token_budget: z.int().nullable(),
      daily_cost_limit_usd: z.number().nullable().describe("For all of the user's runs and chats"),
      instance_daily_cost_limit_usd: z.number().nullable(),
      max_task_daily_cost_limit_usd: z.number().nullable().describe("The most that the calling run can give a task"),
      max_per_user: z.int(),
      max_scheduled_per_run: z.int(),
      max_chain_depth: z.int(),
      max_event_runs_per_hour: z.int(),
      auto_disable_after: z.int(),
    }),
    warnings: z.array(z.string()),
  }),
  async handle(_input, context) {
    const { config, policy, clock, store, caller } = context;
    const zone = await zoneOf(context, store.db, caller);
    const now = clock.now();
    const { tasks } = config;
    // A run can give a task no more than it has itself.
    const max_run_token_budget = caller.agent?.run?.tokenBudget ?? tasks.max_run_token_budget;
    const user = await findUser(store.db, caller.userId);
    const profiles = profilesOf(config, user);
    const defaults = defaultChannels(config, user);
    const own = profiles.find(({ name }) => name === caller.agent?.profile);
    return {
      now: iso(now),
      now_local: wordsInZone(now, zone),
      default_timezone: zone,
      default_profile: caller.agent?.profile ?? DEFAULT_PROFILE,
      profiles: profiles.map((profile) => {
        const { name, allow, ask, workspace, hosts, shell } = profile;
        const needs_approval = own !== undefined && grantsBeyond(own, profile).length > 0;
        return { name, allow, ask, workspace, hosts, shell, needs_approval };
      }),
      channels: [...channelsOf(config, user)].map(([name, { kind }]) => ({
        name,
        kind,
        default: defaults.includes(name),
      })),
      calendars: Object.keys(config.calendars),
      default_model: config.model,
      models: [...new Set([config.model, ...Object.keys(config.prices)])],
      providers: Object.keys(config.providers),
      limits: {
        allow_cron: policy.allow_cron,
        allow_agent_created: tasks.allow_agent_created,
        min_interval_seconds: tasks.min_interval_seconds,
        default_timeout_seconds: config.jobs.timeout_seconds,
        default_run_token_budget: effectiveBudget({ ...tasks, max_run_token_budget }, null),
        max_run_token_budget,
        daily_cost_limit_usd: tasks.daily_cost_limit_usd,
        instance_daily_cost_limit_usd: tasks.instance_daily_cost_limit_usd,
        max_task_daily_cost_limit_usd: caller.agent?.run?.costLimit ?? null,
        max_per_user: tasks.max_per_user,
        max_scheduled_per_run: tasks.max_scheduled_per_run,
        max_chain_depth: tasks.max_chain_depth,
        max_event_runs_per_hour: tasks.max_event_runs_per_hour,
        auto_disable_after: tasks.auto_disable_after,
      },
      warnings: config.model === DEMO_MODEL ? [DEMO_NOTE] : [],
    };
  },
});
