/** The `channels` key: what every channel has. The other keys are its kind's. */

import { z } from "zod";
import { isBlank, valueAt } from "../../base/input/schema.ts";
import { problemAt, validate } from "../../base/input/validate.ts";
import { findKind, kindName, withKind } from "../../config/kinds.ts";
import { secretsByName, shownSafely } from "../../config/secrets.ts";
import { defineSection, type Reading } from "../../config/section.ts";
import { NOTICE_TYPES } from "../../vocabulary.ts";
import { isClosed, userNames } from "../access/config.ts";
import type { ChannelKind } from "./kind.ts";
import { KINDS } from "./kinds/index.ts";

const common = z.looseObject({
  kind: kindName(KINDS).describe("The service that it sends to. Each kind has more keys of its own."),
  users: userNames
    .optional()
    .describe(
      'Who may use it, or `"*"` for everyone. With a list, an admin must be on it too. `[]` is nobody. ' +
        "Default: admins, and those in `default_for`.",
    ),
  default_for: userNames
    .default([])
    .describe('Users whose tasks use it when they name no channel. `"*"` is all who may use it.'),
  alerts_for: userNames
    .default([])
    .describe('It gets an alert when a task of one of these users is in trouble. `"*"` is everyone.'),
  types: z.array(z.enum(NOTICE_TYPES)).optional().describe("The only types of notice that it gets. Default: all."),
});

type Listed = z.output<typeof common>;

/** Without `users`, it is open to the admins and to those in `default_for`. */
export type ChannelConfig = Listed & { behaviour: ChannelKind };

declare module "../../config/config.ts" {
  interface Config {
    channels: Record<string, ChannelConfig>;
  }
  interface AddedKinds {
    channels: Map<string, ChannelKind>;
  }
}

export const channelsSection = defineSection({
  key: "channels",
  schema: z
    .record(
      z.string().regex(/^[a-z][a-z0-9_-]{0,63}$/, {
        error: "a channel's name is a small letter, then up to 63 small letters, digits, _ or -.",
      }),
      common.meta({ examples: [{ kind: "slack", url: "..." }] }),
    )
    .default({})
    .describe("Where notices go. A name is a small letter, then up to 63 small letters, digits, `_` or `-`."),
  resolve(listed, reading) {
    const channels: Record<string, ChannelConfig> = {};
    for (const [name, entry] of Object.entries(listed)) {
      const channel = resolveChannel(name, entry, reading);
      if (channel) channels[name] = channel;
    }
    return channels;
  },
  secrets: (channels) =>
    Object.values(channels).flatMap(({ behaviour, ...keys }) => [
      ...secretsByName(keys),
      ...(behaviour.secrets?.(keys) ?? []),
    ]),
  hides: (path) => path.length <= 2,
});

function resolveChannel(name: string, entry: Listed, reading: Reading): ChannelConfig | undefined {
  const at = ["channels", name];
  const refuse = (key: string, fault: string): void => void reading.problems.push(problemAt([...at, key], fault));
  const kinds = new Map([...KINDS, ...(reading.added?.channels ?? [])]);
  const found = findKind(kinds, entry.kind, at, reading);
  if (!found) return undefined;
  const { kind, behaviour } = found;

  const users = isClosed(valueAt(reading.written, [...at, "users"])) ? [] : entry.users;
  const { default_for } = entry;
  const barred = users && !users.includes("*") && default_for.find((user) => user !== "*" && !users.includes(user));
  if (barred) refuse("default_for", `names ${barred}, who may not use this channel. Add them to its users.`);

  const schema = behaviour.keys.safeExtend(common.shape).strict();
  const given = { ...entry };
  for (const key of Object.keys(entry).filter((key) => !Object.hasOwn(schema.shape, key))) {
    const owners = [...kinds].filter(([, { keys }]) => Object.hasOwn(keys.shape, key)).map(([owner]) => owner);
    if (owners.length === 0) continue;
    if (!isBlank(entry[key])) refuse(key, `is for the kind ${owners.join(" or ")}, and not for ${kind}. Remove it.`);
    delete given[key];
  }
  const { value: keys, problems } = validate(schema, given, { at, show: shownSafely });
  reading.problems.push(...problems);
  if (!keys) return undefined;
  for (const [key, fault] of behaviour.check?.(keys) ?? []) refuse(key, fault);
  return withKind({ ...keys, users, default_for, alerts_for: entry.alerts_for }, found);
}
