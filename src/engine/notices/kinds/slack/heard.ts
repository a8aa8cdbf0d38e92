/** What Slack's events, presses and slash commands say, in the terms that every bot shares. */
import { z } from "zod";
import type { Heard } from "../../bot.ts";

/** Any other subtype is an edit, a deletion, or Slack's own note such as "has joined". */
const message = z.object({
  event: z.object({
    type: z.enum(["message", "app_mention"]),
    subtype: z.enum(["file_share", "thread_broadcast"]).optional(),
    bot_id: z.null().optional(),
    user: z.string(),
    channel: z.string(),
    ts: z.string(),
    thread_ts: z.string().optional(),
    text: z.string().default(""),
  }),
});

const press = z.object({
  type: z.literal("block_actions"),
  user: z.object({ id: z.string() }),
  container: z.object({ channel_id: z.string(), message_ts: z.string() }),
  actions: z.tuple([z.object({ value: z.string(), action_ts: z.string() })]),
});

const command = z.object({
  command: z.string(),
  text: z.string().default(""),
  user_id: z.string(),
  user_name: z.string(),
  channel_id: z.string(),
  trigger_id: z.string(),
});

/** The id of a direct message's conversation starts with D. */
const inChat = (chat: string): { chat: string; isPrivate: boolean } => ({ chat, isPrivate: chat.startsWith("D") });

/** `self` is the bot's own account. Nothing for what is no person's message or press. */
export function heardIn(payload: unknown, self: string): Heard | undefined {
  const event = message.safeParse(payload).data?.event;
  if (event && event.user !== self) {
    const { user, channel, ts, thread_ts, text } = event;
    return {
      type: "message",
      // One message may come as two events, each with its own event_id.
      id: `${channel} ${ts}`,
      account: { id: user, name: user },
      ...inChat(channel),
      text: asTyped(text, self),
      replyTo: thread_ts,
      thread: thread_ts,
    };
  }
  const pressed = press.safeParse(payload).data;
  if (pressed) {
    const { user, container, actions } = pressed;
    return {
      type: "press",
      id: `${user.id} ${actions[0].action_ts}`,
      account: { id: user.id, name: user.id },
      ...inChat(container.channel_id),
      message: container.message_ts,
      data: actions[0].value,
    };
  }
  const slash = command.safeParse(payload).data;
  return (
    slash && {
      type: "message",
      id: slash.trigger_id,
      account: { id: slash.user_id, name: slash.user_name },
      ...inChat(slash.channel_id),
      text: `${slash.command} ${asTyped(slash.text, self)}`,
    }
  );
}

/** Slack puts links and mentions between angle brackets, and escapes three characters. */
function asTyped(text: string, self: string): string {
  const unwrapped = text.replace(/<([^<>|]*)(?:\|([^<>]*))?>/g, (_all, target: string, label?: string) => {
    if (target === `@${self}`) return "";
    if (/^[@#]/.test(target)) return label ? `${target[0]}${label}` : target;
    if (target.startsWith("!")) return label ?? `@${target.slice(1)}`;
    if (!label) return target;
    const wasTyped =
      target.startsWith("tel:") || [target, target.replace(/^(https?:\/\/|mailto:)/, "")].includes(label);
    return wasTyped ? label : `${label} (${target})`;
  });
  return unwrapped.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&").trim();
}
