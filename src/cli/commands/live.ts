/** `rouse chat` and `rouse watch`. */
import type { Command } from "commander";
import { invalid, RouseError } from "../../base/errors.ts";
import type { Client } from "../../client/client.ts";
import { chat } from "../chat.ts";
import { define } from "../define.ts";
import { findConversation, findRun } from "../find.ts";
import { readText } from "../input.ts";
import { note, print, printJsonLine } from "../output.ts";
import { showEvent } from "../views.ts";

async function latestChat(client: Client): Promise<string> {
  const [latest] = (await client.call("list_conversations", { kind: "chat", limit: 1 })).items;
  if (latest) return latest.conversation_id;
  throw new RouseError("not_found", "You have no chat to continue. Start one with `rouse chat`.");
}

async function conversationOf(client: Client, typed: string): Promise<string> {
  if (!/^\s*run_/i.test(typed)) return findConversation(client, typed);
  const run = await client.call("get_task_run_output", { run_id: await findRun(client, typed) });
  if (run.conversation_id) return run.conversation_id;
  throw new RouseError("conflict", `The run is ${run.status}, and has no conversation.`);
}

export function liveCommands(program: Command): void {
  define(program, "chat [message]", {
    description: 'talk to the agent: a message a line, or just the one given; "-" reads it from standard input',
    flags: {
      continue: [null, "go on with your newest chat"],
      conversation: ["id", "go on with this conversation, or reply to this run"],
    },
    async run({ client, argument, flags, json }) {
      if (flags.continue && flags.conversation) throw invalid("conversation", "Give --continue or --conversation.");
      let conversationId = flags.conversation && (await conversationOf(client, flags.conversation));
      if (flags.continue) conversationId = await latestChat(client);
      const message = argument === "-" ? await readText("-", "message") : argument || undefined;
      await chat(client, { conversationId, message, json });
      return undefined;
    },
  });

  define(program, "watch", {
    description: "show your run cards, approvals and questions as they happen, until Ctrl-C",
    flags: { messages: [null, "also show the messages and tool calls of your runs and chats"] },
    async run({ client, flags, json }) {
      const stop = new AbortController();
      process.on("SIGINT", () => stop.abort()).on("SIGTERM", () => stop.abort());
      const onReady = (): void => note("Watching. Ctrl-C stops.");
      for await (const event of client.stream({ signal: stop.signal, onReady })) {
        const wanted = flags.messages || ["card", "approval", "question"].includes(event.type);
        if (json) printJsonLine(event);
        else if (wanted && showEvent(event)) print(showEvent(event));
      }
      return undefined;
    },
  });
}
