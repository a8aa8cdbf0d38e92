/** Hands what Slack sends to the listener, in order, and its words back to the person. */
import type { WebClient } from "@slack/web-api";
import { SECOND } from "../../../../base/clock.ts";
import { BotRefused, type Heard, type Listener } from "../../bot.ts";
import { startOf } from "../../notice.ts";
import { apiOf, codeOf, failureOf } from "./api.ts";
import { heardIn } from "./heard.ts";
import type { App } from "./keys.ts";
import { AS_IT_IS } from "./send.ts";
import { CONNECT_TIMEOUT, connect, type Envelope } from "./socket.ts";

/** Slack waits three seconds for an acknowledgement. */
const NAME_TIMEOUT = SECOND;
const LONGEST_REPLY = 3000;

export async function listen(app: App, listener: Listener): Promise<void> {
  const { signal, clock } = listener;

  /** A request that ends with the listening, or after `ms`. */
  async function within<Result>(ms: number, request: (api: WebClient) => Promise<Result>): Promise<Result> {
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const cancel = clock.after(ms, end);
    signal.addEventListener("abort", end);
    try {
      signal.throwIfAborted();
      return await request(await apiOf(app, ending.signal));
    } finally {
      cancel();
      signal.removeEventListener("abort", end);
    }
  }

  /** A message names its account only by id, and a link should show whose it is. */
  async function named(heard: Heard): Promise<Heard> {
    const { id, name } = heard.account;
    if (heard.type !== "message" || !heard.isPrivate || name !== id || !/^\W*link\s/i.test(heard.text)) return heard;
    const found = await within(NAME_TIMEOUT, (api) => api.users.info({ user: id })).catch(() => undefined);
    return { ...heard, account: { id, name: found?.user?.name ?? id } };
  }

  async function handle({ type, ack }: Envelope, heard: Heard): Promise<void> {
    const words = await listener.hear(await named(heard));
    if (type === "slash_commands") return ack(words ? plain(words) : undefined);
    await ack().catch(() => {});
    if (words) within(CONNECT_TIMEOUT, (api) => reply(api, heard, words)).catch(() => {});
  }

  const { user_id = "" } = await within(CONNECT_TIMEOUT, (api) => api.auth.test()).catch(refusing("bot_token"));
  let handled = Promise.resolve();
  function take(envelope: Envelope): void {
    const heard = heardIn(envelope.body, user_id);
    // Slack sends an event again if it is not acknowledged, and shows an error for a press.
    if (heard) handled = handled.then(() => handle(envelope, heard)).catch(() => {});
    else envelope.ack().catch(() => {});
  }
  try {
    while (!signal.aborted) await connect(app, listener, take).catch(refusing("app_token"));
  } finally {
    await handled;
  }
}

function refusing(token: string): (error: unknown) => never {
  return (error) => {
    const failure = failureOf(error, token);
    if (!failure) throw error;
    throw failure.result === "refused" && codeOf(error) ? new BotRefused(failure.error) : new Error(failure.error);
  };
}

function plain(words: string): { text: string; mrkdwn: boolean } {
  const text = startOf(words, LONGEST_REPLY).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return { text, mrkdwn: false };
}

function reply(api: WebClient, heard: Heard, words: string): Promise<unknown> {
  const { account, chat, isPrivate } = heard;
  if (heard.type === "press") return api.chat.postEphemeral({ channel: chat, user: account.id, ...plain(words) });
  const to = isPrivate ? { channel: chat, thread_ts: heard.thread } : { channel: account.id };
  return api.chat.postMessage({ ...to, ...plain(words), ...AS_IT_IS });
}
