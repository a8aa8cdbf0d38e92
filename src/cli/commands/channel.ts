/** `rouse channel`. */
import type { Command } from "commander";
import { define } from "../define.ts";
import { table } from "../layout.ts";

type Listed = { name: string; kind: string; default?: boolean; default_for?: string[] };

export function channelCommands(program: Command): void {
  const channels = program.command("channel").description("see and try the channels that results go to");

  define(channels, "list", {
    description: "list the channels that your tasks can notify",
    flags: { all: [null, "for admins: every channel, whoever may use it"] },
    run: async ({ client, flags }): Promise<{ items: Listed[] }> =>
      flags.all
        ? client.call("admin_list_channels", {})
        : { items: (await client.call("list_task_options", {})).channels },
    show: ({ items }) =>
      items.length > 0
        ? table(items, {
            name: ({ name }) => name,
            kind: ({ kind }) => kind,
            default: (one) => one.default_for?.join(", ") ?? (one.default ? "yes" : "no"),
          })
        : "No channels are open to you. They are set under channels in rouse.yaml.",
  });

  define(channels, "test <channel>", {
    description: "send a test notice, and exit with 0 only if the channel takes it",
    async run({ client, argument }) {
      const tried = await client.call("test_channel", { channel: argument });
      if (!tried.delivered) process.exitCode = 1;
      return tried;
    },
    show: ({ channel, delivered, error }) =>
      `${delivered ? "Delivered" : "Not delivered"} to ${channel}.${error ? ` ${error}` : ""}`,
  });
}
