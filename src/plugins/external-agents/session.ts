/** Speaks the Agent Client Protocol to a program: one session, with one prompt. */
import { ReadableStream as NodeStream } from "node:stream/web";
import { setImmediate } from "node:timers/promises";
import {
  type AnyMessage,
  type ClientContext,
  type ContentBlock,
  client,
  PROTOCOL_VERSION,
  RequestError,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type SessionUpdate,
  type StopReason,
  type ToolCallUpdate,
} from "@agentclientprotocol/sdk";
import { type Clock, headline, type Program, type Redact, SECOND, VERSION } from "../../plugin.ts";
import { parsed } from "./json.ts";

/** @limit Tools: The time for an external agent to open its session (s) */
const GREETING_SECONDS = 60;
const LONGEST_MESSAGE = 10_000_000;
const HINT = "Check that its command and args make it speak the Agent Client Protocol.";

interface Talk {
  workspace: string;
  prompt: string[];
  clock: Clock;
  redact: Redact;
  onOutput(): void;
  onUpdate(update: SessionUpdate): void;
  permit(call: ToolCallUpdate): Promise<boolean>;
}

/** A rejection says in words what went wrong. */
export async function converse(program: Program, talk: Talk): Promise<StopReason> {
  const connection = client({ name: "rouse" })
    .onNotification("session/update", ({ params }) => talk.onUpdate(params.update))
    .onRequest("session/request_permission", async ({ params }) => {
      // Lets the updates that came before it be handled, as they may hold the call's details.
      await setImmediate();
      return answer(params, await talk.permit(params.toolCall));
    })
    .connect({
      readable: NodeStream.from(messagesOf(program, talk)) as ReadableStream<AnyMessage>,
      writable: new WritableStream({ write: (message) => void program.stdin.write(`${JSON.stringify(message)}\n`) }),
    });
  const silence = new Error(`It opened no session within ${GREETING_SECONDS} s. ${HINT}`);
  const opened = talk.clock.after(GREETING_SECONDS * SECOND, () => connection.close(silence));
  try {
    const sessionId = await open(connection.agent, talk.workspace).finally(() => opened());
    const prompt = talk.prompt.map((text): ContentBlock => ({ type: "text", text }));
    const { stopReason } = await connection.agent.request("session/prompt", { sessionId, prompt });
    await setImmediate();
    return stopReason;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    throw new Error(headline(talk.redact(`${error.message} ${JSON.stringify(error.data) ?? ""}`), 1000));
  } finally {
    connection.close();
  }
}

/** It is offered no files or terminal of ours, so all that it does happens in its sandbox. */
async function open(agent: ClientContext, cwd: string): Promise<string> {
  const { protocolVersion } = await agent.request("initialize", {
    protocolVersion: PROTOCOL_VERSION,
    clientInfo: { name: "rouse", version: VERSION },
    clientCapabilities: {},
  });
  if (protocolVersion !== PROTOCOL_VERSION) {
    throw new Error(`It speaks version ${protocolVersion} of the protocol, and Rouse speaks ${PROTOCOL_VERSION}.`);
  }
  return (await agent.request("session/new", { cwd, mcpServers: [] })).sessionId;
}

/** Never an "always" option: the agent would stop asking, and the profile would no longer be heard. */
function answer({ options }: RequestPermissionRequest, allowed: boolean): RequestPermissionResponse {
  const option = options.find(({ kind }) => kind === (allowed ? "allow_once" : "reject_once"));
  return { outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" } };
}

/** The SDK's own reader passes over what it cannot read, and would wait for ever on the wrong program. */
async function* messagesOf({ stdout, ended }: Program, { onOutput, redact }: Talk): AsyncIterable<AnyMessage> {
  let begun = "";
  for await (const chunk of stdout.setEncoding("utf8") as AsyncIterable<string>) {
    onOutput();
    const lines = chunk.split("\n");
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? "";
    if (begun.length > LONGEST_MESSAGE) throw new Error("It sent a message of more than 10 million characters.");
    for (const line of lines.map((text) => text.trim()).filter(Boolean)) {
      const message = parsed(line);
      if (message?.jsonrpc !== "2.0")
        throw new Error(`It wrote ${JSON.stringify(headline(redact(line), 200))}. ${HINT}`);
      yield message as AnyMessage;
    }
  }
  const { status, errors } = await ended;
  // An answer that came just before the end is still on its way to its caller.
  await setImmediate();
  throw new Error(`It ended with status ${status} before it had answered.${errors && `\n${errors}`}`);
}
