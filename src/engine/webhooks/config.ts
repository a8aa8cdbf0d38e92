/** The `webhooks` key: its schema, and the rules between its values. */

import { z } from "zod";
import { valueAt } from "../../base/input/schema.ts";
import { problemAt, shown, suggestion } from "../../base/input/validate.ts";
import { signingSecrets } from "../../base/signing-secret.ts";
import { findKind, kindName, withKind } from "../../config/kinds.ts";
import { defineSection } from "../../config/section.ts";
import { unknownForge } from "../../forges/named.ts";
import { isClosed, userNames } from "../access/config.ts";
import type { WebhookKind } from "./kind.ts";
import { KINDS } from "./kinds/index.ts";

const BODY_PATH = /^(?:[^.[\]]+|\[\d+\]|\["[^"]+"\])(?:\.[^.[\]]+|\[\d+\]|\["[^"]+"\])*$/;

const SECRET = "must be text, or a list of one to five texts, none of them empty";

const sourceSchema = z.strictObject({
  kind: kindName(KINDS).describe("Who sends to `/hooks/NAME`. Forgejo is `gitea`."),
  // Not a list alone, which would read a secret that starts with [ as JSON.
  secret: z
    .union([z.string(), z.array(z.string().min(1, SECRET)).min(1, SECRET).max(5, SECRET)], {
      error: ({ input }) => (input === undefined ? "is required" : SECRET),
    })
    .describe("The secret that the sender has too. `openssl rand -hex 32` makes one. Give a list while you change it."),
  users: userNames
    .optional()
    .describe("The users and teams who see its events, and whose tasks hear them. Default: everyone."),
  subject: z
    .string()
    .optional()
    .meta({ examples: ["name"] })
    .describe("A name under `fields`. Events that differ in this field do not wait for each other."),
  ignore_actors: z.array(z.string()).default([]).describe("Logins whose events are recorded, but fire nothing."),
  forge: z
    .string()
    .trim()
    .toLowerCase()
    .optional()
    .meta({ examples: ["github"] })
    .describe("The forge that its events come from. Default: the source's own name."),
  fields: z
    .record(
      z.string().regex(/^[A-Za-z]\w{0,63}$/, { error: "a field's name is a letter, then letters, digits or _." }),
      z.string().regex(BODY_PATH, { error: "must be a path in the body, such as status or alerts[0].labels.job" }),
    )
    .default({})
    .describe("For `standard` and `token`: what to keep of the body, as names and paths."),
});

export type WebhookConfig = z.output<typeof sourceSchema> & { behaviour: WebhookKind };

const schema = z
  .record(
    z.string().regex(/^[a-z][a-z0-9_-]{0,63}$/, {
      error: "a source's name is a small letter, then up to 63 small letters, digits, _ or -.",
    }),
    sourceSchema.meta({ examples: [{ kind: "github", secret: "..." }] }),
  )
  .default({})
  .describe("The sources that send events. A name is a small letter, then up to 63 small letters, digits, `_` or `-`.");

/** The keys in one of the paths of `fields`. */
export function keysOf(path: string): string[] {
  return [...path.matchAll(/\["([^"]+)"\]|[^.[\]]+/g)].map(([plain, quoted]) => quoted ?? plain);
}

declare module "../../config/config.ts" {
  interface Config {
    webhooks: Record<string, WebhookConfig>;
  }
  interface AddedKinds {
    webhooks: Map<string, WebhookKind>;
  }
}

export const webhooksSection = defineSection({
  key: "webhooks",
  schema,
  resolve(listed, reading) {
    const kinds = new Map([...KINDS, ...(reading.added?.webhooks ?? [])]);
    const sources: Record<string, WebhookConfig> = {};
    for (const [name, source] of Object.entries(listed)) {
      const found = findKind(kinds, source.kind, ["webhooks", name], reading);
      if (!found) continue;
      const { kind, behaviour } = found;
      const { secret, fields, ignore_actors, subject } = source;
      const refuse = (key: string, fault: string): void => {
        reading.problems.push(problemAt(["webhooks", name, key], fault));
      };
      if (behaviour.read && Object.keys(fields).length > 0) {
        const mapped = [...kinds].flatMap(([other, { read }]) => (read ? [] : [other])).join(" and ");
        refuse("fields", `is for the kinds ${mapped}. The events of ${kind} have fixed fields. Remove it.`);
      }
      if (!behaviour.read && ignore_actors.length > 0 && !fields.actor) {
        refuse("ignore_actors", "needs to know who acted. Map a field named actor under fields.");
      }
      const unknown = source.forge && unknownForge(source.forge, reading);
      if (unknown) refuse("forge", unknown);
      if (subject && behaviour.read) {
        refuse("subject", `is for sources with fields. The events of ${kind} have fixed subjects. Remove it.`);
      } else if (subject && !Object.hasOwn(fields, subject)) {
        const hint = suggestion(subject, Object.keys(fields));
        refuse("subject", `must be a name under fields; got ${shown(subject)}. ${hint}`);
      }
      for (const [index, one] of [secret].flat().entries()) {
        const fault = behaviour.checkSecret?.(one);
        const at = ["webhooks", name, "secret", ...(Array.isArray(secret) ? [index] : [])];
        if (fault) reading.problems.push(problemAt(at, fault));
      }
      const users = isClosed(valueAt(reading.written, ["webhooks", name, "users"])) ? [] : source.users;
      sources[name] = withKind({ ...source, ...(users && { users }) }, found);
    }
    return sources;
  },
  secrets: (sources) => Object.values(sources).flatMap(({ secret }) => [secret].flat().flatMap(signingSecrets)),
  hides: (path) => path.length <= 2 || path[2] === "secret",
});
