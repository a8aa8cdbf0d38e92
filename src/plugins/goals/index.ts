/** Goals: a planner, workers and a judge go round until an objective is met, under one budget. */
import type { Plugin, PluginApi } from "../../plugin.ts";
import { EVENT_TYPES } from "./ending.ts";
import { goalsOf } from "./goals.ts";
import { addJobs } from "./jobs.ts";
import { goalOperations } from "./operations.ts";
import { MIGRATIONS, type Tables } from "./tables.ts";

export class GoalsPlugin implements Plugin {
  static readonly id = "goals";

  setup(api: PluginApi): void {
    const data = api.data<Tables>(MIGRATIONS);
    for (const type of EVENT_TYPES) api.addEventType(type);
    addJobs(api, data);
    api.addOperations(goalOperations(goalsOf(api, data)), ({ role }) => {
      const { enabled, target_agents } = api.taskPolicy();
      return enabled && (target_agents === "all" || target_agents === role);
    });
  }
}
