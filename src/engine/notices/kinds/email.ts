/** Plain-text mail, through an SMTP server. */
import { z } from "zod";
import { checkUrl, urlSecrets } from "../address.ts";
import type { ChannelKind } from "../kind.ts";
import { bodyOf, LONGEST_TEXT, PLAIN_TEXT } from "../notice.ts";

const SMTP = {
  pattern: /^smtps?:\/\/[^/?#]+\/?(\?.*)?$/i,
  wanted: "an SMTP address, such as smtps://user:password@mail.example.com. Percent-encode a password's / ? and #",
};

const mailbox = z
  .string()
  .regex(/^(?:[^\s<>@,;]+@[^\s<>@,;]+|[^\p{Cc}<>,;]*<[^\s<>@,;]+@[^\s<>@,;]+>)$/u, {
    error: "must be one address, such as ops@example.com or Ops <ops@example.com>",
  })
  .meta({ examples: ["ops@example.com"] });

const keys = z.object({ url: z.string(), from: mailbox.optional(), to: z.array(mailbox).optional() });

export const email: ChannelKind<typeof keys> = {
  keys,
  *check({ url, from, to }) {
    yield* checkUrl({ url }, SMTP);
    if (!from) yield ["from", "is required: the sender's address, such as rouse@example.com."];
    if (!to) yield ["to", "is required: a list of addresses, such as [ops@example.com]."];
  },
  // The address may name a proxy, and each may have a login.
  secrets: ({ url }) => [url, ...url.split(/[?&]proxy=/)].flatMap((part) => urlSecrets({ url: part })),
  format: PLAIN_TEXT,
  async send({ url, from = "", to }, notice, { signal }) {
    const { createTransport } = await import("nodemailer");
    const transport = createTransport(url);
    try {
      const { rejected } = await transport.sendMail({
        from,
        to,
        subject: notice.heading,
        text: bodyOf(notice, LONGEST_TEXT),
        // The same on every attempt, so that a mailbox can drop a repeat.
        messageId: `<${notice.id}@${/@([\w.-]+)>?$/.exec(from)?.[1] ?? "rouse.invalid"}>`,
        date: new Date(notice.createdAt),
        headers: { "Auto-Submitted": "auto-generated" },
        signal,
      });
      // Trying again would send it twice to the others.
      return { result: "delivered", error: rejected.length > 0 ? `Refused for ${rejected.join(", ")}.` : undefined };
    } catch (error) {
      const { responseCode, response } = error as { responseCode?: number; response?: string };
      if (!responseCode) throw error;
      return { result: responseCode >= 500 ? "refused" : "later", error: `SMTP ${response}` };
    } finally {
      transport.close();
    }
  },
};
