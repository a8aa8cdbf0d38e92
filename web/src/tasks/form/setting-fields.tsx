/** What a task's runs may do and spend, and who hears of them. */
import { type ReactNode, useState } from "react";
import { errorAt, Select, Text, type Typed } from "../../ui/form.tsx";
import { defaultChannels, MISSED_WORDS, MODE_WORDS } from "../words.ts";
import type { Form } from "./values.ts";

export function Access({ form }: { form: Typed<{ access_profile: string }> & Pick<Form, "options"> }): ReactNode {
  const { profiles } = form.options;
  const ask = profiles.find(({ name }) => name === form.values.access_profile)?.ask ?? [];
  return (
    <Select
      form={form}
      name="access_profile"
      label="Access profile"
      hint={`What its runs may do.${ask.length > 0 ? ` They wait for approval before: ${ask.join(", ")}.` : ""}`}
      words={Object.fromEntries(profiles.map(({ name }) => [name, name]))}
    />
  );
}

export function Notify({ form }: { form: Form }): ReactNode {
  const { notify } = form.values;
  const { channels } = form.options;
  // One that has left the config stays on show, so that it can be unticked.
  const [named] = useState(notify);
  const names = [...new Set([...channels.map(({ name }) => name), ...named])];
  const usual = defaultChannels(form.options);
  const error = errorAt(form, "notify");
  const tick = (name: string, on: boolean): void =>
    form.set({ notify: on ? [...notify, name] : notify.filter((other) => other !== name) });
  return (
    <fieldset className="field">
      <legend>Notify</legend>
      {names.length > 0 && (
        <div className="inline">
          {names.map((name) => (
            <label key={name} className="check">
              <input
                type="checkbox"
                aria-invalid={error !== undefined}
                checked={notify.includes(name)}
                onChange={({ target }) => tick(name, target.checked)}
              />
              {name}
            </label>
          ))}
        </div>
      )}
      <p className={error ? "small error" : "small muted"} role={error ? "alert" : undefined}>
        {error ??
          (names.length === 0
            ? "No channel is open to you. Channels are set in the config."
            : `With none ticked, results ${usual ? `go to ${usual}` : "are seen only in Rouse"}.`)}
      </p>
    </fieldset>
  );
}

export function RareFields({ form }: { form: Form }): ReactNode {
  const { default_model, models, limits } = form.options;
  return (
    <details className="panel padded rare">
      <summary>Model, limits, overlap and precheck</summary>
      <div className="rare-fields">
        <Text form={form} name="model" label="Model" placeholder={default_model} suggestions={models} code />
        <Text
          form={form}
          name="timeout_seconds"
          label="Timeout in seconds"
          placeholder={String(limits.default_timeout_seconds)}
          inputMode="numeric"
        />
        <Text
          form={form}
          name="token_budget"
          label="Token budget of a run"
          placeholder={limits.default_run_token_budget?.toLocaleString("en") ?? "Unlimited"}
          inputMode="numeric"
        />
        <Text
          form={form}
          name="daily_cost_limit_usd"
          label="Daily cost limit in dollars"
          placeholder="None"
          inputMode="decimal"
        />
        <Text
          form={form}
          name="expect_success_within_seconds"
          label="Seconds until overdue"
          hint="You are told if it goes this long without a success."
          placeholder="Never"
          inputMode="numeric"
        />
        <Select form={form} name="mode" label="If a run is unfinished" words={MODE_WORDS} />
        {form.values.kind === "event" ? (
          <Text
            form={form}
            name="debounce_seconds"
            label="Debounce in seconds"
            hint="Fire once, after this much quiet."
            inputMode="numeric"
          />
        ) : (
          <Select form={form} name="missed" label="If a time is missed" words={MISSED_WORDS} />
        )}
        <Text
          form={form}
          name="precheck"
          label="Precheck"
          hint="A shell command that runs first. If it prints nothing, the run is skipped at no cost."
          rows={2}
          code
        />
      </div>
    </details>
  );
}
