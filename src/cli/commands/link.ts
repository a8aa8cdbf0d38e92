/** `rouse link`. */
import type { Command } from "commander";
import type { OutputOf } from "../../client/client.ts";
import { define, showPage } from "../define.ts";
import { findLink } from "../find.ts";
import { time } from "../layout.ts";

export function linkCommands(program: Command): void {
  const link = program.command("link").description("tie your Telegram or Slack account to your user");

  define(link, "create", {
    description: "make a code to send to the bot; this is also what rouse link does",
    isDefault: true,
    run: ({ client }) => client.call("create_link_code", {}),
    show: ({ code }) => `Send this to the bot, in private, within ten minutes:\n\nlink ${code}`,
  });

  define(link, "list", {
    description: "list your linked accounts",
    run: ({ client }) => client.call("list_links", {}),
    show: showPage<OutputOf<"remove_link">>("links", {
      id: ({ link_id }) => link_id,
      app: ({ kind }) => kind,
      account: ({ account, account_name }) => `${account_name} (${account})`,
      linked: ({ created_at }) => time(created_at),
    }),
  });

  define(link, "remove <link>", {
    description: "unlink an account",
    run: async ({ client, argument }) => client.call("remove_link", { link_id: await findLink(client, argument) }),
    show: ({ kind, account_name }) => `The ${kind} account ${account_name} is no longer linked.`,
  });
}
