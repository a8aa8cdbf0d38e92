/** Turns what a person typed into an id: the id itself, the start of it, or a title. */
import { RouseError } from "../base/errors.ts";
import type { Client } from "../client/client.ts";
import { table } from "./layout.ts";

interface Candidate {
  id: string;
  title?: string | null;
  name?: string | null;
  status?: string;
}

interface Kind<Item> {
  thing: string;
  prefix: string;
  list(page: { limit: number; cursor?: string }): Promise<{ items: Item[]; next_cursor: string | null }>;
  describe(item: Item): Candidate;
}

const MAX_SHOWN = 10;
/** Without its kind, a shorter prefix would be too easily a word or a row number. */
const BARE_PREFIX = /^[0-9a-f]{4,}$/;

function folded(text: string): string {
  return text.normalize().trim().replace(/\s+/g, " ").toLowerCase();
}

export async function find<Item>(typed: string, { thing, prefix, list, describe }: Kind<Item>): Promise<string> {
  const wanted = folded(typed);
  const start = BARE_PREFIX.test(wanted) ? prefix + wanted : wanted;
  if (new RegExp(`^${prefix}[0-9a-f]{20}$`).test(start)) return start;

  const byId = ({ id }: Candidate): boolean => start.length > prefix.length && id.startsWith(start);
  const byTitle = ({ title, name }: Candidate): boolean =>
    [title, name].some((text) => text && folded(text) === wanted);
  let found: Candidate[] = [];
  let cursor: string | undefined;
  do {
    const page = await list({ limit: 200, cursor });
    found.push(...page.items.map(describe).filter((candidate) => byId(candidate) || byTitle(candidate)));
    cursor = page.next_cursor ?? undefined;
  } while (cursor);

  // A cancelled task gives up its title, so that one made in its place can have it.
  const current = found.filter((candidate) => byId(candidate) || candidate.status !== "cancelled");
  if (current.length > 0) found = current;

  const [only, ...others] = found;
  if (only && others.length === 0) return only.id;
  const field = `${thing}_id`;
  const quoted = JSON.stringify(typed);
  if (!only) throw new RouseError("not_found", `No ${thing} has the id or name ${quoted}.`, { field });
  const candidates = table(found.slice(0, MAX_SHOWN), {
    id: ({ id }) => id,
    status: ({ status }) => status,
    title: ({ title }) => title,
  });
  throw new RouseError("invalid", `${quoted} fits ${found.length} ${thing}s. Give an id:\n${candidates}`, { field });
}

export function findTask(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "task",
    prefix: "task_",
    list: (page) => client.call("list_tasks", page),
    describe: ({ task_id, title, name, status }) => ({ id: task_id, title, name, status }),
  });
}

/** Runs have no titles, so a task stands for its latest run. */
export async function findRun(client: Client, typed: string): Promise<string> {
  if (/^run_/.test(folded(typed)) || BARE_PREFIX.test(folded(typed))) {
    return find(typed, {
      thing: "run",
      prefix: "run_",
      list: (page) => client.call("list_task_runs", page),
      describe: ({ run_id, status }) => ({ id: run_id, status }),
    });
  }
  const { title, last_run } = await client.call("get_task", { task_id: await findTask(client, typed) });
  if (last_run) return last_run.run_id;
  throw new RouseError("not_found", `The task ${JSON.stringify(title)} has no runs yet.`, { field: "run_id" });
}

/** For an admin, who sees no titles. */
export function findAnyTask(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "task",
    prefix: "task_",
    list: (page) => client.call("admin_list_tasks", page),
    describe: ({ task_id, status }) => ({ id: task_id, status }),
  });
}

export function findAnyRun(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "run",
    prefix: "run_",
    list: (page) => client.call("admin_list_runs", page),
    describe: ({ run_id, status }) => ({ id: run_id, status }),
  });
}

export function findEvent(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "event",
    prefix: "evt_",
    list: (page) => client.call("list_events", page),
    describe: ({ event_id }) => ({ id: event_id }),
  });
}

/** The scope of a `task.*` event is a task's id, so a title can stand for it. A pattern stays as it is. */
export async function findScope(client: Client, type = "", scope?: string): Promise<string | undefined> {
  return scope && folded(type).startsWith("task.") && !scope.includes("*") ? findTask(client, scope) : scope;
}

export function findConversation(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "conversation",
    prefix: "conv_",
    list: (page) => client.call("list_conversations", page),
    describe: ({ conversation_id, title }) => ({ id: conversation_id, title }),
  });
}

export function findApproval(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "approval",
    prefix: "apr_",
    list: (page) => client.call("list_approvals", page),
    describe: ({ approval_id, status }) => ({ id: approval_id, status }),
  });
}

export function findGrant(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "grant",
    prefix: "grant_",
    list: (page) => client.call("list_grants", page),
    describe: ({ grant_id }) => ({ id: grant_id }),
  });
}

export function findToken(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "token",
    prefix: "tok_",
    list: (page) => client.call("list_tokens", page),
    describe: ({ token_id, name }) => ({ id: token_id, title: name }),
  });
}

export function findUser(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "user",
    prefix: "user_",
    list: (page) => client.call("list_users", page),
    describe: ({ user_id, name }) => ({ id: user_id, title: name }),
  });
}
