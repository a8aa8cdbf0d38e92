/** What the model server needs of each wire format, and of each provider that speaks one. */
import type { IncomingHttpHeaders } from "node:http";
import type { Issued } from "./issued.ts";
import type { Refusal } from "./refusal.ts";

export type FormatName = "chat" | "responses" | "anthropic" | "gemini" | "bedrock" | "ollama";

export interface SeenMessage {
  role: "user" | "assistant" | "tool";
  text: string;
  calls?: { id: string; name: string; args: unknown }[];
  call_id?: string;
}

/** A part of a reply. `args` is JSON text on the way out, and parsed on the way back. */
export type Part =
  | { type: "reasoning"; text?: string; signature?: string }
  | { type: "text" | "commentary"; text: string }
  | { type: "call"; id: string; name: string; args; signature?: string };

/** A scripted reply, with its defaults filled in. */
export interface Answer {
  model: string;
  /** Unique to this reply. */
  serial: number;
  parts: Part[];
  usage: { input: number; cached: number; cacheWrite: number; output: number; reasoning: number } | null;
  runningTotals?: boolean;
  finish?: "length" | "content_filter";
  truncated?: boolean;
}

/** One request, with what the server knows. */
export interface Exchange {
  model: string;
  body;
  bytes: Buffer;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  keys: string[];
  issued: Issued;
  ollama: Record<string, { capabilities?: string[]; contextLength?: number }>;
}

export interface Dialect {
  format: FormatName;
  contentType: string;
  read(body): { system: string; messages: (SeenMessage & { parts?: Part["type"][] })[]; tools: string[] };
  /** Throws a `Refusal` where the real service would refuse. */
  check(exchange: Exchange): void;
  callId?(serial: number): string;
  /** Makes the changes to a reply that the real service would, and notes what must come back. */
  prepare?(answer: Answer, exchange: Exchange): void;
  /** The events before the finish marker. */
  content(answer: Answer): object[];
  ending(answer: Answer, body): (object | string)[];
  frame(event): Buffer;
  error(refusal: Refusal): object;
  errorHeaders?(refusal: Refusal): Record<string, string>;
  /** An error as an event of a stream, where that differs from `error`. */
  errorEvent?(refusal: Refusal): object;
}

export const serverSentEvents = {
  contentType: "text/event-stream",
  frame(event) {
    const name = event.type ? `event: ${event.type}\n` : "";
    return Buffer.from(`${name}data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`);
  },
};

/** Splits text in two, so that a client has to join deltas. */
export function pieces(text: string) {
  const characters = [...text];
  const half = characters.length >> 1;
  return [characters.slice(0, half).join(""), characters.slice(half).join("")].filter(Boolean);
}

export function textOf(content): string {
  return typeof content === "string" ? content : (content ?? []).map((part) => part.text ?? "").join("");
}

export const isObject = (value) => value?.constructor === Object;

export function parsed(json: string, otherwise: unknown = json) {
  try {
    return JSON.parse(json);
  } catch {
    return otherwise;
  }
}

export const callsOf = (parts: Part[]) => parts.filter((part) => part.type === "call");
export const thoughtsOf = (parts: Part[]) => parts.filter((part) => part.type === "reasoning");

export function assistant(parts: Part[]) {
  const calls = callsOf(parts).map(({ id, name, args }) => ({ id, name, args }));
  return {
    role: "assistant" as const,
    text: textOf(parts.filter((part) => part.type !== "reasoning")),
    ...(calls.length > 0 && { calls }),
    parts: parts.map((part) => part.type),
  };
}
