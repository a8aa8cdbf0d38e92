/** A schedule from pickers, or from words or cron. */
import type { ReactNode } from "react";
import { Field } from "../../ui/field.tsx";
import { Choices } from "../../ui/filter.tsx";
import { errorAt, Select, Text, type Typed } from "../../ui/form.tsx";
import { inWords } from "../../ui/status.tsx";
import { LABELS } from "../words.ts";
import { DAYS, hasTime, PERIODS, type Picks, WEEKDAYS, wordsOf } from "./picks.ts";
import { Ticks } from "./ticks.tsx";
import type { Form } from "./values.ts";

export function ScheduleFields({ form }: { form: Form }): ReactNode {
  const { picking, cron } = form.values;
  return (
    <>
      <div className="presets small">
        <Choices
          label="How to give the schedule"
          options={["Pickers", "Words or cron"]}
          value={picking ? "Pickers" : "Words or cron"}
          onChange={(way) => form.set({ picking: way === "Pickers", cron })}
          nameOf={String}
        />
      </div>
      {picking ? (
        <Pickers form={form} />
      ) : (
        <Text
          form={form}
          name="cron"
          label={LABELS.cron}
          hint="Such as “weekdays at 8:30”, “first monday of the month at 10:00” or 30 8 * * 1-5."
          code
        />
      )}
    </>
  );
}

function Pickers({ form }: { form: Form }): ReactNode {
  const { picks } = form.values;
  const set = (change: Partial<Picks>): void => {
    const next = { ...picks, ...change };
    form.set({ picks: next, cron: wordsOf(next) });
  };
  const picked: Typed<Picks> = { ...form, values: picks, set };
  return (
    <>
      <div className="pickers">
        <Field label="Repeats" name="cron" error={errorAt(form, "cron")}>
          {(props) => (
            <select {...props} value={picks.period} onChange={({ target }) => set({ period: target.value })}>
              {PERIODS.map((period) => (
                <option key={period} value={period}>
                  Every {period}
                </option>
              ))}
            </select>
          )}
        </Field>
        {picks.period === "month" && (
          <Select form={picked} name="day" label="On the" words={Object.fromEntries(DAYS.map((day) => [day, day]))} />
        )}
        {hasTime(picks) && (
          <Field label="At">
            {(props) => (
              <input {...props} type="time" value={picks.time} onChange={({ target }) => set({ time: target.value })} />
            )}
          </Field>
        )}
      </div>
      {picks.period === "week" && (
        <Ticks
          label="On"
          options={WEEKDAYS}
          value={picks.weekdays}
          onChange={(weekdays) => set({ weekdays })}
          nameOf={inWords}
        />
      )}
    </>
  );
}
