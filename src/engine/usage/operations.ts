/** The spend of a user and their teams. */

import { z } from "zod";
import { operation } from "../core/operation.ts";
import { ownersOf, teamField } from "../teams/acting.ts";
import { costLimitsOf, costLimitView } from "./limits-view.ts";
import { reportFields, reportUsage, reportView, taskSpendView } from "./report.ts";
import { titlesOf } from "./titles.ts";

export const getUsage = operation({
  name: "get_usage",
  description: "The tokens and cost of the caller and their teams over a period, by day, task and model.",
  route: { method: "GET", path: "/v1/usage" },
  audience: "people",
  effect: "read",
  input: reportFields.extend({ team: teamField }),
  output: reportView.extend({
    by_task: z.array(taskSpendView.extend({ title: z.string() })),
    cost_limits: z.array(costLimitView).describe("As they stand now, whatever the period"),
  }),
  async handle({ team: _, ...fields }, context) {
    const { report } = await reportUsage(context, fields, ownersOf(context.caller));
    const titles = await titlesOf(context.store.db, report.by_task);
    const by_task = report.by_task.map((spend) => ({ title: titles.get(spend.task_id) ?? spend.task_id, ...spend }));
    return { ...report, by_task, cost_limits: await costLimitsOf(context, context.caller) };
  },
});
