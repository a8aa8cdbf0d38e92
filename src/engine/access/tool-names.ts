/** The names of Rouse's own tools, and the patterns by which a profile lists tools. */

const TASK_READING = ["list_tasks", "get_task", "list_task_runs", "get_task_run_output", "list_task_options"];
const TASK_CHANGING = [
  "create_task",
  "update_task",
  "pause_task",
  "resume_task",
  "cancel_task",
  "snooze_task",
  "run_task",
  "cancel_run",
];
const EVENT_READING = ["list_events", "list_event_types", "test_trigger"];
const FILE_READING = ["read_file", "list_files", "search_files"];
export const FILE_CHANGING = ["write_file", "edit_file"];
const KNOWLEDGE_READING = ["kb_search", "kb_read"];
const GOAL_TOOLS = ["create_goal", "list_goals", "get_goal", "pause_goal", "resume_goal", "cancel_goal"];

/** Every run has it, whatever its profile says. */
export const FINISH = "finish";

export const WORKSPACE_TOOLS = [...FILE_READING, ...FILE_CHANGING, "shell"];
/** They work in the workspace and the sandbox as `shell` does, though their names are not known in advance. */
export const PROGRAM_TOOLS = "agent_*";
export const READING_TOOLS = [...TASK_READING, ...EVENT_READING, ...FILE_READING, ...KNOWLEDGE_READING];
export const CHANGING_TOOLS = [...TASK_CHANGING, ...FILE_CHANGING, "kb_write", ...GOAL_TOOLS, "spawn_subagent"];
export const REACHING_TOOLS = ["shell", "fetch_url"];
/** Newer than any profile's patterns, so they are not among `OWN_TOOLS`, and only an exact name gives one. */
export const FORGE_TOOLS = ["open_pull_request", "read_thread", "post_comment"];
export const OWN_TOOLS = [...READING_TOOLS, ...CHANGING_TOOLS, ...REACHING_TOOLS, FINISH];

/** `*` stands for any characters. */
export function matches(pattern: string, name: string): boolean {
  const [head = "", ...middle] = pattern.split("*");
  const tail = middle.pop();
  if (tail === undefined) return name === pattern;
  if (!name.startsWith(head)) return false;
  let at = head.length;
  for (const part of middle) {
    const found = name.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return name.slice(at).endsWith(tail);
}

/** Tools that are not Rouse's own carry the operator's credentials. `github_*` names such tools, and `*` does not. */
export function namesItsSource(pattern: string): boolean {
  return /^[^*]+(_|$)/.test(pattern);
}
