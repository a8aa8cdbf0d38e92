/** The form owns what is typed. Nothing that the server sends later replaces it. */
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { client, type Task } from "../../api/client.ts";
import { useAction, useRead } from "../../api/queries.ts";
import { dropDraft } from "../../ui/draft.ts";
import { Text, useRefusal, useTyped } from "../../ui/form.tsx";
import { Section } from "../../ui/page.tsx";
import { Problem } from "../../ui/states.tsx";
import { useShowSaved } from "../saved.tsx";
import { LABELS } from "../words.ts";
import { SettingFields } from "./setting-fields.tsx";
import { TimingFields } from "./timing-fields.tsx";
import { type Form, toCreate, toUpdate, type Values } from "./values.ts";

interface TaskFormProps {
  /** None makes a new one. */
  task?: Task;
  first: Values;
  /** The name that what is typed is kept under. */
  draft: string;
  options: Form["options"];
}

export function TaskForm({ task, first, draft, options }: TaskFormProps): ReactNode {
  const [opened] = useState(first);
  const showSaved = useShowSaved();
  const save = useAction(async (values: Values) => {
    const saved = await (task
      ? client.call("update_task", toUpdate(task, opened, values))
      : client.call("create_task", toCreate(values)));
    dropDraft(draft);
    return saved;
  });
  const typed = useTyped(opened, save, draft);
  const { team } = typed.values;
  // A team has profiles and channels of its own.
  const teams = useRead("list_task_options", { team }, { enabled: team !== "" }).data;
  const form: Form = { ...typed, options: teams ?? options };
  const { element, unclaimed } = useRefusal(save.error);

  return (
    <form
      ref={element}
      className="task-column"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(form.values, { onSuccess: showSaved });
      }}
    >
      <div className="columns">
        <Section title="What it does">
          <div className="panel padded stack">
            <Text
              form={form}
              name="prompt"
              label={LABELS.prompt}
              hint="Each run starts blank, so this must stand alone."
              rows={7}
            />
          </div>
        </Section>
        <TimingFields form={form} task={task} />
      </div>
      <SettingFields form={form} isNew={!task} />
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
