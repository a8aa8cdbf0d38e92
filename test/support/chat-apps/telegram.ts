/** A loopback Bot API that refuses what Telegram documents that it refuses, and the driver that index.ts describes. */
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

export const TOKEN = "7001:made-up-secret-of-a-test-bot-0123456";
const BOT = { id: 7001, is_bot: true, first_name: "Rouse", username: "rouse_test_bot" };
const GROUP = "-1001234";
const STYLES = ["bold", "italic", "underline", "strikethrough", "spoiler"];
const QUOTES = ["blockquote", "expandable_blockquote"];
const ENTITIES = [...STYLES, ...QUOTES, "code", "pre", "text_link", "url"];

class Refusal {
  constructor(error_code, description, parameters = undefined) {
    Object.assign(this, { ok: false, error_code, description, parameters });
  }
}

function need(condition, fault) {
  if (!condition) throw new Refusal(400, `Bad Request: ${fault}`);
}

function checkText({ text = "", entities = [], parse_mode }) {
  need(!parse_mode, "this stand-in takes entities only");
  need(text.trim(), "message text is empty");
  need(text.isWellFormed(), "strings must be encoded in UTF-8");
  need(text.length <= 4096, "message is too long");
  need(entities.length <= 100, "ENTITIES_TOO_LONG");
  for (const entity of entities) {
    const { type, offset, length, url } = entity;
    need(ENTITIES.includes(type), `can't parse entities: unsupported type ${type}`);
    need(offset >= 0 && length > 0 && offset + length <= text.length, "entity ends after the end of the text");
    need(text.slice(offset, offset + length).isWellFormed(), "entity begins or ends in a UTF-16 symbol");
    need(type !== "text_link" || URL.canParse(url), "wrong HTTP URL");
    for (const other of entities.filter((other) => other !== entity)) {
      if (other.offset < offset || other.offset >= offset + length) continue;
      need(other.offset === offset || other.offset + other.length <= offset + length, "entities overlap");
      need(!(QUOTES.includes(type) && QUOTES.includes(other.type)), "quotes cannot be nested");
    }
  }
}

function buttonsOf({ reply_markup }) {
  const rows = reply_markup?.inline_keyboard ?? [];
  need(rows.flat().length <= 100 && rows.every((row) => row.length <= 8), "reply markup is too long");
  return rows.flat().map(({ text, callback_data = "" }) => {
    need(text, "text buttons need a text");
    need(callback_data && Buffer.byteLength(callback_data) <= 64, "BUTTON_DATA_INVALID");
    return { label: text, data: callback_data };
  });
}

/** Telegram takes a file's name with no quotes round it, which Node's own parser may not. */
function formOf(bytes, boundary) {
  const fields = {};
  for (const part of bytes.toString("latin1").split(`--${boundary}`).slice(1, -1)) {
    const [, head, body] = /^\r\n(.*?)\r\n\r\n(.*)\r\n$/s.exec(part);
    const [, key, name] = /name="([^"]*)"(?:;filename=([^;\r]*))?/.exec(Buffer.from(head, "latin1").toString());
    const content = Buffer.from(body, "latin1");
    fields[key] = name === undefined ? content.toString() : { name, content };
  }
  return { ...fields, document: fields[fields.document?.replace("attach://", "")] };
}

export async function startTelegram({ clock = { now: Date.now } } = {}) {
  const accounts = new Map();
  const hasWritten = new Set();
  const sent = [];
  const presses = new Map();
  const toasts = [];
  const open = new Set();
  let updates = [];
  let last = null;
  let poll = null;
  let isDown = false;
  let nextId = 100;
  let times = [];

  function userOf(name) {
    if (!accounts.has(name)) accounts.set(name, { id: 501 + accounts.size, is_bot: false, first_name: name });
    return accounts.get(name);
  }

  const chatOf = (id) => ({ id: Number(id), ...(id < 0 ? { type: "supergroup", title: "Ops" } : { type: "private" }) });
  const wire = ({ id, chat, text }) => ({ message_id: Number(id), date: 1, from: BOT, chat: chatOf(chat), text });

  function reach(chat_id) {
    const chat = String(chat_id);
    if (chat === app.oldGroup) {
      const description = "Bad Request: group chat was upgraded to a supergroup chat";
      throw new Refusal(400, description, { migrate_to_chat_id: Number(GROUP) });
    }
    need(chat === GROUP || [...accounts.values()].some(({ id }) => String(id) === chat), "chat not found");
    if (chat === GROUP || hasWritten.has(chat)) return chat;
    throw new Refusal(403, "Forbidden: bot can't initiate conversation with a user");
  }

  /** 30 a second in all, and 20 a minute in a group. */
  function count(chat) {
    const now = clock.now();
    times = times.filter(({ at }) => at > now - 60_000);
    const inGroup = times.filter((time) => time.chat === GROUP);
    let wait = times.filter(({ at }) => at > now - 1000).length >= 30 ? 1 : 0;
    if (chat === GROUP && inGroup.length >= 20) wait = Math.ceil((inGroup[0].at + 60_000 - now) / 1000);
    if (wait) throw new Refusal(429, `Too Many Requests: retry after ${wait}`, { retry_after: wait });
    times.push({ chat, at: now });
  }

  function add(body, content) {
    const chat = reach(body.chat_id);
    count(chat);
    sent.push({ id: String(nextId++), chat, text: "", buttons: [], files: [], ...content, body });
    return wire(sent.at(-1));
  }

  const methods = {
    getMe: () => BOT,
    getWebhookInfo: () => ({ url: app.webhook, has_custom_certificate: false, pending_update_count: updates.length }),
    getChat: ({ chat_id }) => chatOf(reach(chat_id)),
    async getUpdates({ offset = 0, timeout = 0 }, response) {
      if (app.webhook) throw new Refusal(409, "Conflict: can't use getUpdates method while webhook is active");
      poll?.reject(new Refusal(409, "Conflict: terminated by other getUpdates request"));
      updates = updates.filter(({ update_id }) => update_id >= offset);
      if (updates.length === 0 && timeout > 0) {
        open.add(response);
        response.on("close", () => open.delete(response));
        await new Promise((resolve, reject) => {
          poll = { resolve, reject };
          const timer = setTimeout(resolve, timeout * 1000);
          response.on("close", () => clearTimeout(timer));
        });
      }
      return updates.slice(0, 100);
    },
    sendMessage(body) {
      checkText(body);
      return add(body, { text: body.text, buttons: buttonsOf(body) });
    },
    sendDocument(body) {
      need(body.document?.content.length > 0, "file must be non-empty");
      if (body.document.content.length > 50 * 2 ** 20) throw new Refusal(413, "Request Entity Too Large");
      return add(body, { files: [body.document] });
    },
    editMessageText(body) {
      checkText(body);
      const chat = reach(body.chat_id);
      const message = sent.find((one) => one.chat === chat && one.id === String(body.message_id));
      need(message, "message to edit not found");
      const buttons = buttonsOf(body);
      need(body.text !== message.text || buttons.length !== message.buttons.length, "message is not modified");
      count(chat);
      return wire(Object.assign(message, { text: body.text, buttons, body }));
    },
    answerCallbackQuery({ callback_query_id, text = "" }) {
      const account = presses.get(callback_query_id);
      need(account, "query is too old and response timeout expired or query ID is invalid");
      need(text.length <= 200, "MESSAGE_TOO_LONG");
      presses.delete(callback_query_id);
      if (text) toasts.push({ account, text, id: nextId++ });
      return true;
    },
  };

  async function answer(request, response) {
    const [, token, method] = /^\/bot([^/]*)\/(\w+)$/.exec(request.url) ?? [];
    const bytes = await buffer(request);
    if (isDown) await new Promise(() => {});
    if (!Object.hasOwn(methods, method)) throw new Refusal(404, "Not Found");
    if (token !== app.token) throw new Refusal(401, "Unauthorized");
    const boundary = /boundary=(.+)/.exec(request.headers["content-type"])?.[1];
    const body = boundary ? formOf(bytes, boundary) : JSON.parse(bytes.toString());
    return { ok: true, result: await methods[method](body, response) };
  }

  const server = createServer(async (request, response) => {
    const body = await answer(request, response).catch((error) =>
      error instanceof Refusal ? error : new Refusal(400, `The stand-in failed: ${error.stack}`),
    );
    if (!body.ok) app.refusals.push(body.description);
    response.writeHead(body.error_code ?? 200, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const api_url = `http://127.0.0.1:${server.address().port}`;

  function offer(update) {
    last = update;
    updates.push(update);
    poll?.resolve();
  }

  const app = {
    kind: "telegram",
    group: GROUP,
    /** These four are Telegram's own, for a test to set or read. `oldGroup` is the id that the group once had. */
    token: TOKEN,
    webhook: "",
    oldGroup: "-77",
    refusals: [],
    config: ({ group = false } = {}) => ({
      kind: "telegram",
      token: TOKEN,
      api_url,
      ...(group && { chat_id: Number(GROUP) }),
    }),
    dm: (account) => String(userOf(account).id),
    /** `more` is added to Telegram's message. */
    say(account, text, { inGroup = false, replyTo = undefined, more = {} } = {}) {
      const chat = replyTo?.chat ?? (inGroup ? GROUP : app.dm(account));
      hasWritten.add(chat);
      const reply_to_message = replyTo && wire(replyTo);
      const message = { ...wire({ id: nextId++, chat, text }), from: userOf(account), reply_to_message, ...more };
      offer({ update_id: nextId++, message });
    },
    press(account, message, label) {
      const id = `press-${nextId++}`;
      const data = message.buttons.find((button) => button.label === label)?.data ?? label;
      presses.set(id, account);
      const callback_query = { id, from: userOf(account), message: wire(message), chat_instance: "1", data };
      offer({ update_id: nextId++, callback_query });
    },
    redeliverLast: () => offer(last),
    unconfirmed: () => updates.length,
    messages: (chat) => sent.filter((message) => message.chat === chat).map((message) => ({ ...message })),
    told: (account) =>
      [...toasts.filter((toast) => toast.account === account), ...app.messages(app.dm(account))]
        .sort((a, b) => a.id - b.id)
        .map(({ text }) => text),
    listeners: () => open.size,
    down(down) {
      isDown = down;
      server.closeAllConnections();
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
  return app;
}
