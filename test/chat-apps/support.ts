import { describe, expect, onTestFinished } from "vitest";
import { SECOND } from "../../src/base/clock.ts";
import { configWith, create } from "../approvals/support.ts";
import { APPS } from "../support/chat-apps/index.ts";
import { startEngine } from "../support/engine.ts";

export function onEachApp(name, suite) {
  for (const [kind, start] of Object.entries(APPS)) describe(`${name} in ${kind}`, () => suite(start));
}

const CALLS = {
  "Remind me.": { name: "create_task", args: { title: "Reminder", prompt: "Renew it.", run_at: "in 1 hour" } },
  "Make one.": create("made"),
  "Make a long one.": create("made", { prompt: "word ".repeat(3000) }),
  "Ask me.": { name: "ask_user", args: { question: "Which colour?", choices: ["Red", "Green"] } },
};

/** A message that ends with one of `CALLS` gets that call. Any other message, and any result, is quoted back. */
function script({ messages, tools }) {
  const { role, text } = messages.at(-1);
  const call = role === "user" && tools.length > 0 && Object.entries(CALLS).find(([words]) => text.includes(words));
  return call ? { calls: [call[1]] } : { text: `Heard ${text.slice(-200).replace(/[^\w .]/g, "")}` };
}

/** Rouse with one channel, `app`. `channel` is added to its keys, and `config` to the rest. */
export async function startWithApp(start, { group = false, channel = {}, config = {}, ...options } = {}) {
  let rouse = null;
  const app = await start({ clock: { now: () => rouse.clock.now() } });
  onTestFinished(() => app.close());
  const channels = { app: { ...app.config({ group }), users: "*", ...channel }, ...config.channels };
  const whole = configWith({ ...config, channels });
  rouse = await startEngine({ script, ...options, config: whole });

  /** Until all that was said has been heard, and all that followed has been sent. */
  async function quiet() {
    const rows = (table) => rouse.db.selectFrom(table).selectAll();
    await expect
      .poll(async () => {
        if (app.unconfirmed() > 0) return "hearing";
        const turns = await rows("turns").execute();
        if (turns.some(({ status }) => status === "queued" || status === "working")) return "working";
        const asks = ({ turn_id, asked }) => asked && turns.find(({ id }) => id === turn_id).waiting_on === asked;
        if (!(await rows("bot_turns").execute()).every(asks)) return "answering";
        const isOpen = ({ pending_id }) => !pending_id || turns.some(({ waiting_on }) => waiting_on === pending_id);
        if (!(await rows("bot_messages").execute()).every(isOpen)) return "changing";
        const pending = await rows("deliveries").where("status", "=", "pending").execute();
        // A rate limit is waited out. Time stands still during an attempt, which would else time out.
        const waits = pending.map(({ pause_until }) => (pause_until ?? 0) - rouse.clock.now());
        if (pending.some(({ error }) => error) && waits.every((ms) => ms < 20 * SECOND)) rouse.advance(SECOND);
        return pending.map(({ error }) => error);
      })
      .toEqual([]);
  }

  /** Does something in the app, and gives what that account alone was then shown. */
  async function act(account, deed, { hears = true } = {}) {
    const before = app.told(account).length;
    rouse.advance(2 * SECOND);
    deed();
    if (hears) await expect.poll(() => app.told(account).length).toBeGreaterThan(before);
    await quiet();
    return app.told(account).slice(before).join("\n");
  }

  const say = (account, text, options = {}) => act(account, () => app.say(account, text, options), options);
  return {
    rouse,
    app,
    config: whole,
    quiet,
    say,
    press: (account, message, label) => act(account, () => app.press(account, message, label)),
    redeliver: (account) => act(account, () => app.redeliverLast(), { hears: false }),
    link: async (account, caller = undefined) =>
      say(account, `link ${(await rouse.call("create_link_code", {}, caller)).code}`),
    /** Fires a task, and gives its run and the newest message in the chat that is not a file. */
    async notice(prompt, chat, fields = {}, caller = undefined) {
      const before = app.messages(chat).length;
      rouse.advance(2 * SECOND);
      const run = await rouse.fire({ prompt, notify: ["app"], access_profile: "careful", ...fields }, caller);
      await expect.poll(() => app.messages(chat).length).toBeGreaterThan(before);
      await quiet();
      return { run, message: app.messages(chat)[before] };
    },
    /** A message as it now reads. */
    reread: ({ chat, id }) => app.messages(chat).find((message) => message.id === id),
  };
}

export const labelsOf = ({ buttons }) => buttons.map(({ label }) => label);
