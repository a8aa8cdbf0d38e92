/** Mail in HTML and plain text, through an SMTP server. */
import { z } from "zod";
import { SECOND } from "../../../base/clock.ts";
import { checkUrl, urlSecrets } from "../address.ts";
import { attachmentsOf } from "../attachments.ts";
import type { ChannelKind } from "../kind.ts";

const SMTP = {
  pattern: /^smtps?:\/\/[^/?#]+\/?(\?.*)?$/i,
  wanted: "an SMTP address, such as smtps://user:password@mail.example.com. Percent-encode a password's / ? and #",
};

/** For the probe, since `verify` takes no signal. */
const PATIENCE = 10 * SECOND;

const mailbox = z
  .string()
  .regex(/^(?:[^\s<>@,;]+@[^\s<>@,;]+|[^\p{Cc}<>,;]*<[^\s<>@,;]+@[^\s<>@,;]+>)$/u, {
    error: "must be one address, such as ops@example.com or Ops <ops@example.com>",
  })
  .meta({ examples: ["ops@example.com"] });

const keys = z.object({
  url: z.string().describe("The mail server, as an `smtp://` or `smtps://` address."),
  from: mailbox.optional().describe("The sender's mail address, with or without a name. Required."),
  to: z.array(mailbox).optional().describe("The recipients' mail addresses. Required."),
});

export const email: ChannelKind<typeof keys> = {
  keys,
  *check({ url, from, to }) {
    yield* checkUrl({ url }, SMTP);
    if (!from) yield ["from", "is required: the sender's address, such as rouse@example.com."];
    if (!to) yield ["to", "is required: a list of addresses, such as [ops@example.com]."];
  },
  // The address may name a proxy, and each may have a login.
  secrets: ({ url }) => [url, ...url.split(/[?&]proxy=/)].flatMap((part) => urlSecrets({ url: part })),
  format: "Markdown: put the point first",
  async send({ url, from = "", to }, notice, { signal }) {
    const { createTransport } = await import("nodemailer");
    const { mailMessage } = await import("../markdown/mail.ts");
    const { text, html, isCut } = await mailMessage(notice);
    const attachments = await Promise.all(
      attachmentsOf(notice, isCut).map(async ({ name, type, read }) => ({
        filename: name,
        contentType: type,
        contentDisposition: "attachment" as const,
        // Any other encoding may change its line ends.
        contentTransferEncoding: "base64" as const,
        content: await read(),
      })),
    );
    const transport = createTransport(url);
    try {
      const mail = {
        from,
        to,
        subject: notice.heading,
        text,
        html,
        // The same on every attempt, so that a mailbox can drop a repeat.
        messageId: `<${notice.id}@${/@([\w.-]+)>?$/.exec(from)?.[1] ?? "rouse.invalid"}>`,
        date: new Date(notice.createdAt),
        headers: { "Auto-Submitted": "auto-generated" },
        signal,
      };
      const faults: string[] = [];
      const { rejected } = await transport.sendMail({ ...mail, attachments }).catch((error) => {
        // Files that are too large, or of a barred type, must not cost the notice.
        const isRefused = error.responseCode ? error.responseCode >= 500 : error.code === "EMESSAGE";
        if (attachments.length === 0 || !isRefused) throw error;
        faults.push(`The files were not attached: ${error.response ?? error.message}`);
        return transport.sendMail(mail);
      });
      // Trying again would send it twice to the others.
      if (rejected.length > 0) faults.unshift(`Refused for ${rejected.join(", ")}.`);
      return { result: "delivered", error: faults.join(" ") || undefined };
    } catch (error) {
      const { responseCode, response } = error as { responseCode?: number; response?: string };
      if (!responseCode) throw error;
      return { result: responseCode >= 500 ? "refused" : "later", error: `SMTP ${response}` };
    } finally {
      transport.close();
    }
  },
  async probe({ url }) {
    const { createTransport } = await import("nodemailer");
    const transport = createTransport({
      url,
      connectionTimeout: PATIENCE,
      greetingTimeout: PATIENCE,
      socketTimeout: PATIENCE,
    });
    try {
      await transport.verify();
      return { ok: true, detail: "The mail server lets Rouse in." };
    } catch (error) {
      const { response } = error as { response?: string };
      if (!response) throw error;
      const advice = "Check the user name and password in the channel's url.";
      return { ok: false, detail: `The mail server answered: ${response}`, advice };
    } finally {
      transport.close();
    }
  },
};
