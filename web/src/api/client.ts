/** The same client that programs use. The session's cookie stands in for a token. */
import { type Client, createClient, type OutputOf } from "../../../src/client/client.ts";
import { routes } from "../../../src/client/routes.ts";
import { server } from "./server.ts";
import { once } from "./unanswered.ts";

export { type InputOf, type OperationName, type OutputOf, RouseError } from "../../../src/client/client.ts";

const plain = createClient(server);

export const client: Client = {
  stream: plain.stream,
  call(name, input, options) {
    // Only a read can be given up, so a call with a signal changes nothing.
    if (routes[name].method === "GET" || options?.signal) return plain.call(name, input, options);
    return once(name, input as object, (idempotencyKey) => plain.call(name, input, { idempotencyKey }));
  },
};

export type Task = OutputOf<"get_task">;
export type Run = OutputOf<"list_task_runs">["items"][number];
export type Approval = OutputOf<"get_approval">;
export type LedgerEvent = OutputOf<"list_events">["items"][number];
export type User = OutputOf<"get_me">;
export type Goal = OutputOf<"create_goal">;
