/**
 * The chat apps that test/chat-apps/ runs against. `start()` gives a driver: a loopback stand-in, seen as people see the app.
 * Accounts are made on first use from a short name such as "ops". Chats and messages have the stand-in's own ids.
 * What a person does is queued until a bot listens, and is offered again until the bot confirms it.
 *
 *   kind                       the channel's kind
 *   config({ group })          the channel's keys, kind included. With `group`, they name the group as its chat
 *   group, dm(account)         a chat's id
 *   say(account, text, { inGroup, replyTo })
 *                              writes to the bot, or in the group. `replyTo` is one of `messages()`, and decides the chat
 *   press(account, message, labelOrRawData)
 *                              presses the button with that label. Any other text is sent as forged data of a button
 *   redeliverLast()            offers the last say or press again, under the id that it had
 *   unconfirmed()              how many says and presses the bot has yet to confirm
 *   messages(chat)             the bot's messages there as they now read, oldest first:
 *                              [{ id, chat, text, buttons: [{ label, data }], files: [{ name }] }]
 *   told(account)              the texts that only this account was shown: toasts, and all of its direct messages
 *   listeners()                how many connections the bot holds open
 *   down(isDown)               while down, connections are dropped and each new request hangs
 *   close()
 *
 * `say`, `press` and `redeliverLast` return at once. The stand-ins keep their rate limits by `start({ clock })`, if given.
 */
import { startSlack } from "./slack.ts";
import { startTelegram } from "./telegram.ts";

/** By kind, its `start`. */
export const APPS = { telegram: startTelegram, slack: startSlack };
