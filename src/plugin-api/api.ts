/** What a plugin is, and what it is handed. */

import type { z } from "zod";
import type { Clock } from "../base/clock.ts";
import type { Log } from "../base/log.ts";
import type { Redact } from "../base/redact.ts";
import type { Check } from "../doctor/check.ts";
import type { TaskPolicy } from "../engine/core/settings.ts";
import type { ChannelKind } from "../engine/notices/kind.ts";
import type { WebhookKind } from "../engine/webhooks/kind.ts";
import type { AgentInfo, ToolSource } from "../engine/work/tool.ts";
import type { AddedProviderKind } from "../providers/settings.ts";
import type { Config } from "../sections.ts";
import type { AfterMove, Migration } from "../store/settings.ts";
import type { PluginData } from "./data.ts";
import type { EventDeclaration, HeardEvent } from "./events.ts";
import type { JobContext, JobDeclaration } from "./jobs.ts";
import type { OperationInfo, PluginOperation } from "./operations.ts";
import type { Acting, Origin } from "./origin.ts";

export interface PluginClass<Args extends z.ZodObject = z.ZodObject> {
  /** Lower-case letters, digits and `_`. It begins the names of the plugin's tables, events and jobs. */
  readonly id: string;
  /** Checks the plugin's `args` in the config, before anything starts. Without it, the plugin takes none. */
  readonly args?: Args;
  new (args: z.output<Args>): Plugin;
}

export interface Plugin {
  /** It only declares, since `rouse check` calls it too. Work begins in `onStart`. */
  setup(api: PluginApi): void | Promise<void>;
}

export interface Question {
  system: string;
  prompt: string;
  /** Default: 1,000. */
  maxOutputTokens?: number;
  /** Default: `agent.auxiliary_model`, or else `model`. */
  model?: string;
  /** A task of the caller's, whose spend and cost limit it counts toward. Default: that of the calling run. */
  taskId?: string;
  /** If the provider is down or busy, the call fails as `unavailable`, so that a job is tried again later. */
  throwOnOutage?: boolean;
  /** If the provider refuses the key or the account is empty, the call fails as `forbidden`, in the provider's words. */
  throwOnRefusal?: boolean;
}

export interface PluginApi {
  /** The current one, so keep no copy. It has the entries of the plugins' kinds once `setup` is over. */
  readonly config: Config;
  /** Rouse's own folder, which no tool may expose. */
  readonly home: string;
  readonly log: Log;
  readonly clock: Clock;
  /** Rouse's own operations. */
  readonly operations: readonly OperationInfo[];
  /** Takes the config's secrets out of text. Logs and tool results pass through it anyway, but only after any cut of yours. */
  readonly redact: Redact;

  /** Called on each machine as it begins to work. */
  onStart(start: (origin: Origin) => void | Promise<void>): void;
  /** Called on each machine after a reload, when `config` is new. A throw is logged. */
  onReload(follow: () => void | Promise<void>): void;
  /** Called at a shutdown, once no turn is at work. */
  onStop(stop: () => void | Promise<void>): void;
  /** The source is asked at the start of each turn. */
  addTools(source: ToolSource): void;
  /** Those for the audience `tool` are offered to agents too: to all, or to the ones that `offer` picks. */
  addOperations(operations: readonly PluginOperation[], offer?: (agent: AgentInfo) => boolean): void;
  addEventType(declaration: EventDeclaration): void;
  addJob(declaration: JobDeclaration): void;
  /** A check for `rouse doctor`. It may be run with no server started, so it cannot use `data` or `call`. */
  addCheck(check: Check): void;
  /** A kind that the config can name under `channels`. The name of any kind begins with the plugin's id and `_`. */
  addChannelKind<Keys extends z.ZodObject>(name: string, kind: ChannelKind<Keys>): void;
  addWebhookKind(name: string, kind: WebhookKind): void;
  addProviderKind(name: string, kind: AddedProviderKind): void;
  /** Hears every event of a type, at least once, and also across a restart. A throw is logged. */
  on(type: string, hear: (event: HeardEvent, context: JobContext) => Promise<void>): void;
  /** Call it once. With no tables, it still gives the `write` in which events are emitted and jobs sent. */
  data<Tables>(migrations?: readonly Migration[]): PluginData<Tables>;
  /** Called in the transaction of `rouse database move`, to fill what the plugin keeps only on PostgreSQL. */
  onMove(fill: AfterMove): void;
  /** For the task-tools plugin alone. */
  setTaskPolicy(policy: TaskPolicy): void;
  /** What that plugin set. It can be read once `setup` is over. */
  taskPolicy(): TaskPolicy;

  /** Calls any operation, a plugin's too, with the caller's rights. */
  call(name: string, input: unknown, as: Acting): Promise<unknown>;
  /** The caller's own time zone, or else `default_timezone`. Do not call it inside a write. */
  zoneOf(as: Acting): Promise<string>;
  /** Lets a job act for a user, named by id or name. What it then causes still carries the origin's chain. */
  actFor(user: string, origin: Origin): Promise<Acting>;
  /** One model call that counts toward cost limits, but no run's budget. It gives nothing if it failed or was refused. */
  auxiliary(question: Question, as: Acting): Promise<string | undefined>;
}
