/** The way of an arrival: verify, read, store. Tasks are decided later, so the sender gets its answer in time. */
import { randomUUID } from "node:crypto";
import { RouseError } from "../../base/errors.ts";
import { isMapping, valueAt } from "../../base/input/schema.ts";
import type { Core } from "../core/core.ts";
import type { Cause } from "../core/operation.ts";
import { isRestricted } from "../events/audience.ts";
import { forgeEventOf } from "../events/forge-event.ts";
import { posterOf } from "../events/posts.ts";
import { type NewEvent, recordEvent } from "../events/record.ts";
import { type Arrival, bodyOf, sha256 } from "./arrival.ts";
import { CODE_HOST_TYPES, type CodeHostType } from "./code-host-types.ts";
import { keysOf, type WebhookConfig } from "./config.ts";
import type { ArrivalOutcome } from "./counts.ts";
import { mappedFields } from "./event-types.ts";
import type { Field } from "./fields.ts";
import type { Reading } from "./reading.ts";

export interface Receipt {
  outcome: Exclude<ArrivalOutcome, "refused">;
  reason: string;
  event_id: string | null;
}

const LONGEST_SUBJECT = 200;

type Source = WebhookConfig & { name: string };
type Made = Pick<NewEvent, "type" | "scope" | "subject" | "payload"> | { ignored: string };

/** `arrive` reads the request, so that one that is too large is counted like any other refusal. */
export async function receive(core: Core, name: string, arrive: () => Promise<Arrival>): Promise<Receipt> {
  const { webhooks } = core.config;
  const source = Object.hasOwn(webhooks, name) ? webhooks[name] : undefined;
  if (!source) throw new RouseError("not_found", "No source under webhooks in rouse.yaml has this name.");
  try {
    const receipt = await store(core, { ...source, behaviour: source.behaviour, name }, await arrive());
    core.arrivals.add(name, receipt.outcome, receipt.reason);
    return receipt;
  } catch (error) {
    const reason = error instanceof RouseError ? error.message : "The request broke off, or Rouse hit an error.";
    core.arrivals.add(name, "refused", core.redact(reason));
    throw error;
  }
}

async function store(core: Core, source: Source, arrival: Arrival): Promise<Receipt> {
  const kind = source.behaviour;
  await verify(source, arrival);
  const body = bodyOf(arrival);
  if (kind.read && !isMapping(body)) {
    throw new RouseError("invalid", `The body must be a JSON object, as ${source.kind} sends it.`);
  }
  const made = kind.read ? fromCodeHost(core, source, kind.read(body, arrival)) : mapped(core, source, body);
  if ("ignored" in made) return { outcome: "ignored", reason: core.redact(made.ignored), event_id: null };

  const event: NewEvent = {
    ...made,
    source: source.name,
    dedupeKey: sha256(kind.identify?.(arrival) ?? randomUUID()).toString("base64url"),
    ownerId: null,
    restricted: isRestricted(source),
    causedBy: await causeOf(core, made),
    ignoredActor: source.ignore_actors.some((login) => isActor(login, made.payload.actor)),
  };
  const id = await core.store.write((tx) => recordEvent(core, tx, event));
  return id
    ? { outcome: "accepted", reason: `Stored as ${made.type}.`, event_id: id }
    : { outcome: "duplicate", reason: `This ${made.type} has arrived before.`, event_id: null };
}

/** Any of the source's secrets lets it in. */
async function verify({ behaviour, secret }: Source, arrival: Arrival): Promise<void> {
  let refusal: unknown;
  for (const one of [secret].flat()) {
    try {
      if ((await behaviour.verify(arrival, one)) === true) return;
    } catch (error) {
      refusal ??= error;
    }
  }
  throw refusal ?? new RouseError("unauthenticated", "The request does not verify. Use the same secret at both ends.");
}

async function causeOf(
  { config, store }: Core,
  { type, payload }: Pick<NewEvent, "type" | "payload">,
): Promise<Cause | null> {
  const event = forgeEventOf(config, { type, payload: JSON.stringify(payload) });
  return event ? posterOf(store.db, type, event, String(payload.body ?? "")) : null;
}

/** A GitHub app acts as `name[bot]`, and is shown without that ending. */
function isActor(login: string, actor: unknown): boolean {
  const wanted = login.toLowerCase().replace(/^@/, "");
  return actor !== undefined && [wanted, `${wanted}[bot]`].includes(String(actor).toLowerCase());
}

function payloadOf(core: Core, fields: Record<string, Field>, values: Record<string, unknown>): NewEvent["payload"] {
  const payload: NewEvent["payload"] = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = field.keep(values[name], core.redact);
    if (value !== undefined) payload[name] = value;
  }
  return payload;
}

function fromCodeHost(core: Core, source: Source, reading: Reading): Made {
  if ("ignored" in reading) return reading;
  const { type, values } = reading;
  const { fields, subject, apart }: CodeHostType = CODE_HOST_TYPES[type];
  const payload = payloadOf(core, fields, { ...values, source: source.name });
  const lacking = Object.entries(fields).find(([name, { required }]) => required && !(name in payload));
  if (lacking) return { ignored: `The delivery has no usable ${lacking[0]}, which ${type} needs.` };
  const finer = subject.find((name) => name in payload);
  const mark = apart && payload[apart] ? `${apart}/` : "";
  // With its field's name, as a branch and a tag may be called the same.
  return { type, scope: String(payload.repo), subject: finer && `${mark}${finer}/${payload[finer]}`, payload };
}

function mapped(core: Core, source: Source, body: unknown): Made {
  const values = Object.entries(source.fields).map(([name, path]) => [name, valueAt(body, keysOf(path))]);
  const payload = payloadOf(core, mappedFields(source), Object.fromEntries(values));
  const subject = source.subject && subjectOf(payload[source.subject]);
  return { type: `webhook.${source.name}`, scope: source.name, subject, payload };
}

/** A long one stands as its hash, since subjects are indexed. */
function subjectOf(value: unknown): string | undefined {
  if (value === undefined || value === "") return undefined;
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text.length > LONGEST_SUBJECT ? sha256(text).toString("base64url") : text;
}
