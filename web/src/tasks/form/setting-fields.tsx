/** All that a task can have besides a prompt and a time, folded away in groups. */
import type { ComponentProps, ReactNode } from "react";
import { SECOND } from "../../../../src/base/clock.ts";
import { headline } from "../../../../src/base/text.ts";
import type { FieldName } from "../../../../src/engine/tasks/fields.ts";
import { describeDuration } from "../../../../src/schedule/durations.ts";
import { useTeamNames } from "../../account/teams.ts";
import { errorAt, Select, Text, type Typed } from "../../ui/form.tsx";
import { ACTOR_WORDS, defaultChannels, LABELS, MISSED_WORDS, MODE_WORDS } from "../words.ts";
import { Ticks } from "./ticks.tsx";
import { applies, type Form, type TextName, valuesOf } from "./values.ts";

export function Access({ form }: { form: Typed<{ access_profile: string }> & Pick<Form, "options"> }): ReactNode {
  const { profiles } = form.options;
  const ask = profiles.find(({ name }) => name === form.values.access_profile)?.ask ?? [];
  return (
    <Select
      form={form}
      name="access_profile"
      label={LABELS.access_profile}
      hint={`What its runs may do.${ask.length > 0 ? ` They wait for approval before: ${ask.join(", ")}.` : ""}`}
      words={Object.fromEntries(profiles.map(({ name }) => [name, name]))}
    />
  );
}

type Inputs = Partial<Record<FieldName, ReactNode>>;

export function SettingFields({ form, isNew }: { form: Form; isNew: boolean }): ReactNode {
  const { values, options } = form;
  const { default_model, models, limits, channels, calendars } = options;
  const teams = useTeamNames();
  const usual = defaultChannels(options);
  const text = (name: TextName, more: Partial<ComponentProps<typeof Text<TextName>>>): Inputs => ({
    [name]: <Text key={name} form={form} name={name} label={LABELS[name]} {...more} />,
  });
  const select = (name: TextName, words: Record<string, string>, hint?: string): Inputs => ({
    [name]: <Select key={name} form={form} name={name} label={LABELS[name]} words={words} hint={hint} />,
  });
  const ticks = (name: "notify" | "skip_on", offered: string[], hint: string): Inputs => ({
    [name]: (
      <Ticks
        key={name}
        label={LABELS[name]}
        options={offered}
        value={values[name]}
        onChange={(ticked) => form.set({ [name]: ticked })}
        hint={hint}
        error={errorAt(form, name)}
      />
    ),
  });
  const command = { rows: 2, code: true };
  return (
    <div className="panel folds">
      <Fold
        form={form}
        title="Title, access and notices"
        inputs={{
          ...text("title", { placeholder: headline(values.prompt) || "The prompt's start" }),
          access_profile: <Access key="access_profile" form={form} />,
          ...ticks(
            "notify",
            channels.map(({ name }) => name),
            channels.length === 0
              ? "No channel is open to you. Channels are set in the config."
              : `With none ticked, results ${usual ? `go to ${usual}` : "are seen only in Rouse"}.`,
          ),
          ...text("expect_success_within_seconds", {
            hint: "Such as 26h. You are told if none comes.",
            placeholder: "Never",
          }),
          ...text("question_timeout_seconds", {
            hint: "Such as 2h. With this, a run can ask you questions.",
            placeholder: "No questions",
          }),
        }}
      >
        {isNew && (teams.length > 0 || values.team) && (
          <Select
            form={form}
            name="team"
            label="Team"
            hint="Each of its members sees and manages the task."
            words={{ "": "None: only you", ...Object.fromEntries(teams.map((name) => [name, name])) }}
          />
        )}
      </Fold>
      <Fold
        form={form}
        title="Model and limits"
        inputs={{
          ...text("model", { placeholder: default_model, suggestions: models, code: true }),
          ...text("fallback_models", { hint: "Used while its own is down. Put commas between them.", code: true }),
          ...text("retries", {
            hint: "How often a failed run is run again, up to 5.",
            placeholder: "0",
            inputMode: "numeric",
          }),
          ...text("timeout_seconds", {
            hint: "Such as 90s or 10m.",
            placeholder: describeDuration(limits.default_timeout_seconds * SECOND),
          }),
          ...text("token_budget", {
            hint: "For one run, such as 50k.",
            placeholder: limits.default_run_token_budget?.toLocaleString("en") ?? "Unlimited",
          }),
          ...text("daily_cost_limit_usd", { hint: "Such as $5.", placeholder: "None" }),
        }}
      />
      <Fold
        form={form}
        title="Start, end and overlap"
        inputs={{
          ...text("starts_at", { hint: "A date or a time, such as 2027-07-01.", placeholder: "At once" }),
          ...text("ends_at", { hint: "A date takes in the whole day.", placeholder: "Never" }),
          ...text("max_runs", { hint: "Skips do not count.", placeholder: "No limit", inputMode: "numeric" }),
          ...text("jitter_seconds", { hint: "Delays each fire by up to this, such as 5m.", placeholder: "None" }),
          ...text("debounce_seconds", { hint: "Fires once, after this much quiet.", placeholder: "None" }),
          ...select("mode", MODE_WORDS),
          ...select("missed", MISSED_WORDS),
          ...ticks(
            "skip_on",
            calendars,
            calendars.length > 0 ? "Fires on these calendars' days are skipped." : "The config has no calendars.",
          ),
        }}
      />
      <Fold
        form={form}
        title="Repository and commands"
        inputs={{
          ...text("repo", { hint: "As forge/owner/name, or “event” for that of its event.", code: true }),
          ...text("ref", { placeholder: "The default branch", code: true }),
          ...select("actors", ACTOR_WORDS, "For events from a forge."),
          ...text("setup", { hint: "Prepares the workspace, such as npm ci.", ...command }),
          ...text("precheck", { hint: "If it prints nothing, the run is skipped at no cost.", ...command }),
          ...text("verify", { hint: "Must pass before a run succeeds, such as npm test.", ...command }),
        }}
      />
    </div>
  );
}

interface FoldProps {
  form: Form;
  title: string;
  inputs: Inputs;
  children?: ReactNode;
}

/** While it is closed, it still says how many of its fields are set. */
function Fold({ form: { values, options }, title, inputs, children }: FoldProps): ReactNode {
  const { kind, timezone } = values;
  const names = (Object.keys(inputs) as FieldName[]).filter((name) => applies(name, kind));
  const blank = valuesOf({ kind, timezone, access_profile: options.default_profile });
  const count = names.filter((name) => String(values[name]) !== String(blank[name])).length;
  return (
    <details>
      <summary>
        {title} {count > 0 && <span className="badge quiet">{count} set</span>}
      </summary>
      <div className="fold-fields">
        {children}
        {names.map((name) => inputs[name])}
      </div>
    </details>
  );
}
