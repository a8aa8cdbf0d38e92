/** The form owns what is typed. Nothing that the server sends later replaces it. */
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { headline } from "../../../../src/base/text.ts";
import { client, type Task } from "../../api/client.ts";
import { useAction } from "../../api/queries.ts";
import { dropDraft } from "../../ui/draft.ts";
import { Text, useRefusal, useTyped } from "../../ui/form.tsx";
import { Section } from "../../ui/page.tsx";
import { Problem } from "../../ui/states.tsx";
import { useShowSaved } from "../saved.tsx";
import { Access, Notify, RareFields } from "./setting-fields.tsx";
import { TimingFields } from "./timing-fields.tsx";
import type { Form } from "./values.ts";
import { blankValues, toCreate, toUpdate, type Values, valuesOf } from "./values.ts";

export function TaskForm({ task, options }: { task?: Task; options: Form["options"] }): ReactNode {
  const [opened] = useState(() =>
    task ? valuesOf(task) : blankValues(options.limits.allow_cron ? "cron" : "once", options.default_profile),
  );
  const showSaved = useShowSaved();
  const draft = `task:${task?.task_id ?? "new"}`;
  const save = useAction(async (values: Values) => {
    const saved = await (task
      ? client.call("update_task", { task_id: task.task_id, ...toUpdate(opened, values) })
      : client.call("create_task", toCreate(values)));
    dropDraft(draft);
    return saved;
  });
  const form: Form = { ...useTyped(opened, save, draft), options };
  const { values } = form;
  const { element, unclaimed } = useRefusal(save.error);

  return (
    <form
      ref={element}
      className="task-column"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(values, { onSuccess: showSaved });
      }}
    >
      <div className="columns">
        <Section title="What it does">
          <div className="panel padded stack">
            <Text
              form={form}
              name="prompt"
              label="Prompt"
              hint="Each run starts blank, so this must stand alone."
              rows={7}
            />
            <Text
              form={form}
              name="title"
              label="Title"
              placeholder={headline(values.prompt) || "The prompt's start"}
            />
            <Access form={form} />
            <Notify form={form} />
          </div>
        </Section>
        <TimingFields form={form} task={task} />
      </div>
      <RareFields form={form} />
      <Problem error={unclaimed} />
      <div className="inline">
        <button type="submit" className="button primary" disabled={save.isPending}>
          {task ? "Save changes" : "Create task"}
        </button>
        <Link className="button" href={task ? `/tasks/${task.task_id}` : "/tasks"} onClick={() => dropDraft(draft)}>
          Discard
        </Link>
      </div>
    </form>
  );
}
