/** Passes a call on to the next model while providers are down. */
import { type Ending, failure, type Pause } from "./ending.ts";
import type { AssistantMessage } from "./messages.ts";
import type { Model } from "./model.ts";
import { type Asking, nextReply } from "./retry.ts";

/** The model that answers is moved to the front, so that the next step does not wait for the others again. */
export async function replyOfAny(asking: Asking, models: Model[]): Promise<AssistantMessage | Ending | Pause> {
  const errors: string[] = [];
  const waits: (number | undefined)[] = [];
  for (const [at, model] of models.entries()) {
    const reply = await nextReply(asking, model);
    if (typeof reply === "string") return reply;
    if (!("status" in reply)) {
      models.push(...models.splice(0, at));
      return reply;
    }
    // A fallback that refuses the call is no reason to give up on the model that is only down.
    const isOwn = model === asking.models[0];
    if (reply.status !== "failed" || reply.errorKind !== "provider" || (isOwn && !reply.outage)) return reply;
    errors.push(models.length > 1 ? `${model.id}: ${reply.error}` : reply.error);
    if (reply.outage) waits.push(reply.outage.retryAfterMs);
  }
  const retryAfterMs = Math.min(...waits.map((wait) => wait ?? 0)) || undefined;
  return { ...failure("provider", errors.join("\n")), outage: { retryAfterMs } };
}
