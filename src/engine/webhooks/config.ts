/** The `webhooks` key: its schema, and the rules between its values. */

import { z } from "zod";
import { problemAt } from "../../base/input/validate.ts";
import { defineSection } from "../../config/section.ts";
import { isSigningSecret } from "../notices/config.ts";

export const WEBHOOK_KINDS = ["github", "gitlab", "gitea", "standard", "token"] as const;

const BODY_PATH = /^(?:[^.[\]]+|\[\d+\]|\["[^"]+"\])(?:\.[^.[\]]+|\[\d+\]|\["[^"]+"\])*$/;

const sourceSchema = z.strictObject({
  kind: z.enum(WEBHOOK_KINDS),
  secret: z.string(),
  ignore_actors: z.array(z.string()).default([]),
  fields: z
    .record(
      z.string().regex(/^[A-Za-z]\w{0,63}$/, { error: "a field's name is a letter, then letters, digits or _." }),
      z.string().regex(BODY_PATH, { error: "must be a path in the body, such as status or alerts[0].labels.job" }),
    )
    .default({}),
});

export type WebhookConfig = z.output<typeof sourceSchema>;

const schema = z
  .record(
    z.string().regex(/^[a-z][a-z0-9_-]{0,63}$/, {
      error: "a source's name is a small letter, then up to 63 small letters, digits, _ or -.",
    }),
    sourceSchema.meta({ examples: [{ kind: "github", secret: "..." }] }),
  )
  .default({});

/** Whether the operator says what to keep of the body. The other kinds are code hosts, whose bodies Rouse knows. */
export function isMapped({ kind }: WebhookConfig): boolean {
  return kind === "standard" || kind === "token";
}

/** The keys in one of the paths of `fields`. */
export function keysOf(path: string): string[] {
  return [...path.matchAll(/\["([^"]+)"\]|[^.[\]]+/g)].map(([plain, quoted]) => quoted ?? plain);
}

declare module "../../config/config.ts" {
  interface Config {
    webhooks: Record<string, WebhookConfig>;
  }
}

export const webhooksSection = defineSection({
  key: "webhooks",
  schema,
  resolve(sources, { problems }) {
    for (const [name, source] of Object.entries(sources)) {
      const { kind, secret, fields, ignore_actors } = source;
      const refuse = (key: string, fault: string): void => {
        problems.push(problemAt(["webhooks", name, key], fault));
      };
      if (!isMapped(source) && Object.keys(fields).length > 0) {
        refuse("fields", `is for the kinds standard and token. The events of ${kind} have fixed fields. Remove it.`);
      }
      if (isMapped(source) && ignore_actors.length > 0 && !fields.actor) {
        refuse("ignore_actors", "needs to know who acted. Map a field named actor under fields.");
      }
      if (kind === "standard" && !isSigningSecret(secret)) {
        refuse("secret", "must be the sender's signing secret: whsec_ and then base64.");
      }
    }
    return sources;
  },
  secrets: (sources) => Object.values(sources).flatMap(({ secret }) => [secret, secret.replace(/^whsec_/, "")]),
  hides: (path) => path.length <= 2,
});
