import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { expect, onTestFinished, vi } from "vitest";
import { startEngine } from "../support/engine.ts";

export const SECRET = `whsec_${Buffer.from("a signing secret for the tests").toString("base64")}`;

/** A loopback channel. `answer` gets each request and its number, and gives `{status, headers, body}` or "hang". */
export async function startReceiver(answer = (_request, _index) => ({})) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming);
    const json = incoming.headers["content-type"] === "application/json" ? JSON.parse(body) : undefined;
    const request = { path: incoming.url, headers: incoming.headers, body, json };
    const reply = answer(request, requests.push(request) - 1) ?? {};
    if (reply !== "hang") response.writeHead(reply.status ?? 200, reply.headers).end(reply.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    url,
    requests,
    close,
    hook: (more = {}) => ({ kind: "webhook", url: `${url}/in`, secret: SECRET, ...more }),
    /** Waits until it has had this many requests, and returns them. */
    async got(count) {
      await expect.poll(() => requests.length).toBe(count);
      return requests;
    },
  };
}

/** A loopback SMTP server. `refuse` gets each recipient, and may give a reply code. */
export async function startMailServer({ refuse = (_address) => undefined, ...options } = {}) {
  const mails = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _session, done) => done(null, { user: `${username}:${password}` }),
    onRcptTo({ address }, _session, done) {
      const responseCode = refuse(address);
      done(responseCode && Object.assign(new Error("Not for that mailbox"), { responseCode }));
    },
    async onData(stream, { envelope, user }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      mails.push({ ...(await simpleParser(stream)), recipients, login: user });
      done();
    },
    ...options,
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  const host = `127.0.0.1:${server.server.address().port}`;
  const channel = (more = {}) => ({
    kind: "email",
    url: `smtp://${host}`,
    from: "Rouse <rouse@example.com>",
    to: ["ops@example.com"],
    ...more,
  });
  return { host, mails, channel };
}

export const deliveriesOf = async (rouse, { run_id }, caller = undefined) =>
  (await rouse.call("get_task_run_output", { run_id }, caller)).deliveries;

/** Waits until the run's deliveries match, and returns them. */
export async function until(rouse, run, ...expected) {
  await expect.poll(() => deliveriesOf(rouse, run)).toMatchObject(expected);
  return deliveriesOf(rouse, run);
}

/** Waits until a channel's failed attempt of this number is recorded, and returns how long it then waits. */
export async function backoffAfter(rouse, attempts) {
  const recorded = rouse.db
    .selectFrom("deliveries")
    .select("due_at")
    .where("attempts", "=", attempts)
    .where("due_at", "!=", rouse.clock.now() + 30_000)
    .orderBy("seq");
  await expect.poll(() => recorded.executeTakeFirst(), { interval: 5 }).toBeDefined();
  return (await recorded.executeTakeFirstOrThrow()).due_at - rouse.clock.now();
}

/** Moves the clock, and wakes the channel's loop in case it was setting its timer just then. */
export function advance(rouse, ms, channel = "hook") {
  rouse.advance(ms);
  rouse.engine.core.store.signals.deliver("channel", channel);
}

const SITE = "https://rouse.example.com";
export const linkOf = ({ run_id }) => `${SITE}/runs/${run_id}`;
export const cutEnding = (run) => `…\n\nThis is cut short. The whole of it is at:\n${linkOf(run)}`;

export function startWithChannel(channel, text, at = undefined) {
  const config = { server: { public_url: SITE }, channels: { hook: { ...channel, default_for: "admin" } } };
  return startEngine({ config, at, script: () => ({ text }) });
}

/** Runs a task that answers `text`, and returns what the channel got. */
export async function sent(channel, text, fields = {}) {
  const receiver = await startReceiver();
  // The library verifies a signature's time by the real clock.
  const rouse = await startWithChannel(channel(receiver), text, new Date().toISOString());
  const run = await rouse.run({ title: "Digest", ...fields });
  return { run, ...(await vi.waitUntil(() => receiver.requests[0], { timeout: 10_000 })) };
}
