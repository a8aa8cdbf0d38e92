/** Trying a channel. */

import { z } from "zod";
import { newId } from "../../base/ids.ts";
import { operation } from "../core/operation.ts";
import { teamField } from "../teams/acting.ts";
import { findUser } from "../users/users.ts";
import { accountsOf, botOf, notLinkedText } from "./accounts.ts";
import { attempt, linkTo } from "./attempt.ts";
import { usableChannel } from "./channels.ts";
import type { Notice } from "./notice.ts";
import { channelWorks } from "./undelivered.ts";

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
