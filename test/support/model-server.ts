/**
 * A loopback server that speaks the providers' streaming wire formats. It refuses what each provider refuses, and
 * otherwise answers as a test scripts it.
 */

import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { ProviderConfig } from "../../src/providers/settings.ts";
import { DUMMY_KEY } from "./model-formats/credentials.ts";
import type { Dialect, Exchange, FormatName, Part, SeenMessage } from "./model-formats/format.ts";
import { checkedImages } from "./model-formats/images.ts";
import { Issued } from "./model-formats/issued.ts";
import { showModel } from "./model-formats/ollama.ts";
import { Refusal } from "./model-formats/refusal.ts";
import { answerOf, framesOf, type Reply } from "./model-formats/reply.ts";
import { BASES, isRouted, route, VERTEX } from "./model-formats/routes.ts";

export { DUMMY_AWS, DUMMY_KEY } from "./model-formats/credentials.ts";
export { type Reply, renderReply, slowReply } from "./model-formats/reply.ts";

export interface SeenRequest {
  format: FormatName;
  /** Whose rules applied: a kind of provider, `cerebras` or `strict-template`. */
  dialect: string;
  path: string;
  query: Record<string, string>;
  model: string;
  system: string;
  /** Without their briefings. */
  messages: SeenMessage[];
  /** The newest. */
  briefing: string;
  /** For each assistant message, the order of what came back. */
  parts: Part["type"][][];
  /** The first user text. */
  prompt: string;
  /** The number of assistant messages so far. */
  step: number;
  tools: string[];
  body: Record<string, unknown>;
  headers: IncomingHttpHeaders;
  /** Why a provider's rule refused it. The script never sees such a request. */
  refused?: string;
  /** True if Ollama cut the prompt to fit its window. */
  truncated?: boolean;
  /** In base64. */
  images?: string[];
  /** True once the client has hung up on an unfinished reply. */
  closed: boolean;
}

export type Script = (request: SeenRequest) => Reply | Promise<Reply>;
export type ModelServer = Awaited<ReturnType<typeof startModelServer>>;

const SHOW_PATH = `${BASES.ollama}/api/show`;
const BRIEFING = /\n\n\[Briefing from Rouse\](\n.+)*/g;
const SETTINGS = {
  bedrock: { region: "us-east-1" },
  vertex: VERTEX,
  cerebras: { kind: "openai-compatible" },
  "strict-template": { kind: "openai-compatible" },
};

export async function startModelServer(script: Script = () => ({ text: "Done." })) {
  const issued = new Issued();
  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error) => {
      // Not a 5xx, which would be retried and so hide a broken script.
      if (!response.headersSent) response.writeHead(400);
      response.end(JSON.stringify({ error: { message: `The model server failed: ${error?.stack}` } }));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const model = {
    url,
    script,
    requests: [] as SeenRequest[],
    /** The keys and bearer tokens that it accepts. */
    keys: [DUMMY_KEY],
    /** What Ollama says of a model, by name, in place of its defaults. */
    ollama: {} as Exchange["ollama"],
    /** The models that Ollama was asked about. These questions are not among `requests`. */
    shown: [] as string[],
    /** For one dialect under another kind: `{...provider("mistral"), kind: "openai-compatible"}`. */
    provider: (kind = "openai-compatible"): ProviderConfig => ({
      kind,
      base_url: url + BASES[kind],
      api_key: DUMMY_KEY,
      ...SETTINGS[kind],
    }),
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };

  async function serve(incoming: IncomingMessage, response: ServerResponse) {
    const { pathname: path, searchParams: query } = new URL(url + incoming.url);
    if (!isRouted(path) && path !== SHOW_PATH) return void response.writeHead(404).end("Not Found");
    const bytes = await buffer(incoming);
    const body = JSON.parse(bytes.toString());
    if (path === SHOW_PATH) {
      model.shown.push(body.model);
      response.writeHead(200, { "content-type": "application/json" });
      return void response.end(JSON.stringify(showModel({ model: body.model, ollama: model.ollama })));
    }

    const { name, dialect, model: modelName } = route(path, body);
    const { headers } = incoming;
    const { keys, ollama } = model;
    const exchange: Exchange = { model: modelName, body, bytes, path, query, headers, keys, issued, ollama };
    const request = seenRequest(name, dialect, exchange);
    model.requests.push(request);
    response.on("close", () => {
      request.closed = !response.writableEnded;
    });

    try {
      dialect.check(exchange);
      request.images = checkedImages(dialect.format, body);
    } catch (error) {
      request.refused = error.message;
      if (!(error instanceof Refusal)) throw error;
      return refuse(response, dialect, error);
    }

    const reply = await model.script(request);
    if (reply.hang) return;
    if (reply.drop) return void response.destroy();
    const status = reply.status ?? (reply.error && !reply.breakStream ? 400 : 200);
    if (status !== 200)
      return refuse(response, dialect, new Refusal(reply.error ?? `Status ${status}`, { status }), reply);
    if (reply.raw !== undefined) {
      issued.noteRaw(reply.raw);
      return stream(response, dialect, reply, reply.raw);
    }
    const answer = answerOf(reply, dialect, modelName, issued);
    dialect.prepare?.(answer, exchange);
    if (answer.truncated) request.truncated = true;
    stream(response, dialect, reply, Buffer.concat(framesOf(reply, answer, dialect, body)));
  }

  return model;
}

function seenRequest(name: string, dialect: Dialect, { model, body, path, query, headers }: Exchange): SeenRequest {
  const { system, messages: whole, tools } = dialect.read(body);
  const briefings = whole.flatMap(({ role, text }) => (role === "user" && text?.match(BRIEFING)) || []);
  const messages = whole.map((one) => (one.role === "user" ? { ...one, text: one.text?.replace(BRIEFING, "") } : one));
  const parts = messages.filter((message) => message.role === "assistant").map((message) => message.parts);
  return {
    format: dialect.format,
    dialect: name,
    path,
    query: Object.fromEntries(query),
    model,
    system,
    messages: messages.map(({ parts, ...message }) => message),
    briefing: briefings.at(-1)?.trim() ?? "",
    parts,
    prompt: messages.find((message) => message.role === "user")?.text ?? "",
    step: parts.length,
    tools,
    body,
    headers,
    closed: false,
  };
}

function refuse(response: ServerResponse, dialect: Dialect, refusal: Refusal, { headers, raw }: Reply = {}) {
  response.writeHead(refusal.status, {
    "content-type": "application/json",
    ...dialect.errorHeaders?.(refusal),
    ...headers,
  });
  response.end(raw ?? JSON.stringify(dialect.error(refusal)));
}

function stream(response: ServerResponse, dialect: Dialect, reply: Reply, body: string | Buffer) {
  response.writeHead(200, { "content-type": dialect.contentType, ...reply.headers });
  if (reply.breakStream === "reset") response.write(body, () => response.destroy());
  else if (reply.breakStream === "stall" || reply.keepOpen) response.write(body);
  else response.end(body);
  reply.onOpen?.(response);
}
