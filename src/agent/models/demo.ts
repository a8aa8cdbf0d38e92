/** `demo/echo`: a scripted stand-in, so that Rouse can be tried without a key. */

import { DEMO_MODEL } from "../../providers/demo.ts";
import type { Price } from "../../providers/models.ts";
import type { AssistantMessage, ToolCall } from "../messages.ts";
import type { Model, ModelRequest } from "../model.ts";
import { configuredPricer } from "./prices.ts";
import { newCallId } from "./reply.ts";
import { countTokens } from "./tokens.ts";

const LABEL = `[${DEMO_MODEL} is not a language model: it repeats the prompt.]`;
const TOOL_LINE = /^\/([\w-]+)\s*(\{.*)?$/s;

export function demoModel(price: Price = { input: 0, output: 0 }): Model {
  const costOf = configuredPricer(price);
  return {
    id: DEMO_MODEL,
    room: async () => Number.POSITIVE_INFINITY,
    async call(request) {
      if (request.signal.aborted) return { ok: false, error: "The request was aborted.", retryable: false };
      const message = echo(request);
      const tokens = countTokens(request, message);
      request.onProgress?.();
      return { ok: true, message, usage: { model: DEMO_MODEL, ...tokens, costNanos: costOf(tokens) } };
    },
  };
}

function echo({ messages, tools }: ModelRequest): AssistantMessage {
  const at = messages.findLastIndex((message) => message.role === "user" && !message.notice);
  const prompt = messages[at]?.text ?? "";
  const results = messages.slice(at + 1).filter((message) => message.role === "tool");
  // A request without tools, such as for a title, wants text whatever it quotes.
  const calls = results.length === 0 && tools.length > 0 ? callsIn(prompt) : [];
  if (calls.length > 0) return { role: "assistant", text: "", calls };
  const reports = results.map(({ name, is_error, text }) => `${name} ${is_error ? "failed" : "returned"}: ${text}`);
  return { role: "assistant", text: [LABEL, prompt, ...reports].join("\n\n"), calls: [] };
}

function callsIn(prompt: string): ToolCall[] {
  return prompt.split(/[\r\n]/).flatMap((line) => {
    const [, name, json = "{}"] = TOOL_LINE.exec(line.trim()) ?? [];
    return name ? [{ id: newCallId(), name, arguments: json }] : [];
  });
}
