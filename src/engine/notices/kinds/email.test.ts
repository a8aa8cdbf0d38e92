import { expect, test } from "vitest";
import {
  advance,
  backoffAfter,
  linkOf,
  startMailServer,
  startWithChannel,
  until,
} from "../../../../test/notices/support.ts";

test("a mail shows HTML as text, and is for the configured recipients alone", async () => {
  const { host, mails, channel } = await startMailServer();
  const text = "Bcc: other@example.com\n\n<b>Größe</b>\n.\nRCPT TO:<other@example.com>";
  const rouse = await startWithChannel(channel({ url: `smtp://me:p%2Fssword@${host}` }), text);
  const run = await rouse.run({ title: "Übersicht\r\nBcc: other@example.com" });
  const [{ delivery_id }] = await until(rouse, run, { status: "delivered", error: null });
  expect(mails).toMatchObject([
    {
      login: "me:p/ssword",
      recipients: ["ops@example.com"],
      subject: "Übersicht Bcc: other@example.com",
      messageId: `<${delivery_id}@example.com>`,
      html: expect.stringContaining("&#60;b&#62;Größe"),
    },
  ]);
  expect(mails[0].text.trim()).toBe(`${text.replace(/<(other.*)>/, "$1")}\n\n${linkOf(run)}`);
  expect(mails[0].headers.has("bcc")).toBe(false);
});

test("SMTP's 4xx is tried again, its 5xx is final, and a refusal of some recipients is named", async () => {
  let codes = { "ops@example.com": 451, "dev@example.com": 451 };
  const { mails, channel } = await startMailServer({ refuse: (address) => codes[address] });
  const rouse = await startWithChannel(channel({ to: Object.keys(codes) }), "Hi.");
  const run = await rouse.run();
  await backoffAfter(rouse, 1);
  codes = { "dev@example.com": 550 };
  advance(rouse, 2000);
  await until(rouse, run, { status: "delivered", attempts: 2, error: "Refused for dev@example.com." });
  codes["ops@example.com"] = 550;
  await until(rouse, await rouse.run(), { status: "failed", attempts: 1, error: "SMTP 550 Not for that mailbox" });
  expect(mails).toHaveLength(1);
});

test("an SMTP server that never greets is timed out", async () => {
  let connected = false;
  const { channel } = await startMailServer({ onConnect: () => (connected = true) });
  const rouse = await startWithChannel(channel(), "Hi.");
  const run = await rouse.run();
  await expect.poll(() => connected).toBe(true);
  advance(rouse, 20_000);
  await until(rouse, run, { status: "pending", error: "No answer in 20 seconds." });
});
