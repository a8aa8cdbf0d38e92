/** A conversation in the terminal: typed at a prompt, piped in, or given as one message. */
import { clearLine, createInterface, cursorTo, type Interface } from "node:readline";
import { systemClock } from "../base/clock.ts";
import { messageOf, RouseError } from "../base/errors.ts";
import type { Client, StreamEvent } from "../client/client.ts";
import { ask, decideByCommand } from "./ask.ts";
import { Conversation } from "./conversation.ts";
import { card } from "./layout.ts";
import { note, print, printJsonLine, warn } from "./output.ts";
import { type Approval, showApproval, showEvent, showMessage } from "./views.ts";

interface ChatOptions {
  /** Without it, the first message opens a conversation. */
  conversationId: string | undefined;
  /** The only message. Without it, each line of standard input is one. */
  message: string | undefined;
  json: boolean;
}

export async function chat(client: Client, { conversationId, message, json }: ChatOptions): Promise<void> {
  const interactive = message === undefined && process.stdin.isTTY && process.stdout.isTTY && !json;
  const conversation = new Conversation(client, systemClock, conversationId);
  try {
    warn((await client.call("list_task_options", {})).warnings);
    if (interactive && conversationId) await printHistory(client, conversationId);
    await (interactive ? converse(client, conversation) : sendAll(conversation, message, json));
  } finally {
    conversation.close();
    // An open pipe would keep the process alive.
    if (message === undefined) process.stdin.destroy();
    if (conversation.id && !json) note(`To go on: rouse chat --conversation ${conversation.id}`);
  }
}

/** Leaves out what the person has just typed. */
function shown(event: StreamEvent): string {
  return event.type === "message" && event.data.role === "user" && !event.data.notice ? "" : showEvent(event);
}

async function printHistory(client: Client, conversation_id: string): Promise<void> {
  const { messages, cards } = await client.call("get_conversation", { conversation_id });
  const entries = [
    ...messages.map((message) => ({ at: message.created_at, text: showMessage(message) })),
    ...cards.map(({ created_at, text }) => ({ at: created_at, text: card(text) })),
  ];
  for (const { text } of entries.sort((a, b) => a.at.localeCompare(b.at))) print(text);
}

/** Stops at the first turn that does not succeed, since later lines may build on it. */
async function sendAll(conversation: Conversation, message: string | undefined, json: boolean): Promise<void> {
  await conversation.follow((event) => {
    if (json) printJsonLine(event);
    else if (shown(event)) (event.type === "turn" || event.type === "approval" ? note : print)(shown(event));
  });
  for await (const line of message === undefined ? createInterface({ input: process.stdin }) : [message]) {
    if (!line.trim() || (await conversation.say(line.trim())).status === "succeeded") continue;
    process.exitCode = 1;
    return;
  }
}

async function converse(client: Client, conversation: Conversation): Promise<void> {
  let keyboard: Interface | undefined;
  let working = false;
  let cancelling = false;
  let question: AbortController | undefined;
  let leave: () => void;
  // With nobody at the keyboard, a turn that waits for approval would never end.
  const left = new Promise<void>((resolve) => {
    leave = resolve;
  });
  const complain = (error: unknown): void => note(`Error: ${messageOf(error)}`);

  function answer(approval: Approval): void {
    question?.abort();
    question = approval.status === "pending" ? new AbortController() : undefined;
    if (question && keyboard) ask(client, keyboard, approval, question.signal).catch(complain);
    else if (question) leave();
  }

  async function work(job: () => Promise<unknown>): Promise<void> {
    working = true;
    try {
      await Promise.race([job(), left]);
    } catch (error) {
      if (!(error instanceof RouseError)) throw error;
      complain(error);
    }
    working = cancelling = false;
    keyboard?.prompt();
  }

  await conversation.follow((event) => {
    if (!shown(event)) return;
    // A card can come while a line is half typed.
    cursorTo(process.stdout, 0);
    clearLine(process.stdout, 0);
    print(shown(event));
    if (event.type === "card" && event.data.approval_id) note(`Or here: /approve ${event.data.approval_id}`);
    if (event.type === "approval" && !event.data.run_id) answer(event.data);
    else if (!working || question) keyboard?.prompt(true);
  });
  const waiting = await conversation.leftWaiting();
  note("Ctrl-C stops the agent. Ctrl-D or /exit leaves.");
  keyboard = createInterface({ input: process.stdin, output: process.stdout, prompt: "> " });
  keyboard.on("SIGINT", () => {
    // A second Ctrl-C leaves even if the server does not answer.
    if (cancelling) process.exit(130);
    if (!working) return keyboard?.close();
    cancelling = true;
    conversation.cancel().catch(complain);
  });
  keyboard.on("close", () => {
    keyboard = undefined;
    if (question) leave();
  });
  const lines = keyboard[Symbol.asyncIterator]();
  if (waiting) {
    print(showApproval(waiting.approval));
    answer(waiting.approval);
  }
  await work(async () => waiting && conversation.endOf(waiting.turnId));
  for await (const line of lines) {
    if (/^\/(exit|quit)$/i.test(line.trim())) break;
    await work(async () => line.trim() && !(await decideByCommand(client, line)) && conversation.say(line));
  }
  keyboard?.close();
  print("");
}
