/** Plain-text mail, through an SMTP server. */
import { createTransport } from "nodemailer";
import type { Sender } from "../kind.ts";
import { bodyOf, LONGEST_TEXT } from "../notice.ts";

export const send: Sender = async ({ url, from = "", to }, notice, { signal }) => {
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
};
