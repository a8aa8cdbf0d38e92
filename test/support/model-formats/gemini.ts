/** Gemini's streamGenerateContent, from Google AI and on Vertex AI. A result is matched to its call by name. */
import { bearerOf, needKey, refuseWrongKey } from "./credentials.ts";
import { assistant, callsOf, type Dialect, parsed, pieces, serverSentEvents, textOf, thoughtsOf } from "./format.ts";
import { checkGemini, geminiVersion } from "./gemini-rules.ts";
import { refuseIf } from "./refusal.ts";

const FINISH_REASONS = { length: "MAX_TOKENS", content_filter: "SAFETY" };
const STATUSES = { 401: "UNAUTHENTICATED", 403: "PERMISSION_DENIED", 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED" };

function partOf({ text, thought, functionCall: call }) {
  if (call) return { type: "call", id: call.name, name: call.name, args: call.args };
  return { type: thought ? "reasoning" : "text", text };
}

function seen({ role, parts }) {
  if (role === "model") return assistant(parts.map(partOf));
  return parts.map(({ text = "", functionResponse: result }) =>
    result ? { role: "tool", text: result.response.content, call_id: result.name } : { role, text },
  );
}

function chunk(parts, usage, finishReason?) {
  return {
    candidates: [{ content: { role: "model", parts }, finishReason }],
    ...(usage && {
      usageMetadata: {
        promptTokenCount: usage.input,
        cachedContentTokenCount: usage.cached,
        // Thoughts are counted apart.
        candidatesTokenCount: usage.output - usage.reasoning,
        ...(usage.reasoning > 0 && { thoughtsTokenCount: usage.reasoning }),
        totalTokenCount: usage.input + usage.output,
      },
    }),
  };
}

/** A thought's signature rides on the first call after it, or else on the last part. */
function wireParts(parts) {
  const wire = [];
  let waiting: string | undefined;
  for (const { type, text, name, args, signature } of parts) {
    if (type === "call") {
      wire.push({ functionCall: { name, args: parsed(args, {}) }, thoughtSignature: waiting ?? signature });
      waiting = undefined;
    } else if (type === "reasoning") {
      if (text) wire.push({ text, thought: true });
      waiting = signature;
    } else wire.push(...pieces(text).map((text) => ({ text })));
  }
  if (waiting && wire.length > 0) wire.at(-1).thoughtSignature ??= waiting;
  return wire;
}

export const googleError = ({ status: code, message }) => ({
  error: { code, message, status: STATUSES[code] ?? (code >= 500 ? "UNAVAILABLE" : "INVALID_ARGUMENT") },
});

const keyOf = (exchange) => exchange.headers["x-goog-api-key"] || exchange.query.get("key");

export function needVertexCredentials(exchange) {
  needKey(exchange, keyOf(exchange) || bearerOf(exchange), "Request had invalid authentication credentials.");
}

export const gemini: Dialect = {
  ...serverSentEvents,
  format: "gemini",
  read: (body) => ({
    system: textOf(body.systemInstruction?.parts),
    messages: body.contents.flatMap(seen),
    tools: (body.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? []).map((tool) => tool.name),
  }),
  check(exchange) {
    // Reported: a wrong key is a 400 here.
    refuseWrongKey(exchange, keyOf(exchange), "API key not valid. Please pass a valid API key.", { status: 400 });
    checkGemini(exchange);
  },
  prepare({ model, parts }, { issued }) {
    // Gemini 3 signs a reply's first call, whether or not it shows a thought.
    const [first] = callsOf(parts);
    const thoughtFirst = thoughtsOf(parts.slice(0, parts.indexOf(first))).length > 0;
    if (first && !thoughtFirst && geminiVersion(model) >= 3) first.signature = issued.sign();
  },
  content: ({ parts, usage }) =>
    wireParts(parts).map((part, output) => chunk([part], usage && { ...usage, output, reasoning: 0 })),
  ending: ({ usage, finish }) => [chunk([{ text: "" }], usage, FINISH_REASONS[finish] ?? "STOP")],
  error: googleError,
};

export const vertexGemini: Dialect = {
  ...gemini,
  check(exchange) {
    needVertexCredentials(exchange);
    refuseIf(exchange.model.startsWith("claude-"), `Publisher Model \`${exchange.model}\` not found.`, { status: 404 });
    // Vertex AI's reference for Schema has three more fields.
    checkGemini(exchange, ["additionalProperties", "ref", "defs"]);
  },
};
