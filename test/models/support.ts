import { expect, onTestFinished } from "vitest";
import { Models } from "../../src/agent/models/models.ts";
import { TestClock } from "../support/clock.ts";
import { startEngine } from "../support/engine.ts";
import { startModelServer } from "../support/model-server.ts";

/** Each wire format and dialect, with a model to which its strictest rules apply. */
export const TARGETS = [
  { dialect: "anthropic", name: "claude-sonnet-5-5" },
  { dialect: "openai", name: "gpt-6.1-sol", api: "responses" },
  { dialect: "google", name: "gemini-3.8-flash" },
  { dialect: "bedrock", name: "global.anthropic.claude-sonnet-5-5" },
  { dialect: "mistral", name: "magistral-medium-latest" },
  { dialect: "vertex", name: "claude-sonnet-5-5" },
  { dialect: "deepseek", name: "deepseek-v4-pro" },
  { dialect: "vertex", name: "gemini-3.8-flash" },
  { dialect: "openrouter", name: "anthropic/claude-sonnet-5.5" },
  { dialect: "azure", name: "gpt-5.5" },
  { dialect: "groq", name: "openai/gpt-oss-120b" },
  { dialect: "ollama", name: "qwen3" },
  { dialect: "xai", name: "grok-4.6" },
  { dialect: "openai", name: "gpt-5", api: "chat" },
  { dialect: "strict-template", name: "gemma" },
  { dialect: "cerebras", name: "gpt-oss-120b" },
  { dialect: "openrouter", name: "anthropic/claude-sonnet-5.5", kind: "openai-compatible" },
  { dialect: "bedrock", name: "meta.llama4-maverick-17b-instruct-v1:0" },
];

export const providerOf = (server, { dialect, name: _, ...more }) => ({ ...server.provider(dialect), ...more });

/** An engine whose default model is `target`. `use` restarts it with another. */
export async function startWith(target, script, config = {}) {
  const rouse = await startEngine({ script });
  const use = (next) => {
    const providers = { p: providerOf(rouse.model, next), titles: { ...rouse.model.provider(), context_window: 8000 } };
    const agent = { auxiliary_model: "titles/small" };
    return rouse.restart({ config: { model: `p/${next.name}`, providers, agent, ...config } });
  };
  await use(target);
  return Object.assign(rouse, { use, steps: () => rouse.model.requests.filter(({ tools }) => tools.length > 0) });
}

export const expectNoRefusal = ({ requests }) => expect(requests.flatMap(({ refused }) => refused ?? [])).toEqual([]);

export const LOOK = {
  name: "look",
  description: "Looks.",
  parameters: { type: "object", properties: { at: { type: "string" } } },
};

/** One model, with no engine around it. `call(reply)` has the server give that reply. */
export async function startModel(
  target = { dialect: "openai-compatible", name: "test" },
  change = (provider) => provider,
) {
  const server = await startModelServer();
  onTestFinished(() => server.close());
  const clock = new TestClock();
  const providers = { p: change(providerOf(server, target), server) };
  const model = new Models({ config: { providers, prices: {} } }, clock).get(`p/${target.name}`);
  const { signal } = new AbortController();
  function call(reply = { text: "Done." }, request = {}) {
    server.script = typeof reply === "function" ? reply : () => reply;
    return model.call({
      system: "Be brief.",
      messages: [{ role: "user", text: "Hello" }],
      tools: [LOOK],
      signal,
      ...request,
    });
  }
  return { server, clock, call, last: () => server.requests.at(-1) };
}

/** A conversation that goes on from this reply. */
export const after = (message) => ({
  messages: [
    { role: "user", text: "Hello" },
    JSON.parse(JSON.stringify(message)),
    ...message.calls.map(({ id, name }) => ({ role: "tool", call_id: id, name, text: "seen", is_error: false })),
  ],
});
