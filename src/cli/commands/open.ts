/** `rouse open`. */
import type { Command } from "commander";
import { messageOf } from "../../base/errors.ts";
import { connect, findServer } from "../connect.ts";
import { report } from "../define.ts";
import { note } from "../output.ts";

export function openCommand(program: Command): void {
  program
    .command("open")
    .description("open the web app, signed in by a one-time link")
    .option("--print", "only print the link, as happens when the output is not a terminal")
    .action(async (options: { print?: true }, command: Command) => {
      const server = findServer();
      const { path, expires_at } = await connect(server).call("create_sign_in_link", {});
      const url = `${server.url}${path}`;
      note("This link signs you in once, within five minutes:");
      report(command, { url, expires_at }, url);
      if (options.print || !process.stdout.isTTY) return;
      const { default: open } = await import("open");
      await open(url).catch((error: unknown) => note(`No browser could be started (${messageOf(error)}).`));
    });
}
