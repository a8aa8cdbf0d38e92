/** The types of event that Rouse itself emits. Webhook sources add theirs. */
import type { Catalog, EventType, PathInfo, Payload } from "../../match/event-type.ts";
import { ERROR_KINDS } from "../../vocabulary.ts";

type Paths = EventType["paths"];

const always = (kind: PathInfo["kind"], description: string): PathInfo => ({
  kind,
  required: true,
  untrusted: false,
  description,
});
const sometimes = (description: string): PathInfo => ({ ...always("string", description), required: false });
const fromRun = (description: string): PathInfo => ({ ...sometimes(description), untrusted: true, bindOnly: true });

const TASK_ID = "task_5d41402abc4b2a76b971";
const RUN_ID = "run_7d793037a0760186574b";
const ERROR_KIND = `Why the run failed: ${ERROR_KINDS.join(", ")}`;
const RESULT: Paths = {
  outcome: sometimes("What the run came to"),
  error_kind: sometimes(ERROR_KIND),
  "tokens.total": always("number", "The tokens that the run spent"),
  answer: fromRun("The run's answer"),
  error: fromRun("The run's error message"),
};

function taskType(type: string, description: string, dedupe: string, paths: Paths = {}, more: Payload = {}): EventType {
  return {
    type,
    description,
    from: "Rouse. It reaches only tasks of the same owner",
    outside: false,
    scope: "The task's id. A declared task's name matches too",
    subject: "The source and the task",
    dedupe,
    paths: { task_id: always("string", "The task"), run_id: always("string", "The run"), ...paths },
    example: { scope: TASK_ID, payload: { task_id: TASK_ID, run_id: RUN_ID, ...more } },
  };
}

function jobType(type: string, description: string): EventType {
  return {
    type,
    description,
    from: "Rouse's maintenance sweep, and the jobs of plugins",
    outside: false,
    scope: "The kind of job",
    subject: "The source and the kind of job",
    dedupe: "The job",
    paths: {
      kind: always("string", "The kind of job, such as sweep or knowledge.ingest"),
      duration_ms: always("number", "How long it took"),
    },
    example: { scope: "sweep", payload: { kind: "sweep", duration_ms: 12 } },
  };
}

export const INSIDE_TYPES: readonly EventType[] = [
  taskType("task.run_started", "A run began.", "The run and its start"),
  taskType("task.run_succeeded", "A run ended with an answer.", "The run and its ending", RESULT, {
    outcome: "done",
    error_kind: null,
    tokens: { total: 8400 },
  }),
  taskType("task.run_failed", "A run failed.", "The run and its ending", RESULT, {
    outcome: null,
    error_kind: "timeout",
    tokens: { total: 8400 },
  }),
  taskType("task.run_waiting", "A run began to wait for an approval or an answer.", "The approval or question"),
  taskType(
    "task.disabled",
    "Rouse disabled a task.",
    "The disabling",
    {
      run_id: sometimes("The run whose failure disabled it"),
      error_kind: sometimes(ERROR_KIND),
      error: fromRun("That run's error message"),
    },
    { error_kind: "provider" },
  ),
  taskType(
    "task.overdue",
    "A task went too long without a success.",
    "The task and the time",
    {
      run_id: sometimes("Always null"),
    },
    { run_id: null },
  ),
  jobType("job.completed", "A background job finished."),
  jobType("job.failed", "A background job failed."),
  {
    type: "plugin.loaded",
    description: "A plugin was loaded, as a server started.",
    from: "Rouse",
    outside: false,
    scope: "The plugin",
    subject: "The source and the plugin",
    dedupe: "The start and the plugin",
    paths: { plugin: always("string", "The plugin") },
    example: { scope: "rouse/task-tools", payload: { plugin: "rouse/task-tools" } },
  },
];

export function catalogOf(types: readonly EventType[]): Catalog {
  return new Map(types.map((type) => [type.type, type]));
}
