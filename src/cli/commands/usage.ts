/** `rouse usage`. */

import type { Command } from "commander";
import { formatCount } from "../../base/text.ts";
import type { OutputOf } from "../../client/client.ts";
import { formatCost, formatSpend, formatUse, tokensText } from "../../engine/usage/token-text.ts";
import { define, unchecked } from "../define.ts";
import { type Columns, table } from "../layout.ts";
import { everyoneFlags, fieldsOf } from "./everyone.ts";
import { teamFlag } from "./team.ts";

type Report = OutputOf<"get_usage" | "admin_get_usage">;
type Spend = Report["total"];
type Row = Spend & { name: string; detail?: string };

const FIGURES: Columns<Spend> = {
  tokens: tokensText,
  in: ({ input }) => formatCount(input),
  cached: ({ cached }) => formatCount(cached),
  out: ({ output }) => formatCount(output),
  cost: formatSpend,
};

function section(heading: string, rows: Row[], more: Columns<Row> = {}): string | false {
  const used = rows.filter(({ total }) => total > 0);
  return used.length > 0 && table<Row>(used, { [heading]: ({ name }) => name, ...more, ...FIGURES });
}

function showLimits(report: Report): string | false {
  const limits = "cost_limits" in report ? report.cost_limits : [];
  return (
    limits.length > 0 &&
    table(limits, {
      "daily limit of": ({ scope, task_id, title }) => task_id ?? title ?? scope,
      limit: ({ limit_usd }) => formatCost(limit_usd),
      "last 24 hours": ({ spent_usd, unpriced }) => (spent_usd === null ? "" : formatUse(spent_usd, unpriced)),
      state: ({ reached }) => (reached ? "reached" : "open"),
    })
  );
}

function showUsage(report: Report): string {
  const { since, until, timezone, total } = report;
  const period = `${since} to ${until} (${timezone})`;
  if (total.total === 0) return [`No model calls from ${period}.`, showLimits(report)].filter(Boolean).join("\n\n");
  const users = "by_user" in report ? report.by_user : undefined;
  const days = report.by_day.map(({ day, total }) => ({ name: day, ...total }));
  const models = report.by_model.map((spend) => ({ name: spend.model, ...spend }));
  const kinds = (["runs", "chats", "auxiliary", "total"] as const).map((name) => ({ name, ...report[name] }));
  const tasks = report.by_task.map((task) => ({
    name: task.task_id,
    detail: "title" in task ? task.title : task.user,
    ...task,
  }));
  return [
    `Usage from ${period}`,
    section("day", days),
    section("user", users?.map((spend) => ({ name: spend.user, ...spend })) ?? []),
    section("task", [...tasks, { name: "other tasks", ...report.other_tasks }], {
      [users ? "user" : "title"]: ({ detail }) => detail,
    }),
    section("model", models),
    section("kind", kinds),
    showLimits(report),
    total.unpriced_calls > 0 &&
      `Calls with no price, left out of the costs: ${total.unpriced_calls}. Add their models to prices in rouse.yaml.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function usageCommand(program: Command): void {
  define(program, "usage", {
    description: "show your tokens and cost by day, task and model",
    flags: {
      since: ["day", "the first day, such as 2027-03-01 (default: 30 days in all)"],
      until: ["day", "the last day (default: today)"],
      timezone: ["zone", "where the days begin and end (default: your zone)"],
      top: ["count", "how many of the costliest tasks to show, up to 50 (default: 10)"],
      ...teamFlag,
      ...everyoneFlags,
    },
    run: async ({ client, flags }): Promise<Report> =>
      client.call(flags.all ? "admin_get_usage" : "get_usage", unchecked(await fieldsOf(client, flags))),
    show: showUsage,
  });
}
