/** An operation is declared once. Agent tools, HTTP routes, OpenAPI and the client all derive from the declaration. */
import type { z } from "zod";
import type { Tx } from "../../store/store.ts";
import type { Core } from "./core.ts";

/** A worker's claim on a turn. It lapses when the turn's attempt is raised. */
export interface TurnAttempt {
  readonly id: string;
  readonly attempt: number;
}

/** A run that led to something, and the tasks whose runs led to that run. */
export interface Cause {
  readonly id: string;
  readonly chain: readonly string[];
}

export interface CallingRun extends Cause {
  readonly taskId: string;
  readonly tokenBudget: number | null;
  /** Its task's `daily_cost_limit_usd`. */
  readonly costLimit: number | null;
  /** Its task is in the config, so every profile is open to it. */
  readonly isDeclared?: boolean;
  /** Its workspace is a checkout. */
  readonly hasRepo?: boolean;
  /** It belongs to a series, whose runs have one budget together. */
  readonly sharesBudget?: boolean;
  /** It must change nothing outside itself. */
  readonly isDry?: boolean;
}

export interface Caller {
  /** The owner that the call acts as: a user, or a team. */
  readonly userId: string;
  readonly admin: boolean;
  /** The id of the member who acts, where `userId` is a team's. */
  readonly person?: string;
  /** The ids of the teams whose things a list shows too. */
  readonly teams?: readonly string[];
  /** Absent where the call did not come over HTTP. */
  readonly tokenId?: string;
  /** Set where a job acts for the user, and a run caused that job. */
  readonly cause?: Cause | null;
  /** A repeat of the call with this key, at this path, gets the first reply and has no effect. */
  readonly idempotency?: { readonly key: string; readonly path: string };
  /** It joins the operation's write, and is given what that returns. If it throws, nothing is saved. */
  withWrite?(tx: Tx, result: unknown): Promise<unknown>;
  /** Null for a person. */
  readonly agent: {
    readonly profile: string;
    /** Absent where the agent works outside Rouse, with a token. */
    readonly turn?: TurnAttempt & { readonly conversationId: string };
    /** Absent in a chat. */
    readonly run?: CallingRun;
    /** The keys of the needs that a person approved for this one call, or for good for its task. */
    readonly approved?: ReadonlySet<string>;
    /** Set where this call waits for a run by giving up its slot, or has done so. */
    readonly wait?: "parks" | "over";
  } | null;
}

export function causeOf(caller: Caller): Cause | null {
  return caller.agent?.run ?? caller.cause ?? null;
}

export interface Context extends Core {
  readonly caller: Caller;
  /** Aborts when nobody is waiting for the result any more. */
  readonly signal: AbortSignal;
  /** `store.write`, refused if the caller is an agent whose turn is over. */
  write<T>(work: (tx: Tx) => Promise<T>): Promise<T>;
}

export interface Route {
  readonly method: "GET" | "POST" | "PATCH" | "DELETE";
  /** `{field}` stands for that field of the input. */
  readonly path: string;
}

export interface ShortRows {
  /** `a.b` keeps only `b` of the object `a`. */
  readonly fields: readonly string[];
  /** The tool that gives a whole row. */
  readonly more: string;
  /** With this field in the input, the row is whole. */
  readonly unless?: string;
}

export interface Operation<
  Name extends string = string,
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
  At extends Route = Route,
> {
  readonly name: Name;
  readonly description: string;
  readonly route: At;
  /** A `tool` is open to agents and people. `everyone` is for the operations that lead to the tools. */
  readonly audience: "tool" | "everyone" | "people" | "admins";
  /** A `read` is safe to repeat. */
  readonly effect: "read" | "create" | "change";
  /** The largest request, where that is not 1 MB. */
  readonly maxMegabytes?: number;
  /** Its reply holds a token or a code, so no idempotency key keeps it. */
  readonly showsSecret?: boolean;
  /** Its effect is outside the database, so an idempotency key is saved before it begins. */
  readonly actsOutside?: boolean;
  /** For a list: the fields of a row that Rouse's own agent is given, and where it finds the others. */
  readonly shortRows?: ShortRows;
  readonly input: Input;
  readonly output: Output;
  /** Who owns the thing that the input names, where that is not by an id that `teams/acting.ts` knows. */
  ownerOf?(input: z.output<Input>): Promise<string | undefined>;
  handle(input: z.output<Input>, context: Context): Promise<z.output<Output>>;
}

export function operation<
  const Name extends string,
  Input extends z.ZodObject,
  Output extends z.ZodType,
  const At extends Route,
>(declaration: Operation<Name, Input, Output, At>): Operation<Name, Input, Output, At> {
  return declaration;
}
