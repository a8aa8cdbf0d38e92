/** What a notice says, and how that is made to fit a channel. */
import type { ErrorKind, NoticeType, SkipReason } from "../../vocabulary.ts";
import type { Button, Place } from "./place.ts";

/** It is stored with each delivery, so that every attempt says the same. */
export interface Notice {
  type: NoticeType;
  /** One line. It is empty for the agent's reply in a chat app, which shows its link only if it is cut. */
  heading: string;
  /** The answer, error or request. Only an `answer` is Markdown. It is the only part that may be long, and the only one that is cut. */
  text: string;
  /** Rouse's own words, to follow the text. */
  note?: string;
  /** The page that has all of it. */
  path: string;
  facts: {
    task_id?: string;
    title?: string;
    run_id?: string;
    approval_id?: string;
    question_id?: string;
    /** Set in a chat, in place of the run. */
    conversation_id?: string;
    error_kind?: ErrorKind | null;
    skip_reason?: SkipReason | null;
    /** What the run made on a forge, if anything. */
    links?: { kind: string; url: string }[];
  };
}

/** A notice on its way. */
export interface Outgoing extends Notice {
  /** The delivery's. */
  id: string;
  createdAt: number;
  link: string;
  /** What its run gave to `finish`. */
  files?: Attachment[];
  /** These two are only for a bot. */
  place?: Place;
  buttons?: Button[];
}

export interface Attachment {
  name: string;
  type: string;
  size: number;
  read(): Promise<Buffer>;
}

/** In characters, for the channels with no tighter limit of their own. */
export const LONGEST_TEXT = 100_000;

/** The `format` of a channel that renders nothing. */
export const PLAIN_TEXT = "plain text: put the point first, keep it short, and use no Markdown";

/** The `format` of a channel that shows Markdown on a small screen. */
export const SHORT_MARKDOWN = "Markdown: put the point first, keep it short, and keep tables narrow";

const CUT = "…\n\nThis is cut short. The whole of it is at:";

/** The text, note and link, within `limit` as `sizeOf` counts it. */
export function bodyOf(
  { text, note, link }: Outgoing,
  limit: number,
  sizeOf = (part: string): number => part.length,
): string {
  const whole = [text, note, link].filter(Boolean).join("\n\n");
  if (sizeOf(whole) <= limit) return whole;
  const ending = `${CUT}\n${link}${note ? `\n\n${note}` : ""}`;
  return startOf(text, limit - sizeOf(ending), sizeOf).trimEnd() + ending;
}

/** As much as fits, with no character split. */
export function startOf(text: string, room: number, sizeOf = (part: string): number => part.length): string {
  let left = room;
  let end = 0;
  for (const character of text) {
    left -= sizeOf(character);
    if (left < 0) break;
    end += character.length;
  }
  return text.slice(0, end);
}
