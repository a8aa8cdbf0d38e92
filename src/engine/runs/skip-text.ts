/** Why a fire was skipped, as cards, notices and the web app say it. */
import type { SkipReason } from "../../vocabulary.ts";

export const WHY_SKIPPED: Record<SkipReason, string> = {
  overlap: "An earlier run was still unfinished.",
  missed: "Its time passed while the server was down or asleep.",
  paused: "Its task was paused, disabled, cancelled, completed or given another trigger before it started.",
  precheck: "Its precheck printed nothing, so the model was not woken.",
  calendar: "Its day is in a calendar that its task skips.",
  cost_limit: "A daily cost limit was reached.",
  rate_limit: "Events had already started as many runs in an hour as tasks.max_event_runs_per_hour allows.",
};
