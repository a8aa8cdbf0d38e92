/** A dry run comes first, so that nobody puts in force what they have not seen. */
import type { ReactNode } from "react";
import { Entry, ShortForm } from "../account/parts.tsx";
import type { OutputOf } from "../api/client.ts";
import { useChange } from "../api/queries.ts";
import { Rows } from "../ui/list.tsx";
import { Section } from "../ui/page.tsx";
import { inWords } from "../ui/status.tsx";
import { Warnings } from "./findings.tsx";

type Reloaded = OutputOf<"admin_reload">;

const OF_MACHINE: Record<Reloaded["machines"][number]["status"], string> = {
  reloaded: "reloaded too.",
  differs: "reloaded, but its config differs in:",
  failed: "could not reload, and keeps its config:",
  silent: "has not answered. If it is running, it reloads when it can.",
};

export function Reload(): ReactNode {
  const reload = useChange("admin_reload");
  return (
    <Section title="Reload">
      <ShortForm action="Show the changes" change={reload} onSubmit={() => reload.mutate({ dry_run: true })}>
        <p>A reload reads rouse.yaml and the task files again, without a restart. A bad config changes nothing.</p>
      </ShortForm>
      {reload.data && <Outcome reloaded={reload.data} />}
      {reload.data?.dry_run && (
        <div className="inline">
          <button type="button" className="button primary" onClick={() => reload.mutate({ dry_run: false })}>
            Reload now
          </button>
        </div>
      )}
    </Section>
  );
}

function Outcome({
  reloaded: { dry_run, changes, needs_restart, machines, warnings },
}: {
  reloaded: Reloaded;
}): ReactNode {
  return (
    <>
      <p className={`note ${dry_run ? "" : "good"}`} role="alert">
        {dry_run ? "Nothing is in force yet." : "Reloaded."} {changes.length === 0 && "No key has changed."}
      </p>
      {changes.length > 0 && (
        <Rows>
          {changes.map(({ key, change }) => (
            <Entry
              key={key}
              title={<code>{key}</code>}
              actions={<span className="small muted">{inWords(change)}</span>}
            />
          ))}
        </Rows>
      )}
      {machines.map(({ name, status, detail }) => (
        <p key={name} className={`note prose-text ${status === "reloaded" ? "good" : "bad"}`}>
          {name}, {OF_MACHINE[status]} {detail}
        </p>
      ))}
      {needs_restart.length > 0 && <p className="note warn">These need a restart: {needs_restart.join(", ")}.</p>}
      <Warnings warnings={warnings} />
    </>
  );
}
