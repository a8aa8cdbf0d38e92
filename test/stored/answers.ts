/** Asks every read operation about everything that is stored. */

/** These describe the program or work on their input, and say nothing of what is stored. A file's reply is not JSON. */
export const NOT_STORED = [
  "get_run_file",
  "admin_list_channels",
  "list_task_options",
  "list_event_types",
  "list_tools",
  "preview_schedule",
  "test_trigger",
];

const LISTS = [
  "list_tokens",
  "list_users",
  "list_identities",
  "list_grants",
  "list_links",
  "list_teams",
  "admin_list_tasks",
  "admin_list_runs",
  "kb_list_bases",
];
const REPORTS = ["get_me", "get_overview", "get_usage", "admin_get_usage", "admin_list_webhooks"];
const DETAILS = [
  ["list_tasks", "get_task", "task_id"],
  ["list_tasks", "list_task_changes", "task_id"],
  ["list_task_runs", "get_task_run_output", "run_id"],
  ["list_conversations", "get_conversation", "conversation_id"],
  ["list_approvals", "get_approval", "approval_id"],
  ["list_questions", "get_question", "question_id"],
  ["list_goals", "get_goal", "goal_id"],
  ["list_events", "list_events", "event_id"],
  ["kb_list", "kb_read", "path"],
];

export async function answersOf(rouse, { tokens, ids }) {
  const answers = [];
  async function ask(name, input = {}, as = "admin") {
    const output = await rouse.call(name, input, await rouse.callerOf(tokens[as]));
    answers.push({ as, name, input, output });
    return output;
  }
  for (const name of REPORTS) await ask(name);
  for (const name of LISTS) await ask(name, { limit: 200 });
  for (const [list, get, id] of DETAILS) {
    for (const item of (await ask(list, { limit: 200 })).items) await ask(get, { [id]: item[id] });
  }
  const subagents = rouse.db.selectFrom("conversations").select("id").where("parent_id", "is not", null);
  for (const { id } of await subagents.execute()) await ask("get_conversation", { conversation_id: id });
  for (const { id, task_id } of await rouse.db.selectFrom("trials").select(["id", "task_id"]).execute()) {
    await ask("list_trials", { task_id });
    await ask("get_trial", { trial_id: id });
  }
  await ask("list_mcp_logins");
  await ask("kb_get_ingest", { ingest_id: ids.ingest });
  for (const query of ["rotating", "creme", "東京"]) await ask("kb_search", { kb: "handbook", query });
  for (const as of ["admin", "ops", "agent"]) {
    await ask("kb_search", { query: "report" }, as);
    await ask("list_tasks", { kind: "cron", status: "active" }, as);
  }
  return answers;
}
