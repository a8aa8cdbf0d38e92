/** `rouse approval`. */
import type { Command } from "commander";
import type { OutputOf } from "../../client/client.ts";
import { visible } from "../../engine/waits/approvals/text.ts";
import { APPROVAL_STATUSES } from "../../vocabulary.ts";
import { define, pageFlags, showPage, unchecked } from "../define.ts";
import { findApproval, findGrant, findTask } from "../find.ts";
import { time } from "../layout.ts";
import { type Approval, showApproval } from "../views.ts";

/** A table would cut the call short, so what is still to be decided is shown whole. */
function showApprovals({ items }: { items: Approval[] }): string {
  const pending = items.filter(({ status }) => status === "pending");
  const settled = showPage<Approval>("approvals", {
    id: ({ approval_id }) => approval_id,
    status: ({ status, always }) => (always ? `${status} always` : status),
    tool: ({ tool }) => tool,
    in: ({ run_id, conversation_id }) => run_id ?? conversation_id,
    asked: ({ created_at }) => time(created_at),
  })({ items: items.filter(({ status }) => status !== "pending") });
  const allPending = pending.length > 0 && pending.length === items.length;
  return [...pending.map(showApproval), ...(allPending ? [] : [settled])].join("\n\n");
}

function showGrant({ grant_id, task_id, conversation_id, allows }: OutputOf<"revoke_grant">): string {
  return `${grant_id}  ${task_id ?? conversation_id}  ${visible(allows)}`;
}

export function approvalCommands(program: Command): void {
  const approval = program.command("approval").description("see and decide the calls that wait for you");

  define(approval, "list", {
    description: "list your approvals, newest first; pending ones come first, with their whole call",
    flags: { status: ["status", APPROVAL_STATUSES.join(", ")], ...pageFlags },
    run: ({ client, flags }) => client.call("list_approvals", unchecked(flags)),
    show: showApprovals,
  });

  define(approval, "show <approval>", {
    description: "show an approval, with its whole call",
    run: async ({ client, argument }) =>
      client.call("get_approval", { approval_id: await findApproval(client, argument) }),
    show: showApproval,
  });

  define(approval, "approve <approval>", {
    description: "let the call be made",
    flags: {
      always: [null, "also allow this tool, exact command or host from now on, in this task or chat"],
      reason: ["text", "a note to keep with the decision"],
    },
    run: async ({ client, argument, flags }) =>
      client.call("decide_approval", {
        ...flags,
        approval_id: await findApproval(client, argument),
        decision: "approve",
      }),
    show: showApproval,
  });

  define(approval, "deny <approval>", {
    description: "refuse the call; the agent goes on without it",
    flags: { reason: ["text", "what the agent is told"] },
    run: async ({ client, argument, flags }) =>
      client.call("decide_approval", { ...flags, approval_id: await findApproval(client, argument), decision: "deny" }),
    show: showApproval,
  });

  define(approval, "grants [task]", {
    description: "list what --always has remembered, for all your tasks and chats or for one task",
    flags: pageFlags,
    async run({ client, argument, flags }) {
      const task_id = argument ? await findTask(client, argument) : undefined;
      return client.call("list_grants", unchecked({ ...flags, task_id }));
    },
    show: ({ items }) => items.map(showGrant).join("\n") || "No grants.",
  });

  define(approval, "revoke <grant>", {
    description: "take back an --always, so that the next such call asks again",
    run: async ({ client, argument }) => client.call("revoke_grant", { grant_id: await findGrant(client, argument) }),
    show: (grant) => `Revoked ${showGrant(grant)}`,
  });
}
