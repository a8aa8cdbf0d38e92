/** Listing channels, and trying one. */

import { z } from "zod";
import { newId } from "../../base/ids.ts";
import { operation } from "../core/operation.ts";
import { teamField } from "../teams/acting.ts";
import { findUser } from "../users/users.ts";
import { accountsOf, botOf, notLinkedText } from "./accounts.ts";
import { attempt, linkTo } from "./attempt.ts";
import { channelsOf, usableChannel } from "./channels.ts";
import type { Notice } from "./notice.ts";
import { channelWorks } from "./undelivered.ts";

export const listChannels = operation({
  name: "admin_list_channels",
  description: "Every channel in the config, and who it is for.",
  route: { method: "GET", path: "/v1/admin/channels" },
  audience: "admins",
  effect: "read",
  input: z.strictObject({}),
  output: z.object({
    items: z.array(
      z.object({
        name: z.string(),
        kind: z.string(),
        users: z.array(z.string()).nullable().describe("Null for admins and those in default_for"),
        default_for: z.array(z.string()),
        usable: z.boolean().describe("The caller may use it, and so test it"),
      }),
    ),
  }),
  async handle(_input, { config, store, caller }) {
    const own = channelsOf(config, await findUser(store.db, caller.userId));
    const items = Object.entries(config.channels).map(([name, { kind, users, default_for }]) => ({
      name,
      kind,
      users: users ? [...users] : null,
      default_for: [...default_for],
      usable: own.has(name),
    }));
    return { items };
  },
});

export const testChannel = operation({
  name: "test_channel",
  description: "Sends a test notice to a channel, once and at once, and says what came of it.",
  route: { method: "POST", path: "/v1/channels/test" },
  audience: "people",
  effect: "change",
  actsOutside: true,
  input: z.strictObject({ channel: z.string().max(200), team: teamField }),
  output: z.object({ channel: z.string(), delivered: z.boolean(), error: z.string().nullable() }),
  async handle(input, context) {
    const { config, store, clock, caller, signal } = context;
    const user = await findUser(store.db, caller.userId);
    const [name, channel] = usableChannel(config, user, input.channel, "channel");
    const text = `${user.name} is trying the channel ${name}. Notices of tasks will arrive like this one.`;
    const notice: Notice = { type: "test", heading: "A test from Rouse", text, path: "/", facts: {} };
    const bot = botOf(channel);
    const [account] =
      bot && !bot.hasGroup ? await accountsOf(store.db, bot, caller.person ?? user.id, clock.now()) : [];
    if (bot && !bot.hasGroup && !account) return { channel: name, delivered: false, error: notLinkedText(name) };
    const sending = {
      id: newId("dlv"),
      createdAt: clock.now(),
      link: linkTo(context, notice.path),
      place: { account },
    };
    const tried = await attempt(context, channel, { ...notice, ...sending }, signal);
    if (tried.result === "delivered") await context.write((tx) => channelWorks(tx, name));
    return { channel: name, delivered: tried.result === "delivered", error: tried.error ?? null };
  },
});
