/** Turns what a person typed into an id: the id itself, the start of it, or a title. */
import { RouseError } from "../base/errors.ts";
import { fold } from "../base/text.ts";
import type { Client } from "../client/client.ts";
import type { Page } from "../store/page.ts";
import { table } from "./layout.ts";

interface Candidate {
  id: string;
  title?: string | null;
  name?: string | null;
  status?: string;
}

type List<Item> = (page: { limit: number; cursor?: string }) => Promise<Page<Item>>;

interface Kind<Item> {
  thing: string;
  prefix: string;
  /** For a kind that a history makes plentiful: the server picks out those whose id starts so. */
  byId?(filter: { limit: number; id_prefix: string }): Promise<Page<Item>>;
  /** Read to its end, for titles, and for ids where there is no `byId`. */
  list?: List<Item>;
  describe(item: Item): Candidate;
}

const PAGE = 200;
const MAX_SHOWN = 10;
const LONGEST_TITLE = 200;
/** Without its kind, a shorter prefix would be too easily a word or a row number. */
const BARE_PREFIX = /^[0-9a-f]{4,}$/;

function plain(text: string): string {
  return text.trim().toLowerCase();
}

async function* allOf<Item>(list: List<Item>): AsyncGenerator<Item> {
  let cursor: string | undefined;
  do {
    const page = await list({ limit: PAGE, cursor });
    yield* page.items;
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
}

export async function find<Item>(typed: string, { thing, prefix, byId, list, describe }: Kind<Item>): Promise<string> {
  const start = BARE_PREFIX.test(plain(typed)) ? prefix + plain(typed) : plain(typed);
  if (new RegExp(`^${prefix}[0-9a-f]{20}$`).test(start)) return start;

  const isPrefix = new RegExp(`^${prefix}[0-9a-f]{1,19}$`).test(start);
  const wanted = fold(typed);
  const fitsId = ({ id }: Candidate): boolean => isPrefix && id.startsWith(start);
  const fitsTitle = ({ title, name }: Candidate): boolean =>
    [title, name].some((text) => text && fold(text) === wanted);
  const prefixed = isPrefix ? await byId?.({ limit: PAGE, id_prefix: start }) : undefined;
  let found = prefixed?.items.map(describe) ?? [];
  for await (const item of list && wanted ? allOf(list) : []) {
    const candidate = describe(item);
    if (fitsId(candidate) ? !byId : fitsTitle(candidate)) found.push(candidate);
  }

  // A cancelled task gives up its title, so that one made in its place can have it.
  const current = found.filter((candidate) => fitsId(candidate) || candidate.status !== "cancelled");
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
  const count = `${prefixed?.next_cursor ? "over " : ""}${found.length}`;
  throw new RouseError("invalid", `${quoted} fits ${count} ${thing}s. Give an id:\n${candidates}`, { field });
}

/** The start of a title finds it too, and a search takes no more than a title's length. */
function searchFor(typed: string): string {
  return [...typed.trim().normalize()].slice(0, LONGEST_TITLE / 2).join("");
}

export function findTask(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "task",
    prefix: "task_",
    byId: (filter) => client.call("list_tasks", filter),
    list: (page) => client.call("list_tasks", { ...page, search: searchFor(typed) }),
    describe: ({ task_id, title, name, status }) => ({ id: task_id, title, name, status }),
  });
}

/** Runs have no titles, so a task stands for its latest run. */
export async function findRun(client: Client, typed: string): Promise<string> {
  if (/^run_/.test(plain(typed)) || BARE_PREFIX.test(plain(typed))) {
    return find(typed, {
      thing: "run",
      prefix: "run_",
      byId: (filter) => client.call("list_task_runs", filter),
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
    byId: (filter) => client.call("admin_list_tasks", filter),
    describe: ({ task_id, status }) => ({ id: task_id, status }),
  });
}

export function findAnyRun(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "run",
    prefix: "run_",
    byId: (filter) => client.call("admin_list_runs", filter),
    describe: ({ run_id, status }) => ({ id: run_id, status }),
  });
}

export function findEvent(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "event",
    prefix: "evt_",
    byId: (filter) => client.call("list_events", filter),
    describe: ({ event_id }) => ({ id: event_id }),
  });
}

/** The scope of a `task.*` event is a task's id, so a title can stand for it. A pattern stays as it is. */
export async function findScope(client: Client, type = "", scope?: string): Promise<string | undefined> {
  return scope && plain(type).startsWith("task.") && !scope.includes("*") ? findTask(client, scope) : scope;
}

export function findConversation(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "conversation",
    prefix: "conv_",
    byId: (filter) => client.call("list_conversations", filter),
    // Only chats have titles of their own.
    list: (page) => client.call("list_conversations", { ...page, kind: "chat" }),
    describe: ({ conversation_id, title }) => ({ id: conversation_id, title }),
  });
}

export function findApproval(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "approval",
    prefix: "apr_",
    byId: (filter) => client.call("list_approvals", filter),
    describe: ({ approval_id, status }) => ({ id: approval_id, status }),
  });
}

export function findQuestion(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "question",
    prefix: "qst_",
    byId: (filter) => client.call("list_questions", filter),
    describe: ({ question_id, status }) => ({ id: question_id, status }),
  });
}

export function findLink(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "link",
    prefix: "link_",
    list: (page) => client.call("list_links", page),
    describe: ({ link_id, kind, account_name }) => ({ id: link_id, title: account_name, name: kind }),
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
