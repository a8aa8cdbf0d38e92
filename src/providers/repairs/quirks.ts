/**
 * Where servers disagree on a chat-completions request. A kind names the quirks that it is known to have. Any other is
 * learnt from the words with which the server refuses, and the request is then sent again.
 */
import { type Fields, listOf } from "../json.ts";
import type { Connection } from "../kind.ts";
import { withoutReasoning, withReasoning } from "./chat-reasoning.ts";
import { ChatStream } from "./chat-stream.ts";

interface Quirk {
  refusal: RegExp;
  mend(body: Fields): Fields;
}

/** Gemini's documented stand-in, for a call that another model made or whose signature no longer holds. */
const NO_SIGNATURE = { google: { thought_signature: "skip_thought_signature_validator" } };

const QUIRKS = {
  needsReasoningContent: {
    refusal: /reasoning_content.{0,60}(passed back|is missing|required)|missing.{0,10}reasoning_content/i,
    mend: eachReply((reply) => ({ reasoning_content: "", ...reply })),
  },
  refusesReasoning: {
    refusal:
      /(unsupported|unrecognized|unknown|extra).{0,160}\breasoning(_content|_details)?\b|\breasoning(_content|_details)?\b.{0,40}(unsupported|not (permitted|allowed))/i,
    mend: eachReply(withoutReasoning),
  },
  needsSignatures: {
    refusal: /missing a .?thought_signature/i,
    mend: eachReply((reply) => {
      const [first, ...rest] = listOf(reply.tool_calls);
      return first ? { ...reply, tool_calls: [{ extra_content: NO_SIGNATURE, ...first }, ...rest] } : reply;
    }),
  },
  refusesStreamOptions: { refusal: /stream_options/, mend: (body) => ({ ...body, stream_options: null }) },
  needsMaxCompletionTokens: {
    refusal: /max_tokens.{0,120}max_completion_tokens. instead/,
    mend: (body) => ({ max_completion_tokens: body.max_tokens, ...body, max_tokens: null }),
  },
} satisfies Record<string, Quirk>;

export type QuirkName = keyof typeof QUIRKS;

function eachReply(change: (reply: Fields) => Fields): Quirk["mend"] {
  return (body) => ({
    ...body,
    messages: listOf(body.messages).map((message) => (message.role === "assistant" ? change(message) : message)),
  });
}

/** The part of a connection that every kind which speaks chat completions shares. `extend` adds the kind's own fields. */
export function chatCompletions(
  known: readonly QuirkName[],
  extend: Quirk["mend"] = (body) => body,
): Required<Pick<Connection, "amend" | "repair" | "learner">> {
  let quirks: readonly Quirk[] = known.map((name) => QUIRKS[name]);
  return {
    repair: () => new ChatStream(),
    amend(written, { prompt }) {
      const replies = prompt.filter(({ role }) => role === "assistant");
      const body = eachReply((reply) => withReasoning(reply, replies.shift()))(written);
      return extend(quirks.reduce((body, { mend }) => mend(body), body));
    },
    learner() {
      // Another call may learn the same quirk while this one is under way.
      const had = quirks;
      return (refusal) => {
        const found = Object.values<Quirk>(QUIRKS).find((quirk) => quirk.refusal.test(refusal) && !had.includes(quirk));
        if (found && !quirks.includes(found)) quirks = [...quirks, found];
        return found !== undefined;
      };
    },
  };
}

/** Routers name Claude `anthropic/…`, and have it cache only up to a mark. A call without tools has no next step to gain. */
export function withCacheMarks(body: Fields): Fields {
  if (!String(body.model).startsWith("anthropic/") || !body.tools) return body;
  const messages = listOf(body.messages);
  const marked = (message: Fields): Fields => {
    const parts = typeof message.content === "string" ? [{ type: "text", text: message.content }] : message.content;
    return { ...message, content: listOf(parts).map((part) => ({ ...part, cache_control: { type: "ephemeral" } })) };
  };
  return { ...body, messages: messages.map((one, at) => (at === 0 || at === messages.length - 1 ? marked(one) : one)) };
}
