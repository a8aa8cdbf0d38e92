/** The Prometheus metrics. This file is loaded at the first scrape. Every label's values come from a fixed list. */
import { Counter, collectDefaultMetrics, Gauge, type Metric, Registry } from "prom-client";
import { SECOND } from "../../base/clock.ts";
import { ERROR_KINDS, SKIP_REASONS, TASK_STATUSES } from "../../vocabulary.ts";
import type { Core } from "../core/core.ts";
import { countByHealth } from "../health/health.ts";
import { CALL_KINDS } from "../usage/activity.ts";
import { ARRIVAL_OUTCOMES } from "../webhooks/counts.ts";
import type { Monitor } from "./monitor.ts";

type Sample = [labels: Record<string, string>, value: number];

interface Definition {
  name: string;
  help: string;
  labelNames: string[];
  read(): Sample[] | Promise<Sample[]>;
}

/** Gauges under names that Prometheus keeps for counters. The same figures are there by type. */
const MISNAMED = ["handles", "requests", "resources"].map((things) => `nodejs_active_${things}_total`);

export function createMetrics(core: Core, monitor: Monitor): Registry {
  const register = new Registry();
  for (const definition of sharedGauges(core)) add(register, Gauge, definition);
  for (const definition of ownCounters(monitor)) add(register, Counter, definition);
  add(register, Counter, arrivalsOf(core));
  register.registerMetric(latenessOf(monitor));
  collectDefaultMetrics({ register });
  for (const name of MISNAMED) register.removeSingleMetric(name);
  return register;
}

function add(register: Registry, Type: typeof Gauge | typeof Counter, { read, ...definition }: Definition): void {
  const metric: Gauge | Counter = new Type({
    ...definition,
    registers: [register],
    async collect() {
      const samples = await read();
      metric.reset();
      for (const [labels, value] of samples) metric.inc(labels, value);
    },
  });
}

/** Read from the database, by queries that go through no history of runs or usage. */
function sharedGauges({ store: { db }, clock }: Core): Definition[] {
  const count = db.fn.countAll<number>().as("count");
  const byStatus = (statuses: readonly string[], rows: { status: string; count: number }[]): Sample[] =>
    statuses.map((status) => [{ status }, rows.find((row) => row.status === status)?.count ?? 0]);
  const tasks = db.selectFrom("tasks").select(["status", count]).groupBy("status");
  const runs = db.selectFrom("runs").select(["status", count]).where("finished_at", "is", null).groupBy("status");
  const soonest = db
    .selectFrom("tasks")
    .select((eb) => eb.fn.min<number | null>("next_fire_at").as("due"))
    .where("status", "=", "active");
  return [
    {
      name: "rouse_tasks",
      help: "Tasks by status. The same on every node.",
      labelNames: ["status"],
      read: async () => byStatus(TASK_STATUSES, await tasks.execute()),
    },
    {
      name: "rouse_task_health",
      help: "Tasks by health. The same on every node.",
      labelNames: ["health"],
      read: async () => Object.entries(await countByHealth(db)).map(([health, count]) => [{ health }, count]),
    },
    {
      name: "rouse_runs",
      help: "Runs that are queued or running. The same on every node.",
      labelNames: ["status"],
      read: async () => byStatus(["queued", "running"], await runs.execute()),
    },
    {
      name: "rouse_overdue_seconds",
      help: "How long the oldest due time has been waiting to fire. The same on every node.",
      labelNames: [],
      async read() {
        const { due } = await soonest.executeTakeFirstOrThrow();
        return [[{}, Math.max(0, clock.now() - (due ?? Infinity)) / SECOND]];
      },
    },
  ];
}

function arrivalsOf({ config, arrivals }: Core): Definition {
  return {
    name: "rouse_webhook_deliveries_total",
    help: "Webhook deliveries to all nodes. The same on every node.",
    labelNames: ["source", "outcome"],
    async read() {
      const countOf = await arrivals.read();
      return Object.keys(config.webhooks).flatMap((source) =>
        ARRIVAL_OUTCOMES.map((outcome): Sample => [{ source, outcome }, countOf(source, outcome)?.count ?? 0]),
      );
    },
  };
}

function ownCounters(monitor: Monitor): Definition[] {
  const byKind = (field: "known_cost_usd" | "unpriced_calls") => (): Sample[] =>
    CALL_KINDS.map((kind) => [{ kind }, monitor.spend.of(kind)[field]]);
  return [
    {
      name: "rouse_runs_finished_total",
      help: "Runs that this process ended.",
      labelNames: ["status", "error_kind", "skip_reason"],
      read: () => [
        ...(["succeeded", "cancelled"] as const).map((status): Sample => [{ status }, monitor.ended(status)]),
        ...ERROR_KINDS.map((kind): Sample => [{ status: "failed", error_kind: kind }, monitor.ended("failed", kind)]),
        ...SKIP_REASONS.map((why): Sample => [{ status: "skipped", skip_reason: why }, monitor.ended("skipped", why)]),
      ],
    },
    {
      name: "rouse_tokens_total",
      help: "Tokens of this process's model calls. The types cached and cache_write are parts of input.",
      labelNames: ["kind", "type"],
      read: () =>
        CALL_KINDS.flatMap((kind) =>
          (["input", "cached", "cache_write", "output"] as const).map(
            (type): Sample => [{ kind, type }, monitor.spend.of(kind)[type]],
          ),
        ),
    },
    {
      name: "rouse_cost_usd_total",
      help: "Cost of this process's model calls, without those that had no price.",
      labelNames: ["kind"],
      read: byKind("known_cost_usd"),
    },
    {
      name: "rouse_unpriced_calls_total",
      help: "This process's calls to a model with no price.",
      labelNames: ["kind"],
      read: byKind("unpriced_calls"),
    },
  ];
}

/** The library's histogram cannot take counts made before it was loaded, so this gives what its `get` would. */
function latenessOf({ lateness }: Monitor): Metric {
  const name = "rouse_run_lateness_seconds";
  const help = "From the time a run was due to its start, for the runs that this process started.";
  const sample = (part: string, value: number, labels = {}): object => ({
    metricName: `${name}_${part}`,
    labels,
    value,
  });
  const values = (): object[] => [
    ...lateness.buckets.map(({ bound, count }) => sample("bucket", count, { le: bound })),
    sample("bucket", lateness.count, { le: "+Inf" }),
    sample("sum", lateness.sum),
    sample("count", lateness.count),
  ];
  return { name, get: () => ({ name, help, type: "histogram", values: values() }) } as unknown as Metric;
}
