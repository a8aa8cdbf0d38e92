/** The engine, as plugins reach it. It opens after their `setup`, since their tables and event types go into it. */
import type { Models } from "../agent/models/models.ts";
import type { Core } from "../engine/core/core.ts";
import type { Caller } from "../engine/core/operation.ts";

export interface Running {
  readonly core: Core;
  readonly models: Models;
  call(name: string, input: unknown, caller: Caller, signal: AbortSignal): Promise<unknown>;
}
