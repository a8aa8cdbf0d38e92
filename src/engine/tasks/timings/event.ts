/** An event task fires on the events that match its trigger. It falls due only for matches that were put off, and to end. */
import { invalid } from "../../../base/errors.ts";
import { formatDuration } from "../../../base/text.ts";
import { checkTrigger } from "../../../match/trigger.ts";
import { DEFAULT_MODES } from "../../../vocabulary.ts";
import type { ChosenTiming } from "../timing.ts";
import { listenerOf } from "../trigger.ts";

export const event: ChosenTiming = {
  field: "on",
  mode: DEFAULT_MODES.event,
  tells: "news",
  repeats: true,
  hearsEvents: true,
  shown: ({ on_type }) => on_type,
  async read({ catalog, declared }, text) {
    const { on } = checkTrigger(catalog, { on: text, scope: null, when: [], bind: {} });
    if (declared || !catalog.get(on)?.outside) return { kind: "event", on_type: on };
    const example = `tasks: {declared: [{name: my-task, on: ${on}, prompt: "..."}]}`;
    const message = `${on} comes from outside, so only a task that the operator declares in the config may listen to it: ${example}`;
    throw invalid("on", message);
  },
  describe(task) {
    const { on, scope, when } = listenerOf(task);
    return [
      `On ${on}${scope ? ` in ${scope}` : ""}`,
      ...(when.length > 0 ? [`when ${when.join(" and ")}`] : []),
      ...(task.debounce_seconds ? [`after ${formatDuration(task.debounce_seconds * 1000)} of quiet`] : []),
    ].join(", ");
  },
  firstFire: ({ ends_at }) => ends_at,
};
