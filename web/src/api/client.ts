/** The same client that programs use. The session's cookie stands in for a token. */
import { type Client, createClient, type OutputOf } from "../../../src/client/client.ts";

export { type InputOf, type OperationName, type OutputOf, RouseError } from "../../../src/client/client.ts";

export const client: Client = createClient({ url: location.origin });

export type Task = OutputOf<"get_task">;
export type Run = OutputOf<"list_task_runs">["items"][number];
export type Approval = OutputOf<"get_approval">;
export type LedgerEvent = OutputOf<"list_events">["items"][number];
export type User = OutputOf<"get_me">;
export type Goal = OutputOf<"create_goal">;
