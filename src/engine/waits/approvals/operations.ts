/** Seeing and deciding approvals, of runs and of chats, and what `always` has remembered. None of it is for agents. */

import { sql } from "kysely";
import { z } from "zod";
import { iso } from "../../../base/clock.ts";
import { invalid, notFound } from "../../../base/errors.ts";
import { idPrefix, idStartsWith } from "../../../store/id-prefix.ts";
import { pageFields, pageOf, readPage } from "../../../store/page.ts";
import type { Db } from "../../../store/store.ts";
import type { RowOf } from "../../../store/tables.ts";
import { APPROVAL_STATUSES } from "../../../vocabulary.ts";
import { operation } from "../../core/operation.ts";
import { ownTask } from "../../tasks/task.ts";
import { ownersOf, teamField } from "../../teams/acting.ts";
import { teamNamesOf, teamView } from "../../teams/teams.ts";
import { nameOfCaller } from "../../users/users.ts";
import { approvalView, viewApproval } from "./approvals.ts";
import { asOf, decide, ownApproval } from "./decide.ts";
import { needOf } from "./grants.ts";

const byId = z.strictObject({ approval_id: z.string().trim() });

const about = { title: z.string().describe("Of its task or chat"), team: teamView };
export const titledApproval = approvalView.extend(about);

export async function withTitles<View extends Record<"task_id" | "conversation_id", string | null>>(
  db: Db,
  views: View[],
): Promise<(View & { title: string; team: string | null })[]> {
  if (views.length === 0) return [];
  const askerOf = (view: View): string | null => view.task_id ?? view.conversation_id;
  const ids = views.map(askerOf);
  const chats = db.selectFrom("conversations").select(["id", "title", "owner_id"]).where("id", "in", ids);
  const rows = await chats
    .unionAll(db.selectFrom("tasks").select(["id", "title", "owner_id"]).where("id", "in", ids))
    .execute();
  const teamOf = await teamNamesOf(db, rows);
  return views.map((view) => {
    const asker = rows.find(({ id }) => id === askerOf(view));
    return { ...view, title: asker?.title ?? "A chat", team: teamOf(asker?.owner_id ?? "") };
  });
}

const grantView = z
  .object({
    grant_id: z.string(),
    task_id: z.string().nullable(),
    conversation_id: z.string().nullable().describe("Set in place of task_id, where a chat remembers it"),
    allows: z.string().describe("The tool, exact command or host, such as host:example.com"),
    created_at: z.string(),
  })
  .meta({ id: "Grant" });

function viewGrant(grant: RowOf<"grants">): z.infer<typeof grantView> {
  const { id, task_id, conversation_id, created_at } = grant;
  return { grant_id: id, task_id, conversation_id, allows: needOf(grant).key, created_at: iso(created_at) };
}

export const approvalOperations = [
  operation({
    name: "list_approvals",
    description: "The calls that the caller's runs and chats have asked a person to allow.",
    route: { method: "GET", path: "/v1/approvals" },
    audience: "people",
    effect: "read",
    input: z.strictObject({
      status: z.enum(APPROVAL_STATUSES).optional(),
      id_prefix: idPrefix,
      team: teamField,
      ...pageFields,
    }),
    output: pageOf(titledApproval),
    handle({ status, id_prefix, ...page }, { store, clock, caller }) {
      const now = clock.now();
      const statusNow = sql`case when status = 'pending' and expires_at <= ${now} then 'expired' else status end`;
      let query = store.db.selectFrom("approvals").selectAll().where("owner_id", "in", ownersOf(caller));
      if (status) query = query.where(statusNow, "=", status);
      if (id_prefix) query = query.where(idStartsWith("approvals", id_prefix));
      // This lets an index find the few that wait.
      if (status === "pending") query = query.where("settled_at", "is", null);
      return readPage(query, page, (rows) =>
        withTitles(
          store.db,
          rows.map((row) => viewApproval(asOf(now, row))),
        ),
      );
    },
  }),
  operation({
    name: "get_approval",
    description: "One approval, with its whole call.",
    route: { method: "GET", path: "/v1/approvals/{approval_id}" },
    audience: "people",
    effect: "read",
    input: byId,
    output: titledApproval,
    async handle({ approval_id }, { store: { db }, clock, caller }) {
      const view = viewApproval(asOf(clock.now(), await ownApproval(db, caller.userId, approval_id)));
      return (await withTitles(db, [view]))[0] as z.infer<typeof titledApproval>;
    },
  }),
  operation({
    name: "decide_approval",
    description: "Approves or denies a pending call, and lets its run or chat go on. It can be decided only once.",
    route: { method: "POST", path: "/v1/approvals/{approval_id}" },
    audience: "people",
    effect: "change",
    input: byId.extend({
      decision: z.enum(["approve", "deny"]),
      always: z
        .boolean()
        .optional()
        .describe("Also allow this tool, command or host from now on, in this task or chat"),
      reason: z.string().trim().max(2000).optional().describe("The agent is told the reason for a denial"),
    }),
    output: approvalView.extend({ warnings: z.array(z.string()) }),
    async handle({ approval_id, ...given }, context) {
      if (given.always && given.decision === "deny") {
        throw invalid(
          "always",
          "always goes only with approve. To refuse a tool for good, take it out of the profile.",
        );
      }
      const asked = await ownApproval(context.store.db, context.caller.userId, approval_id);
      const decided_by = await nameOfCaller(context.store.db, context.caller);
      return context.write(async (tx) => {
        const { approval, warnings } = await decide(context, tx, asked, { ...given, decided_by });
        return { ...viewApproval(approval), warnings };
      });
    },
  }),
  operation({
    name: "list_grants",
    description: "What the caller's tasks and chats may do without asking, because it was approved with `always`.",
    route: { method: "GET", path: "/v1/grants" },
    audience: "people",
    effect: "read",
    input: z.strictObject({ task_id: z.string().trim().optional(), team: teamField, ...pageFields }),
    output: pageOf(grantView.extend(about)),
    async handle({ task_id, ...page }, { store: { db }, caller }) {
      let query = db.selectFrom("grants").selectAll().where("owner_id", "in", ownersOf(caller));
      if (task_id) query = query.where("task_id", "=", (await ownTask(db, caller.userId, task_id)).id);
      return readPage(query, page, (rows) => withTitles(db, rows.map(viewGrant)));
    },
  }),
  operation({
    name: "revoke_grant",
    description: "Takes back an `always`. The next such call asks again.",
    route: { method: "DELETE", path: "/v1/grants/{grant_id}" },
    audience: "people",
    effect: "change",
    input: z.strictObject({ grant_id: z.string().trim() }),
    output: grantView,
    handle: ({ grant_id }, { caller, write }) =>
      write(async ({ db }) => {
        const own = db.deleteFrom("grants").where("id", "=", grant_id).where("owner_id", "=", caller.userId);
        const grant = await own.returningAll().executeTakeFirst();
        if (!grant) throw notFound("grant", grant_id, "list_grants");
        return viewGrant(grant);
      }),
  }),
] as const;
