/** When the task fires. */
import type { ReactNode } from "react";
import { fields } from "../../../../src/engine/tasks/fields.ts";
import { TASK_KINDS } from "../../../../src/vocabulary.ts";
import type { Task } from "../../api/client.ts";
import { TriggerFields } from "../../events/trigger-fields.tsx";
import { Field } from "../../ui/field.tsx";
import { Choices } from "../../ui/filter.tsx";
import { errorAt, Text } from "../../ui/form.tsx";
import { Section } from "../../ui/page.tsx";
import { Preview, usePreview } from "../timing.tsx";
import { KIND_WORDS, LABELS } from "../words.ts";
import { ScheduleFields } from "./schedule-fields.tsx";
import { type Form, fieldsOf, followsZone, type Values, valuesOf, withKind, withoutBlanks } from "./values.ts";

const ZONES = [...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])];
const PRESETS: Record<string, string> = { now: "Now", "in 1 hour": "In an hour", "tomorrow 9am": "Tomorrow at 9" };
const PREVIEWED = fields.filter(({ name }) =>
  ["run_at", "cron", "starts_at", "ends_at", "max_runs", "jitter_seconds", "skip_on"].includes(name),
);

interface TimingProps {
  form: Form;
  task?: Task;
}

export function TimingFields({ form, task }: TimingProps): ReactNode {
  const { values, set, options } = form;
  return (
    <Section title="When it fires">
      <div className="panel padded stack">
        {(options.limits.allow_cron || values.kind !== "once" || (task && task.kind !== "once")) && (
          <Choices
            label="Kind"
            options={TASK_KINDS}
            value={values.kind}
            onChange={(kind) => set(withKind(values, kind))}
            nameOf={(kind) => KIND_WORDS[kind]}
          />
        )}
        {values.kind === "once" && <Once form={form} />}
        {values.kind === "cron" && <ScheduleFields form={form} />}
        {values.kind === "event" && <Trigger form={form} />}
        <Text form={form} name="timezone" label={LABELS.timezone} suggestions={ZONES} />
        {values.kind !== "event" && <Fires key={values.kind} form={form} task={task} />}
      </div>
    </Section>
  );
}

function Once({ form }: { form: Form }): ReactNode {
  const { run_at } = form.values;
  return (
    <>
      <div className="pickers roomier">
        <Text form={form} name="run_at" label={LABELS.run_at} hint="Such as “in 20m” or “friday 17:00”." />
        <Field label="Or pick one">
          {(props) => (
            <input
              {...props}
              type="datetime-local"
              value={/^\d{4}-\d\d-\d\d \d\d:\d\d/.exec(run_at)?.[0].replace(" ", "T") ?? ""}
              onChange={({ target }) => form.set({ run_at: target.value.replace("T", " ") })}
            />
          )}
        </Field>
      </div>
      <div className="presets small">
        <Choices
          label="Presets"
          options={Object.keys(PRESETS)}
          value={run_at}
          onChange={(preset) => form.set({ run_at: preset })}
          nameOf={(preset) => PRESETS[preset] ?? preset}
        />
      </div>
    </>
  );
}

function Fires({ form, task }: TimingProps): ReactNode {
  const { kind, timezone } = form.values;
  const timingOf = (values: Values): Record<string, unknown> => withoutBlanks(fieldsOf(values, PREVIEWED));
  const timing = timingOf(form.values);
  // An untouched timing keeps its own fires, which a snooze may have moved, and its time may be past.
  const kept =
    task &&
    JSON.stringify(timing) === JSON.stringify(timingOf(valuesOf(task))) &&
    (timezone === task.timezone || (kind === "once" && !followsZone(task, "run_at")));
  const asked = !kept && (timing.cron || timing.run_at) && timezone.trim();
  const preview = usePreview(asked ? { ...timing, timezone, task_id: task?.task_id } : undefined);
  if (["run_at", "cron", "timezone"].some((name) => errorAt(form, name))) return null;
  return <Preview {...(kept ? { fires: { ...task, next: task.next_fires } } : preview)} />;
}

function Trigger({ form }: { form: Form }): ReactNode {
  const { on, scope, when, team } = form.values;
  return (
    <>
      <TriggerFields value={{ on, scope, when }} onChange={form.set} error={form.error} team={team} />
      <Text
        form={form}
        name="bind"
        label={LABELS.bind}
        hint="One name = path on each line. The prompt then uses it as {{name}}."
        rows={2}
        code
      />
    </>
  );
}
