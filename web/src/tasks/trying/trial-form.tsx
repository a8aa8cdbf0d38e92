/** A trial starts only after its estimate has been shown, and a change to the form asks for a new one. */
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { invalid } from "../../../../src/base/errors.ts";
import { formatCount } from "../../../../src/base/text.ts";
import { readAmount } from "../../../../src/engine/usage/amounts.ts";
import { client, type InputOf, type Task } from "../../api/client.ts";
import { useAction, useRead } from "../../api/queries.ts";
import { dropDraft } from "../../ui/draft.ts";
import { Text, useRefusal, useTyped } from "../../ui/form.tsx";
import { money } from "../../ui/money.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded, Loading, Problem } from "../../ui/states.tsx";
import { withoutBlanks } from "../form/values.ts";
import { LABELS } from "../words.ts";

export function NewTrial({ id }: { id: string }): ReactNode {
  const query = useRead("get_task", { task_id: id });
  return (
    <Page
      title="Try a change"
      back={{ href: `/tasks/${id}`, label: query.data?.title ?? "Task" }}
      about="The latest runs are repeated as dry runs, each with its first input. The task stays as it is"
    >
      {query.isFetchedAfterMount ? <Loaded query={query}>{(task) => <TrialForm task={task} />}</Loaded> : <Loading />}
    </Page>
  );
}

function TrialForm({ task }: { task: Task }): ReactNode {
  const { task_id } = task;
  const [, navigate] = useLocation();
  const options = useRead("list_task_options", {}).data;
  const opened = { prompt: task.prompt, model: "", runs: "5", token_budget: "" };
  const draft = `trial:${task_id}`;
  const ask = useAction(async ({ values, estimate_only }: { values: typeof opened; estimate_only: boolean }) => {
    if (!values.prompt.trim()) throw invalid("prompt", "Say what each run must do.");
    const prompt = values.prompt === task.prompt ? "" : values.prompt;
    const change = withoutBlanks({ ...values, prompt, token_budget: readAmount("tokens", values.token_budget) });
    const trial = await client.call("create_trial", { ...change, task_id, estimate_only } as InputOf<"create_trial">);
    if (trial.trial_id) dropDraft(draft);
    return trial;
  });
  const form = useTyped(opened, ask, draft);
  const { values } = form;
  const { element, unclaimed } = useRefusal(ask.error);
  const shown = JSON.stringify(ask.variables?.values) === JSON.stringify(values) ? ask.data : undefined;
  const send = (estimate_only: boolean): void =>
    ask.mutate(
      { values, estimate_only },
      { onSuccess: ({ trial_id }) => trial_id && navigate(`/tasks/${task_id}/trials/${trial_id}`, { replace: true }) },
    );
  return (
    <form
      ref={element}
      className="panel padded stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        send(true);
      }}
    >
      <Text form={form} name="prompt" label={LABELS.prompt} rows={8} />
      <div className="pickers">
        <Text
          form={form}
          name="model"
          label={LABELS.model}
          placeholder={task.model ?? options?.default_model}
          suggestions={options?.models}
          code
        />
        <Text form={form} name="runs" label="Runs to repeat" hint="Up to 20." inputMode="numeric" />
        <Text
          form={form}
          name="token_budget"
          label={LABELS.token_budget}
          hint="For the whole trial, such as 200k."
          placeholder="None"
        />
      </div>
      <Problem error={unclaimed} />
      <div>
        <button type="submit" className={shown ? "button" : "button primary"}>
          Estimate the cost
        </button>
      </div>
      <div className="stack" role="status" aria-label="Estimate">
        {shown && (
          <>
            <p className="note">
              Repeating {shown.estimate.runs === 1 ? "1 run" : `${shown.estimate.runs} runs`} on {shown.estimate.model}{" "}
              should take {formatCount(shown.estimate.tokens)} tokens. Cost: {money(shown.estimate)}.{" "}
              {shown.warnings.join(" ")}
            </p>
            <div>
              <button type="button" className="button primary" onClick={() => send(false)}>
                Start the trial
              </button>
            </div>
          </>
        )}
      </div>
    </form>
  );
}
