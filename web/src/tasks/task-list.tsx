import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { HEALTHS, type Health, TASK_KINDS, TASK_STATUSES, type TaskKind } from "../../../src/vocabulary.ts";
import { useTeamNames } from "../account/teams.ts";
import { useList } from "../api/queries.ts";
import { Choices, useFilter, useSettled } from "../ui/filter.tsx";
import { List } from "../ui/list.tsx";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { inWords } from "../ui/status.tsx";
import { TaskRow } from "./task-row.tsx";
import { KIND_WORDS } from "./words.ts";

export function TaskList(): ReactNode {
  const [status, setStatus] = useFilter("status", TASK_STATUSES);
  const [kind, setKind] = useFilter("kind", TASK_KINDS);
  const [health, setHealth] = useFilter("health", HEALTHS);
  const [team, setTeam] = useFilter("team");
  const teams = useTeamNames();
  const [typed, setTyped] = useFilter("search");
  const search = useSettled(typed);
  const tasks = useList("list_tasks", { status, kind, health, team, search });
  const empty =
    status || kind || health || team || search ? (
      <Empty title="No task fits these filters">
        <Link href="/tasks">Show all tasks</Link>
      </Empty>
    ) : (
      <Empty title="No tasks yet">
        A task runs an agent at a time, on a schedule or on an event. <Link href="/tasks/new">Create one</Link>, or{" "}
        <Link href="/chat">ask in the chat</Link>.
      </Empty>
    );
  return (
    <Page
      title="Tasks"
      actions={
        <Link className="button primary" href={team ? `/tasks/new?${new URLSearchParams({ team })}` : "/tasks/new"}>
          <Plus aria-hidden /> New task
        </Link>
      }
    >
      <div className="stack">
        <div className="inline spread">
          <Choices label="Status" options={[undefined, ...TASK_STATUSES]} value={status} onChange={setStatus} />
          <div className="task-search">
            <input
              type="search"
              aria-label="Search titles"
              placeholder="Search titles"
              maxLength={200}
              value={typed ?? ""}
              onChange={({ target }) => setTyped(target.value)}
            />
            <select aria-label="Kind" value={kind ?? ""} onChange={({ target }) => setKind(target.value as TaskKind)}>
              <option value="">Any kind</option>
              {TASK_KINDS.map((one) => (
                <option key={one} value={one}>
                  {KIND_WORDS[one]}
                </option>
              ))}
            </select>
            <select
              aria-label="Health"
              value={health ?? ""}
              onChange={({ target }) => setHealth(target.value as Health)}
            >
              <option value="">Any health</option>
              {HEALTHS.map((one) => (
                <option key={one} value={one}>
                  {inWords(one)}
                </option>
              ))}
            </select>
            {(teams.length > 0 || team) && (
              <select aria-label="Team" value={team ?? ""} onChange={({ target }) => setTeam(target.value)}>
                <option value="">Yours and your teams'</option>
                {[...new Set([...teams, team ?? []].flat())].map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            )}
          </div>
        </div>
        <List list={tasks} empty={empty}>
          {(task) => <TaskRow key={task.task_id} task={task} />}
        </List>
      </div>
    </Page>
  );
}
