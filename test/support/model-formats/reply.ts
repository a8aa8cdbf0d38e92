/** A scripted reply, and its frames on the wire. */
import type { ServerResponse } from "node:http";
import { type Answer, type Dialect, type Part, thoughtsOf } from "./format.ts";
import { Issued } from "./issued.ts";
import { Refusal } from "./refusal.ts";
import { STREAMS } from "./routes.ts";

/** A string for `args` is sent as it is, except by Gemini and Ollama, which can only send an object. */
type Call = { name: string; args?: object | string | null; id?: string };

export interface Reply {
  /** In order. The server signs the reasoning. Only Responses marks commentary: elsewhere it is plain text. */
  parts?: ({ reasoning: string; signature?: string } | { text: string } | { commentary: string } | { call: Call })[];
  /** `reasoning`, `text` and `calls` are short for `parts` in that order. */
  reasoning?: { text: string; signature: string };
  text?: string;
  calls?: Call[];
  /**
   * `input` includes the cached parts, and `output` the reasoning, which by default is half of it in a reply that
   * has any. Null reports none. The default is 100 in, 10 out.
   */
  usage?: { input: number; cached?: number; cacheWrite?: number; output: number; reasoning?: number } | null;
  /** Puts the totals so far in every chunk, as some servers do. */
  runningTotals?: boolean;
  finish?: "length" | "content_filter";
  /** Refuses the request with this status, and `error` as the message. */
  status?: number;
  error?: string;
  headers?: Record<string, string>;
  /** Sent in place of the whole body. Any signature in it may come back. */
  raw?: string | Buffer;
  /** Sends the whole body, `raw` too, and then leaves the socket open. */
  keepOpen?: boolean;
  /** Is handed the response that `keepOpen` has left open, to go on with it. */
  onOpen?(response: ServerResponse): void;
  /** Never answers. */
  hang?: boolean;
  /** Closes the connection without answering. */
  drop?: boolean;
  /** After the content and before the finish marker: ends politely (also `true`), drops the connection, sends `error` as an event, or goes quiet. */
  breakStream?: true | "end" | "reset" | "error" | "stall";
}

export function answerOf(reply: Reply, dialect: Dialect, model: string, issued: Issued): Answer {
  const { reasoning, text, calls = [], runningTotals, finish } = reply;
  const scripted = reply.parts ?? [
    ...(reasoning ? [{ reasoning: reasoning.text, signature: reasoning.signature }] : []),
    ...(text ? [{ text }] : []),
    ...calls.map((call) => ({ call })),
  ];
  const callId = dialect.callId ?? ((serial) => `call_${serial}`);
  const parts = scripted.map((part): Part => {
    if ("reasoning" in part) return { type: "reasoning", text: part.reasoning, signature: issued.sign(part.signature) };
    if ("commentary" in part) return { type: "commentary", text: part.commentary };
    if ("text" in part) return { type: "text", text: part.text };
    const { name, args = {}, id = callId(issued.nextCall()) } = part.call;
    return { type: "call", id, name, args: typeof args === "string" ? args : JSON.stringify(args) };
  });
  const usage = { input: 100, cached: 0, cacheWrite: 0, output: 10, ...reply.usage };
  usage.reasoning ??= thoughtsOf(parts).length > 0 ? usage.output >> 1 : 0;
  return {
    model,
    serial: issued.nextReply(),
    parts,
    usage: reply.usage === null ? null : usage,
    runningTotals,
    finish,
  };
}

export function framesOf(reply: Reply, answer: Answer, dialect: Dialect, body): Buffer[] {
  const events = dialect.content(answer);
  if (!reply.breakStream) events.push(...dialect.ending(answer, body));
  if (reply.breakStream === "error")
    events.push((dialect.errorEvent ?? dialect.error)(new Refusal(reply.error ?? "Overloaded", { status: 503 })));
  return events.map(dialect.frame);
}

/** A reply's frames, one an event, for a test to spoil and then send as `raw`. */
export function renderReply(stream: keyof typeof STREAMS, reply: Reply, model = "test"): Buffer[] {
  const dialect = STREAMS[stream];
  const body = { stream_options: { include_usage: true } };
  return framesOf(reply, answerOf(reply, dialect, model, new Issued()), dialect, body);
}

/** A chat completion that begins as `start`, and that the test then writes piece by piece. */
export function slowReply(start: Reply) {
  let onOpen: Reply["onOpen"];
  const opened = new Promise<ServerResponse>((resolve) => (onOpen = resolve));
  const frames = (reply: Reply) => Buffer.concat(renderReply("chat", reply));
  return {
    reply: { ...start, breakStream: true, keepOpen: true, onOpen } satisfies Reply,
    write: async (text: string) => void (await opened).write(frames({ text, breakStream: true })),
    end: async (last: Reply) => void (await opened).end(frames(last)),
  };
}
