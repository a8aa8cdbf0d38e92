/** `rouse conversation`. */
import type { Command } from "commander";
import type { OutputOf } from "../../client/client.ts";
import { define, pageFlags, showPage, unchecked } from "../define.ts";
import { findConversation } from "../find.ts";
import { time } from "../layout.ts";

export function conversationCommands(program: Command): void {
  const conversation = program.command("conversation").description("list, rename and delete your chats");

  define(conversation, "list", {
    description: "list your chats, newest first",
    flags: pageFlags,
    run: ({ client, flags }) => client.call("list_conversations", unchecked({ ...flags, kind: "chat" })),
    show: showPage<OutputOf<"update_conversation">>("chats", {
      id: ({ conversation_id }) => conversation_id,
      title: ({ title }) => title,
      started: ({ created_at }) => time(created_at),
    }),
  });

  define(conversation, "rename <chat> <title>", {
    description: "give a chat another title",
    run: async ({ client, argument, more: [title = ""] }) =>
      client.call("update_conversation", { conversation_id: await findConversation(client, argument), title }),
    show: ({ conversation_id, title }) => `${conversation_id} is now called ${title}.`,
  });

  define(conversation, "delete <chat>", {
    description: "delete a chat for good",
    run: async ({ client, argument }) =>
      client.call("delete_conversation", { conversation_id: await findConversation(client, argument) }),
    show: ({ conversation_id }) => `${conversation_id} is deleted.`,
  });
}
