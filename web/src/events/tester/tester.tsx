/** Tries a trigger, and changes nothing. The address can name a `task`, an `event` and a type to listen `on`. */
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import type { Task } from "../../api/client.ts";
import { useRead } from "../../api/queries.ts";
import { useDraft } from "../../ui/draft.ts";
import { Page, Section } from "../../ui/page.tsx";
import { Loading } from "../../ui/states.tsx";
import { type Against, AgainstFields, fieldsOf } from "./against.tsx";
import { type Tested, TriggerChoice } from "./trigger.tsx";
import { Verdict } from "./verdict.tsx";

export function Tester(): ReactNode {
  const [params] = useSearchParams();
  const [task_id = "", event_id = "", on = ""] = ["task", "event", "on"].map((name) => params.get(name)?.trim());
  const task = useRead("get_task", { task_id }, { enabled: task_id !== "" });
  const events = useRead("list_events", { event_id }, { enabled: event_id !== "" });
  const event = events.data?.items[0];
  const loading = (task_id && !task.isFetched) || (event_id && !events.isFetched);
  return (
    <Page
      title="Test a trigger"
      back={{ href: "/events", label: "Events" }}
      about="It takes the same steps as a real event, and starts nothing"
    >
      {task.error && <p className="note bad">The task in this address could not be loaded. {task.error.message}</p>}
      {task.data && !task.data.on && <p className="note warn">That task fires by the clock, so it has no trigger.</p>}
      {loading ? (
        <Loading />
      ) : (
        <Bench
          key={params.toString()}
          named={task.data?.on ? task.data : undefined}
          on={event?.type ?? on}
          event_id={event_id}
        />
      )}
    </Page>
  );
}

function Bench({ named, on, event_id }: { named?: Task; on: string; event_id: string }): ReactNode {
  const draft = `test:${JSON.stringify([named?.task_id, on, event_id])}`;
  const blank = { task_id: named?.task_id ?? "", team: "", on, scope: "", when: [] };
  const [tested, setTested] = useDraft<Tested>(`${draft}:trigger`, blank);
  const { task_id, ...made } = tested;
  const task = useRead("get_task", { task_id }, { enabled: task_id !== "" }).data;
  const [against, setAgainst] = useDraft<Against>(`${draft}:against`, {
    kind: event_id ? "stored" : "made_up",
    event_id,
    days: "7",
  });
  const type = (task_id ? task?.on : made.on) ?? "";
  const scope = (task ? task.scope : made.scope)?.trim();
  const types = useRead("list_event_types", { type }, { enabled: type !== "" });
  const sample = types.data?.items[0]?.example;
  // A trigger on one scope would otherwise stop every example there.
  const example = sample && scope && !scope.includes("*") ? { ...sample, scope } : sample;

  const trigger = task_id ? { task_id } : made;
  const fields = type ? fieldsOf(against, example) : "Choose a task or an event type.";
  return (
    <div className="columns tester">
      <Section title="Trigger">
        <TriggerChoice value={tested} onChange={(change) => setTested({ ...tested, ...change })} task={task} />
      </Section>
      <div className="stack">
        <Section title="Against">
          <AgainstFields value={against} onChange={setAgainst} type={type} example={example} />
        </Section>
        <Section title="Result">
          <div className="panel padded stack" role="status">
            {typeof fields === "string" ? (
              <p className="muted">{types.error?.message ?? fields}</p>
            ) : (
              <Verdict input={{ ...trigger, ...fields }} />
            )}
          </div>
        </Section>
      </div>
    </div>
  );
}
