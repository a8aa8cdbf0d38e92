/** The catalog's entries for what arrives from outside. */
import type { Config } from "../../config/config.ts";
import type { EventType } from "../../match/event-type.ts";
import { CODE_HOST_TYPES } from "./code-host-types.ts";
import type { WebhookConfig } from "./config.ts";
import { anything, type Field } from "./fields.ts";
import { KINDS } from "./kinds/index.ts";

export function mappedFields({ fields }: WebhookConfig): Record<string, Field> {
  return Object.fromEntries(Object.entries(fields).map(([name, path]) => [name, anything(`The body's ${path}`)]));
}

function pathsOf(fields: Record<string, Field>): EventType["paths"] {
  return Object.fromEntries(Object.entries(fields).map(([name, { keep, ...info }]) => [name, info]));
}

export function webhookEventTypes({ webhooks }: Pick<Config, "webhooks">): EventType[] {
  const sources = Object.entries(webhooks);
  const hosts = sources.filter(([, source]) => source.behaviour.read).map(([name]) => name);
  const builtIn = [...KINDS].flatMap(([kind, { read }]) => (read ? [kind] : []));
  const kinds = [...new Set([...builtIn, ...hosts.flatMap((name) => webhooks[name]?.kind ?? [])])];
  const senders = `Webhooks of kind ${kinds.slice(0, -1).join(", ")} or ${kinds.at(-1)}`;
  const fixed = Object.entries(CODE_HOST_TYPES).map(
    ([type, { description, fields, subject, example }]): EventType => ({
      type,
      description,
      from: `${senders}: ${hosts.join(", ") || "none is configured"}`,
      outside: true,
      scope: "owner/name",
      subject: `The source, the scope and the ${subject.join(" or ")}`,
      dedupe: "The source and the delivery's id; the body for Gitea, and for a GitLab that sends no id",
      paths: pathsOf(fields),
      example: {
        scope: "acme/shop",
        payload: { source: hosts[0] ?? "github", repo: "acme/shop", actor: "acme-dev", ...example },
      },
    }),
  );
  const mapped = sources
    .filter(([, source]) => !source.behaviour.read)
    .map(
      ([name, source]): EventType => ({
        type: `webhook.${name}`,
        description: `A delivery arrived at /hooks/${name}.`,
        from: `The webhook ${name}, of kind ${source.kind}`,
        outside: true,
        scope: "The source's name",
        subject: source.subject ? `The source and the ${source.subject}` : "The source",
        dedupe: source.behaviour.dedupe ?? (source.behaviour.identify ? "The id that the sender gives" : "Nothing"),
        paths: pathsOf(mappedFields(source)),
        example: { scope: name, payload: Object.fromEntries(Object.keys(source.fields).map((key) => [key, "text"])) },
      }),
    );
  return [...fixed, ...mapped];
}
