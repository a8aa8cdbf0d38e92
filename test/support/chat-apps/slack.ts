/** Slack's Web API and Socket Mode on loopback, for an app made from the manifest in examples/. See index.ts. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { WebSocketServer } from "ws";
import { parse } from "yaml";
import { faultOf, textOf } from "./slack-blocks.ts";

const MANIFEST = new URL("../../../examples/slack-app-manifest.yaml", import.meta.url);
const [APP, BOT, GROUP] = ["A0123456", "U0BOT", "C0123456"];
const TOKENS = { bot_token: "xoxb-1-2-standinbottoken", app_token: `xapp-1-${APP}-3-standinapptoken` };

/** The scope that each method needs, and how many calls it takes in a minute. */
const METHODS = {
  "apps.connections.open": [undefined, 50],
  "auth.test": [undefined, 100],
  "bots.info": ["users:read", 50],
  "users.info": ["users:read", 100],
  "conversations.info": ["channels:read", 50],
  "conversations.open": ["im:write", 50],
  "chat.postMessage": ["chat:write", 300],
  "chat.postEphemeral": ["chat:write", 100],
  "chat.update": ["chat:write", 50],
  "files.getUploadURLExternal": ["files:write", 100],
  "files.completeUploadExternal": ["files:write", 100],
};
/** A channel takes one message a second. Slack allows "short bursts", and does not say how short. */
const BURST = 30;

const idOf = (account) => `U${account.toUpperCase()}`;
const dm = (account) => `D${account.toUpperCase()}`;
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
const refuse = (error, more = {}) => ({ ok: false, error, ...more });

export async function startSlack({ clock = Date, ackMs = 3000 } = {}) {
  const { oauth_config, settings, features } = parse(readFileSync(MANIFEST, "utf8"));
  /** A test may change these. `next` holds answers that a method gives, once each, in place of its own. */
  const app = { scopes: oauth_config.scopes.bot, isMember: true, next: {} };
  const [posted, toasts, calls, pending, acks] = [[], [], [], new Set(), []];
  const [uploads, tickets, names, busyUntil] = [new Map(), new Set(), new Map(), new Map()];
  let [serial, isDown, last] = [0, false, undefined];
  const nextTs = () => `1700000000.${String(++serial).padStart(6, "0")}`;

  const chatOf = (channel = "") => channel.replace(/^U/, "D");
  function chatFault(chat = "") {
    if (chat === GROUP) return app.isMember ? undefined : "not_in_channel";
    return chat.startsWith("D") ? undefined : "channel_not_found";
  }

  const methods = {
    "apps.connections.open"() {
      tickets.add(`/link/?ticket=${++serial}`);
      return { url: `${url.replace("http", "ws")}/link/?ticket=${serial}` };
    },
    "auth.test": () => ({ user: "rouse", team: "Example", user_id: BOT, bot_id: "B0BOT" }),
    "bots.info": () => ({ bot: { id: "B0BOT", app_id: APP } }),
    "users.info": ({ user }) =>
      names.has(user) ? { user: { id: user, name: names.get(user) } } : refuse("user_not_found"),
    "conversations.open": ({ users }) => ({ channel: { id: chatOf(users) } }),
    "conversations.info": ({ channel }) =>
      channel === GROUP
        ? { channel: { id: GROUP, name: "ops", is_member: app.isMember } }
        : refuse("channel_not_found"),
    "chat.postMessage"(message) {
      const chat = chatOf(message.channel);
      const fault = chatFault(chat) ?? faultOf(message);
      if (fault) return refuse(fault);
      const busy = Math.max(busyUntil.get(chat) ?? 0, clock.now());
      if (busy - clock.now() >= BURST * 1000) return refuse("ratelimited", { retryAfter: 1 });
      busyUntil.set(chat, busy + 1000);
      const ts = nextTs();
      posted.push({ ...message, chat, ts });
      tell(chat, { user: BOT, bot_id: "B0BOT", ts, text: message.text, thread_ts: message.thread_ts });
      return { channel: chat, ts };
    },
    "chat.postEphemeral"(message) {
      const fault = chatFault(message.channel) ?? faultOf(message);
      if (!fault) toasts.push({ user: message.user, text: textOf(message), ts: nextTs() });
      return fault ? refuse(fault) : {};
    },
    "chat.update"(change) {
      const message = posted.find(({ chat, ts }) => chat === change.channel && ts === change.ts);
      const fault = chatFault(change.channel) ?? (message ? faultOf(change) : "message_not_found");
      if (fault) return refuse(fault);
      Object.assign(message, change);
      tell(message.chat, { subtype: "message_changed", ts: nextTs(), message: { ts: message.ts, text: message.text } });
      return { channel: message.chat, ts: message.ts };
    },
    "files.getUploadURLExternal"({ filename, length }) {
      if (!filename || !(Number(length) > 0)) return refuse("invalid_arguments");
      const file_id = `F${++serial}`;
      uploads.set(file_id, { name: filename, length: Number(length) });
      return { file_id, upload_url: `${url}/upload/${file_id}` };
    },
    "files.completeUploadExternal"({ files, channel_id, thread_ts }) {
      const shared = JSON.parse(files).map(({ id }) => uploads.get(id));
      const fault = chatFault(channel_id) ?? (shared.every((file) => file?.content) ? undefined : "file_not_found");
      if (fault) return refuse(fault);
      for (const { id } of JSON.parse(files)) uploads.delete(id);
      posted.push({ chat: channel_id, ts: nextTs(), thread_ts, files: shared });
      return {};
    },
  };

  function answer(method, authorization, form) {
    if (!METHODS[method]) return refuse("unknown_method");
    const [scope, perMinute] = METHODS[method];
    const token = authorization?.replace("Bearer ", "");
    if (!Object.values(TOKENS).includes(token)) return refuse(token ? "invalid_auth" : "not_authed");
    if ((token === TOKENS.app_token) !== method.startsWith("apps.")) return refuse("not_allowed_token_type");
    if (scope && !app.scopes.includes(scope)) return refuse("missing_scope", { needed: scope });
    const recent = calls.filter((call) => call.method === method && call.at > clock.now() - 60_000);
    if (recent.length >= perMinute) return refuse("ratelimited", { retryAfter: 60 });
    const args = form.blocks ? { ...form, blocks: JSON.parse(form.blocks) } : form;
    calls.push({ method, at: clock.now(), args });
    return app.next[method]?.shift() ?? methods[method](args);
  }

  const server = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => undefined);
    if (isDown || !body) return;
    const [, area, name] = request.url.split("/");
    if (area === "upload" && uploads.get(name)?.length === body.length) {
      uploads.get(name).content = body;
      return response.end(`OK - ${body.length}`);
    }
    if (area !== "api" || request.method !== "POST") return response.writeHead(404).end();
    const form = Object.fromEntries(new URLSearchParams(String(body)));
    const { retryAfter, ...result } = answer(name, request.headers.authorization, form);
    const headers = { "content-type": "application/json", "x-oauth-scopes": app.scopes.join(",") };
    response.writeHead(retryAfter ? 429 : 200, retryAfter ? { ...headers, "retry-after": retryAfter } : headers);
    response.end(JSON.stringify({ ok: true, ...result }));
  });
  const sockets = new WebSocketServer({ server, verifyClient: ({ req }) => !isDown && tickets.delete(req.url) });
  const open = () => [...sockets.clients].filter(({ readyState, OPEN }) => readyState === OPEN);

  sockets.on("connection", (socket) => {
    socket.on("error", () => {});
    socket.on("close", () => [...pending].filter((each) => each.socket === socket).forEach(offer));
    socket.on("message", (data) => {
      const { envelope_id, payload } = JSON.parse(data);
      const envelope = [...pending].find(({ id }) => id === envelope_id);
      if (!envelope) return;
      clearTimeout(envelope.timer);
      pending.delete(envelope);
      acks.push(envelope);
      if (envelope.type === "slash_commands" && payload?.text) {
        toasts.push({ user: envelope.payload.user_id, text: textOf(payload), ts: nextTs() });
      }
    });
    socket.send(JSON.stringify({ type: "hello", num_connections: open().length, connection_info: { app_id: APP } }));
    [...pending].filter((each) => !each.socket).forEach(offer);
  });

  /** To any one connection. Only an event is sent again when it is not acknowledged in time, and only three times. */
  function offer(envelope) {
    clearTimeout(envelope.timer);
    envelope.socket = open()[serial++ % open().length];
    if (!envelope.socket) return;
    const { type, payload, retries } = envelope;
    envelope.id = `envelope-${serial}`;
    const accepts_response_payload = type === "slash_commands";
    envelope.socket.send(
      JSON.stringify({ envelope_id: envelope.id, type, payload, accepts_response_payload, retry_attempt: retries }),
    );
    envelope.timer = setTimeout(() => {
      if (type === "events_api" && envelope.retries++ < 3) offer(envelope);
      else pending.delete(envelope);
    }, ackMs).unref();
  }

  function queue(type, payload, byPerson = true) {
    const envelope = { type, payload, byPerson, retries: 0 };
    if (byPerson) last = envelope;
    pending.add(envelope);
    offer(envelope);
  }

  function tell(channel, fields, byPerson = false) {
    const channel_type = channel === GROUP ? "channel" : "im";
    if (!settings.event_subscriptions.bot_events.includes(channel === GROUP ? "message.channels" : "message.im"))
      return;
    const event = { type: "message", channel, channel_type, ...fields };
    queue("events_api", { type: "event_callback", api_app_id: APP, event_id: `Ev${++serial}`, event }, byPerson);
  }

  function userOf(account) {
    names.set(idOf(account), account);
    return idOf(account);
  }

  const buttonsOf = ({ blocks = [] }) => blocks.flatMap((block) => (block.type === "actions" ? block.elements : []));
  const view = (message) => ({
    id: message.ts,
    chat: message.chat,
    thread: message.thread_ts,
    text: textOf(message),
    buttons: buttonsOf(message).map(({ text, value }) => ({ label: text.text, data: value })),
    files: (message.files ?? []).map(({ name }) => ({ name })),
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  function dropAll() {
    for (const socket of sockets.clients) socket.terminate();
    server.closeAllConnections();
  }

  return {
    kind: "slack",
    config: ({ group } = {}) => ({
      kind: "slack",
      ...TOKENS,
      api_url: `${url}/api/`,
      ...(group && { channel: GROUP }),
    }),
    group: GROUP,
    dm,
    say(account, text, { inGroup, replyTo } = {}) {
      const [user, channel] = [userOf(account), replyTo?.chat ?? (inGroup ? GROUP : dm(account))];
      const [, command, rest] = /^(\/\w+)\s*(.*)$/s.exec(text) ?? [];
      if (!replyTo && features.slash_commands.some((each) => each.command === command)) {
        const from = { user_id: user, user_name: account, channel_id: channel, trigger_id: `trigger-${++serial}` };
        return queue("slash_commands", { command, text: rest, api_app_id: APP, ...from });
      }
      const linked = escaped(text).replace(/https?:\/\/\S+/g, "<$&>");
      tell(channel, { user, text: linked, ts: nextTs(), thread_ts: replyTo?.thread ?? replyTo?.id }, true);
    },
    press(account, { id, chat, buttons }, label) {
      const value = buttons.find((button) => button.label === label)?.data ?? label;
      queue("interactive", {
        type: "block_actions",
        user: { id: userOf(account), username: account },
        trigger_id: `trigger-${++serial}`,
        container: { type: "message", channel_id: chat, message_ts: id },
        channel: { id: chat },
        actions: [{ type: "button", action_id: value, value, action_ts: nextTs() }],
      });
    },
    redeliverLast: () => queue(last.type, last.payload),
    unconfirmed: () => [...pending].filter(({ byPerson }) => byPerson).length,
    messages: (chat) => posted.filter((message) => message.chat === chat).map(view),
    told: (account) =>
      [...toasts.filter(({ user }) => user === idOf(account)), ...posted.filter(({ chat }) => chat === dm(account))]
        .sort((a, b) => a.ts.localeCompare(b.ts))
        .map((each) => (each.chat ? textOf(each) : each.text)),
    listeners: () => open().length,
    down(value) {
      isDown = value;
      dropAll();
    },
    async close() {
      isDown = true;
      for (const { timer } of pending) clearTimeout(timer);
      pending.clear();
      dropAll();
      await once(server.close(), "close");
    },

    // Slack's own.
    ...{ app, calls, acks, posted },
    event: (channel, fields) => tell(channel, fields, true),
    disconnect(reason) {
      for (const socket of open()) socket.send(JSON.stringify({ type: "disconnect", reason }));
    },
  };
}
