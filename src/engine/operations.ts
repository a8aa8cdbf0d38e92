/** Every operation, and the one way to call any of them. */

import { RouseError } from "../base/errors.ts";
import { parseInput } from "../base/input/parse.ts";
import { redactAll } from "../base/redact.ts";
import { doctorOperation } from "../doctor/operations.ts";
import { accessTo } from "./access/gate.ts";
import { requireApproval } from "./access/need.ts";
import { findProfile } from "./access/profiles.ts";
import { adminOperations } from "./admin/operations.ts";
import { userAdminOperations } from "./admin/users.ts";
import { linkOperations } from "./chat-apps/links.ts";
import { chatOperations } from "./chats/operations.ts";
import type { Core } from "./core/core.ts";
import type { Caller, Context, Operation } from "./core/operation.ts";
import { writeAs } from "./core/own-writes.ts";
import { deletingOperations } from "./deleting/operations.ts";
import { once } from "./idempotency/once.ts";
import { listTaskChanges } from "./lifecycle/changes.ts";
import { taskOperations } from "./lifecycle/operations.ts";
import { transferTask } from "./lifecycle/transfer.ts";
import { testModelOperation } from "./models/operations.ts";
import { listChannels, testChannel } from "./notices/operations.ts";
import { outsideAgentOperations } from "./outside-agents.ts";
import { dismissNeed } from "./overview/dismiss.ts";
import { getOverview } from "./overview/operations.ts";
import { reloadOperation } from "./reload/operations.ts";
import { runOperations } from "./runs/operations.ts";
import { signInOperations } from "./sign-in/operations.ts";
import { actingFor, assertStillMember } from "./teams/acting.ts";
import { teamOperations } from "./teams/operations.ts";
import { trialOperations } from "./trials/operations.ts";
import { listEvents, listEventTypes } from "./triggers/ledger.ts";
import { testTrigger } from "./triggers/test-trigger.ts";
import { whileClaimed } from "./turns/turns.ts";
import { getUsage } from "./usage/operations.ts";
import { userOperations } from "./users/operations.ts";
import { createSignInLink } from "./users/sessions.ts";
import { findUser } from "./users/users.ts";
import { approvalOperations } from "./waits/approvals/operations.ts";
import { questionOperations } from "./waits/questions/operations.ts";
import { listWebhooks } from "./webhooks/operations.ts";

const direct = [
  ...taskOperations,
  transferTask,
  listTaskChanges,
  ...runOperations,
  ...trialOperations,
  listEvents,
  listEventTypes,
  testTrigger,
  ...approvalOperations,
  ...questionOperations,
  ...linkOperations,
  ...chatOperations,
  ...deletingOperations,
  ...userOperations,
  ...teamOperations,
  createSignInLink,
  ...signInOperations,
  getUsage,
  getOverview,
  dismissNeed,
  ...userAdminOperations,
  ...adminOperations,
  reloadOperation,
  doctorOperation,
  listWebhooks,
  listChannels,
  testChannel,
  testModelOperation,
] as const;

export const operations = [...direct, ...outsideAgentOperations(direct, callOperation)] as const;

export type EngineOperation = (typeof operations)[number];

export async function callOperation(
  core: Core,
  operation: Operation,
  input: unknown,
  asker: Caller,
  signal: AbortSignal,
): Promise<unknown> {
  await assertMayCall(core, operation, asker);
  const fields = parseInput(operation.input, input, operation.maxMegabytes);
  const caller = await actingFor(core.store.db, operation, fields, asker);
  const output = await once(core, operation, input, caller, (as) =>
    operation.handle(fields, contextOf(core, as, signal)),
  );
  if (operation.effect === "read") await assertStillMember(core.store.db, caller);
  // What is stored can be older than a secret that it holds. A turn's results are masked by its toolbox.
  return caller.agent && !caller.agent.turn ? redactAll(output, core.redact) : output;
}

function contextOf(core: Core, caller: Caller, signal: AbortSignal): Context {
  return {
    ...core,
    caller,
    signal,
    write: (work) =>
      writeAs(core.store, caller.userId, async (tx) => {
        const result = await whileClaimed(tx, caller.agent?.turn, work);
        await caller.withWrite?.(tx, result);
        return result;
      }),
  };
}

async function assertMayCall({ config, policy, store }: Core, operation: Operation, caller: Caller): Promise<void> {
  const { name, audience } = operation;
  const { agent } = caller;
  const refuse = (why: string): RouseError => new RouseError("forbidden", why);
  if (!agent) {
    if (audience === "admins" && !caller.admin) throw refuse(`Only an admin may call ${name}.`);
    return;
  }
  if (audience === "everyone") return;
  if (audience !== "tool") throw refuse(`An agent reaches only tools, and ${name} is for people.`);
  // A turn's calls have been through the gate already. A token's have not.
  if (agent.turn) return;
  if (!policy.enabled && direct.some((own) => own.name === name)) {
    throw refuse("The task tools are switched off for agents on this server (enabled is false).");
  }
  const profile = findProfile(config, await findUser(store.db, caller.userId), agent.profile);
  if (!profile) throw refuse(`This token's access profile, ${agent.profile}, is gone or withdrawn.`);
  const access = accessTo(profile, name);
  if (access === "refuse") throw refuse(`The access profile ${profile.name} does not allow ${name}.`);
  if (access === "ask") {
    const reason = `The access profile ${profile.name} asks before ${name}.`;
    requireApproval(caller, { key: `tool:${name}`, reason, repeatable: false });
  }
}
