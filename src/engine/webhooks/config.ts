/** The `webhooks` key: its schema, and the rules between its values. */

import { z } from "zod";
import { problemAt } from "../../base/input/validate.ts";
import { signingSecrets } from "../../base/signing-secret.ts";
import { findKind, kindName, withKind } from "../../config/kinds.ts";
import { defineSection } from "../../config/section.ts";
import { unknownForge } from "../../forges/named.ts";
import type { WebhookKind } from "./kind.ts";
import { KINDS } from "./kinds/index.ts";

const BODY_PATH = /^(?:[^.[\]]+|\[\d+\]|\["[^"]+"\])(?:\.[^.[\]]+|\[\d+\]|\["[^"]+"\])*$/;

const sourceSchema = z.strictObject({
  kind: kindName(KINDS),
  secret: z.string(),
  ignore_actors: z.array(z.string()).default([]),
  forge: z
    .string()
    .trim()
    .toLowerCase()
    .optional()
    .meta({ examples: ["github"] }),
  fields: z
    .record(
      z.string().regex(/^[A-Za-z]\w{0,63}$/, { error: "a field's name is a letter, then letters, digits or _." }),
      z.string().regex(BODY_PATH, { error: "must be a path in the body, such as status or alerts[0].labels.job" }),
    )
    .default({}),
});

export type WebhookConfig = z.output<typeof sourceSchema> & { behaviour: WebhookKind };

const schema = z
  .record(
    z.string().regex(/^[a-z][a-z0-9_-]{0,63}$/, {
      error: "a source's name is a small letter, then up to 63 small letters, digits, _ or -.",
    }),
    sourceSchema.meta({ examples: [{ kind: "github", secret: "..." }] }),
  )
  .default({});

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
      const { secret, fields, ignore_actors } = source;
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
      const fault = behaviour.checkSecret?.(secret);
      if (fault) refuse("secret", fault);
      sources[name] = withKind(source, found);
    }
    return sources;
  },
  secrets: (sources) => Object.values(sources).flatMap(({ secret }) => signingSecrets(secret)),
  hides: (path) => path.length <= 2,
});
