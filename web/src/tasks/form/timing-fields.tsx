/** When the task fires. */
import type { ReactNode } from "react";
import { TASK_KINDS } from "../../../../src/vocabulary.ts";
import type { Task } from "../../api/client.ts";
import { TriggerFields } from "../../events/trigger-fields.tsx";
import { Choices } from "../../ui/filter.tsx";
import { errorAt, Text } from "../../ui/form.tsx";
import { Section } from "../../ui/page.tsx";
import { Preview, usePreview } from "../timing.tsx";
import { KIND_WORDS } from "../words.ts";
import type { Form } from "./values.ts";
import { valuesOf, withKind } from "./values.ts";

const ZONES = [...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])];

const CLOCKS = {
  run_at: {
    label: "Time",
    hint: "Such as “in 20m”, “friday 17:00” or 2027-07-01 09:00.",
    presets: { now: "Now", "in 1 hour": "In an hour", "tomorrow 9am": "Tomorrow at 9" },
  },
  cron: {
    label: "Cron expression",
    hint: "Minute, hour, day, month and weekday; or such as @every 90m.",
    presets: {
      "0 * * * *": "Hourly",
      "0 9 * * *": "Daily",
      "0 9 * * mon-fri": "Weekdays",
      "0 9 * * mon": "Weekly",
      "0 9 1 * *": "Monthly",
    },
  },
} satisfies Record<string, { label: string; hint: string; presets: Record<string, string> }>;

interface TimingProps {
  form: Form;
  task?: Task;
}

export function TimingFields({ form, task }: TimingProps): ReactNode {
  const { values, set, options } = form;
  return (
    <Section title="When it fires">
      <div className="panel padded stack">
        {(options.limits.allow_cron || (task && task.kind !== "once")) && (
          <Choices
            label="Kind"
            options={TASK_KINDS}
            value={values.kind}
            onChange={(kind) => set(withKind(values, kind))}
            nameOf={(kind) => KIND_WORDS[kind]}
          />
        )}
        {values.kind === "event" ? <Trigger form={form} /> : <Clock key={values.kind} form={form} task={task} />}
      </div>
    </Section>
  );
}

function Clock({ form, task }: TimingProps): ReactNode {
  const { kind, timezone } = form.values;
  const name = kind === "cron" ? "cron" : "run_at";
  const text = form.values[name];
  const { label, hint, presets } = CLOCKS[name];
  // An untouched timing keeps its own fires, which a snooze may have moved, and its time may be past.
  const kept = task && text !== "" && text === valuesOf(task)[name] && timezone === task.timezone;
  const preview = usePreview(text.trim() && timezone.trim() && !kept ? { [name]: text, timezone } : undefined);
  const refused = errorAt(form, name) ?? errorAt(form, "timezone");
  return (
    <>
      <Text form={form} name={name} label={label} hint={hint} code={name === "cron"} />
      <div className="presets small">
        <Choices
          label="Presets"
          options={Object.keys(presets)}
          value={text}
          onChange={(preset) => form.set({ [name]: preset })}
          nameOf={(preset) => presets[preset as keyof typeof presets]}
        />
      </div>
      <Text form={form} name="timezone" label="Time zone" suggestions={ZONES} />
      {!refused && <Preview {...(kept ? { fires: { ...task, next: task.next_fires } } : preview)} />}
    </>
  );
}

function Trigger({ form }: { form: Form }): ReactNode {
  const { on, scope, when } = form.values;
  return (
    <>
      <TriggerFields value={{ on, scope, when }} onChange={form.set} error={form.error} />
      <Text
        form={form}
        name="bind"
        label="Bound names"
        hint="One name = path on each line. The prompt then uses it as {{name}}."
        rows={2}
        code
      />
    </>
  );
}
