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

/** The class that a plugin's module exports. `id` and `args` are static. */
export interface PluginClass<Args extends z.ZodObject = z.ZodObject> {
  /**
   * Up to 30 lower-case letters, digits or `_`. It begins every name that the plugin adds, so that none can meet
   * another plugin's or a later Rouse's.
   */
  readonly id: string;
  /**
   * A `z.object` that checks the plugin's `args` in the config, before anything starts. Without it, the plugin takes
   * none. An argument that is named like a secret is masked, as is a password in a URL.
   */
  readonly args?: Args;
  /** The constructor gets what `args` returns. */
  new (args: z.output<Args>): Plugin;
}

/** An instance of that class. */
export interface Plugin {
  /**
   * Declares what the plugin adds. It must do nothing else, since `rouse check` calls it too. Work begins in `onStart`.
   */
  setup(api: PluginApi): void | Promise<void>;
}

/** What `auxiliary` asks a model. */
export interface Question {
  /** The system prompt. */
  system: string;
  /** The one message. */
  prompt: string;
  /** The longest reply. Default: 1,000. */
  maxOutputTokens?: number;
  /** A `provider/model`. Default: `agent.auxiliary_model`, or else `model`. */
  model?: string;
  /** A task of the caller's, whose spend and cost limit it counts toward. Default: that of the calling run. */
  taskId?: string;
  /** If the provider is down or busy, the call fails as `unavailable`, so that a job is tried again later. */
  throwOnOutage?: boolean;
  /** If the provider refuses the key or the account is empty, the call fails as `forbidden`, in the provider's words. */
  throwOnRefusal?: boolean;
}

/** What `setup` is handed. `ID` stands for the plugin's id. */
export interface PluginApi {
  /**
   * The current configuration. A reload replaces it, so keep no copy. It has the entries of the plugins' kinds once
   * `setup` is over.
   */
  readonly config: Config;
  /** Rouse's own folder, which no tool may expose. */
  readonly home: string;
  /** The server's log, a pino logger. */
  readonly log: Log;
  /** The source of time and timers. */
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
  /**
   * Adds tools that are only for agents, each named `ID_name`. The source is asked at the start of each turn, and gives
   * a list of tools from `defineTool`. If it throws, the turn goes on without them.
   */
  addTools(source: ToolSource): void;
  /**
   * Adds routes under `/v1/plugins/ID`, each named `ID_name`. They are in OpenAPI and the library's `call` too. Those
   * for the audience `tool` are also offered to agents: to all, or to the ones that `offer` picks.
   */
  addOperations(operations: readonly PluginOperation[], offer?: (agent: AgentInfo) => boolean): void;
  /**
   * Adds a type named `plugin.ID.name`, which tasks can fire on. Give its `type`, `description`, `paths` and `example`.
   * A path's `kind` is `string`, `number`, `boolean`, `list` or `any`. Mark a path `untrusted` if a model or an
   * outsider may have written it. Everyone reads the ledger, so put nothing private in an event.
   */
  addEventType(declaration: EventDeclaration): void;
  /** Adds a kind of background work, which `tx.send` queues. */
  addJob(declaration: JobDeclaration): void;
  /**
   * Adds a check to `rouse doctor`. Its `run` gives `{ok: true, detail}` or `{ok: false, detail, advice}`. It may be
   * run with no server started, so it cannot use `data` or `call`.
   */
  addCheck(check: Check): void;
  /**
   * Adds a kind named `ID_name`, for `channels` in the config. The keys `kind`, `users`, `default_for`, `alerts_for`
   * and `types` are Rouse's, and any other that the kind does not declare is refused. Its `send` has 20 seconds, and
   * gives `{result: "delivered"}`, `{result: "refused", error}` or `{result: "later", error, pause?}`. A refusal fails
   * the delivery. After `later` or a throw, Rouse tries again. `pause` holds up the whole channel for that many
   * milliseconds.
   */
  addChannelKind<Keys extends z.ZodObject>(name: string, kind: ChannelKind<Keys>): void;
  /**
   * Adds a kind named `ID_name`, for `webhooks` in the config. A source of this kind has the usual keys. Only a code
   * host needs `read`, which gives `{type, values}` for one of the code hosts' events, or `{ignored: reason}`.
   */
  addWebhookKind(name: string, kind: WebhookKind): void;
  /**
   * Adds a kind named `ID_name`, for `providers` in the config. Its `connect` gives `sdk`, an AI SDK language model of
   * specification v3, which must pass on the call's `abortSignal`. Its models have no cost until the config gives them
   * `prices`.
   */
  addProviderKind(name: string, kind: AddedProviderKind): void;
  /**
   * Hears every event of a type, at least once, and also across a restart. So it must be safe to repeat. A throw is
   * logged.
   */
  on(type: string, hear: (event: HeardEvent, context: JobContext) => Promise<void>): void;
  /**
   * Gives the plugin tables in Rouse's database, each named `ID_name`. Call it once. With no tables, it still gives the
   * `write` in which events are emitted and jobs sent.
   */
  data<Tables>(migrations?: readonly Migration[]): PluginData<Tables>;
  /**
   * Called in the transaction of `rouse database move`, to fill what the plugin keeps only on PostgreSQL. It runs after
   * the copy, and before `not null` and foreign keys are checked.
   */
  onMove(fill: AfterMove): void;
  /** Sets the rules for tasks. It is for the task-tools plugin alone. */
  setTaskPolicy(policy: TaskPolicy): void;
  /** Gives the rules that the task-tools plugin set. It can be read once `setup` is over. */
  taskPolicy(): TaskPolicy;

  /** Calls any operation, a plugin's too, with the caller's rights. */
  call(name: string, input: unknown, as: Acting): Promise<unknown>;
  /** The caller's own time zone, or else `default_timezone`. Do not call it inside a write. */
  zoneOf(as: Acting): Promise<string>;
  /** Lets a job act for a user, named by id or name. What it then causes still carries the origin's chain. */
  actFor(user: string, origin: Origin): Promise<Acting>;
  /**
   * Makes one model call, which counts toward cost limits, but toward no run's budget. It gives nothing if the call
   * failed or was refused.
   */
  auxiliary(question: Question, as: Acting): Promise<string | undefined>;
}
