/** What the plugins have added, and the rules that keep one's names from meeting another's or a later release's. */

import type { AddedKinds } from "../config/config.ts";
import type { Check } from "../doctor/check.ts";
import type { Operation } from "../engine/core/operation.ts";
import type { TaskPolicy } from "../engine/core/settings.ts";
import type { ToolSource } from "../engine/work/tool.ts";
import type { EventType } from "../match/event-type.ts";
import type { EventDeclaration } from "../plugin-api/events.ts";
import type { JobDeclaration } from "../plugin-api/jobs.ts";
import type { PluginOperation } from "../plugin-api/operations.ts";
import type { AfterMove, Migration } from "../store/settings.ts";

export interface Owner {
  readonly id: string;
  /** As the config names it. */
  readonly module: string;
  /** Its names are Rouse's own, and need no prefix. */
  readonly builtIn: boolean;
}

export interface Job extends Omit<JobDeclaration, "kind"> {
  /** The type of event that it hears. Such a job emits no `job.*` event, which it might hear in turn. */
  hears?: string;
}

export class Additions {
  readonly sources: ToolSource[] = [];
  readonly operations: Operation[] = [];
  readonly eventTypes: EventType[] = [];
  /** By `<plugin id>.<kind>`. */
  readonly jobs = new Map<string, Job>();
  readonly migrations = new Map<string, readonly Migration[]>();
  readonly afterMove: AfterMove[] = [];
  readonly checks: Check[] = [];
  readonly kinds: AddedKinds = { channels: new Map(), webhooks: new Map(), providers: new Map() };
  readonly starts: ((signal: AbortSignal) => Promise<void>)[] = [];
  readonly reloads: (() => Promise<void>)[] = [];
  readonly stops: (() => Promise<void>)[] = [];
  policy: TaskPolicy | undefined;

  addOperation({ id, builtIn }: Owner, declared: PluginOperation): void {
    const { name, route, output } = declared;
    const base = `/v1/plugins/${id}`;
    if (!builtIn && !isToolNameOf(id, name)) throw new Error(toolNameFault(id, name));
    if (!builtIn && !`${route.path}/`.startsWith(`${base}/`)) {
      throw new Error(`The route of ${name} must be under ${base}; got ${route.path}.`);
    }
    const twin = this.operations.find(
      (other) => other.name === name || (other.route.method === route.method && other.route.path === route.path),
    );
    if (twin) throw new Error(`The operation ${name} has the name or route of an earlier one, ${twin.name}.`);
    this.operations.push({
      ...declared,
      handle: async (input, { caller, signal }) => output.parse(await declared.handle(input, { caller, signal })),
    });
  }

  addEventType({ id, module, builtIn }: Owner, declared: EventDeclaration): void {
    const { type } = declared;
    if (!builtIn && !new RegExp(`^plugin\\.${id}\\.[a-z][a-z0-9_]*$`).test(type)) {
      throw new Error(`An event type must be plugin.${id}.<event>, in lower case; got ${JSON.stringify(type)}.`);
    }
    if (this.eventTypes.some((other) => other.type === type)) throw new Error(`The event type ${type} is added twice.`);
    const words = { scope: "The plugin's id", subject: "The source and the scope", dedupe: "Nothing" };
    this.eventTypes.push({ ...words, ...declared, from: sourceOf(module), outside: false });
  }

  addJob({ id }: Owner, kind: string, job: Job): void {
    if (!job.hears && !/^[a-z][a-z0-9_]*$/.test(kind)) {
      throw new Error(`A job's kind must be lower-case letters, digits and _; got ${JSON.stringify(kind)}.`);
    }
    if (this.jobs.has(`${id}.${kind}`)) throw new Error(`${job.hears ?? `The job ${kind}`} has two handlers.`);
    this.jobs.set(`${id}.${kind}`, job);
  }

  emits({ module }: Owner, type: string): boolean {
    return this.eventTypes.some((declared) => declared.type === type && declared.from === sourceOf(module));
  }
}

/** No built-in kind has `_` in its name. */
export function addKind<Kind>({ id }: Owner, kinds: Map<string, Kind>, name: string, kind: Kind): void {
  if (!new RegExp(`^${id}_[a-z0-9_]+$`).test(name)) {
    throw new Error(
      `A kind's name must be ${id}_ and then lower-case letters, digits or _; got ${JSON.stringify(name)}.`,
    );
  }
  if (kinds.has(name)) throw new Error(`The kind ${name} is added twice.`);
  kinds.set(name, kind);
}

function sourceOf(module: string): string {
  return `The plugin ${module}`;
}

/** Providers take no other characters, and no longer name. */
export function isToolNameOf(id: string, name: string): boolean {
  return name.startsWith(`${id}_`) && /^[\w-]{1,64}$/.test(name);
}

export function toolNameFault(id: string, name: string): string {
  return `A name must begin with ${id}_, and be up to 64 letters, digits, _ or -; got ${JSON.stringify(name)}.`;
}
