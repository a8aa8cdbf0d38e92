#!/usr/bin/env node
/** The `rouse` command. Only `server/` loads the engine, and only when it is asked for, so that commands start fast. */

import { Command, CommanderError } from "commander";
import { messageOf, RouseError } from "../base/errors.ts";
import { VERSION } from "../base/package.ts";
import { loginCommand, meCommand, tokenCommands, userCommands } from "./commands/account.ts";
import { approvalCommands } from "./commands/approval.ts";
import { channelCommands } from "./commands/channel.ts";
import { conversationCommands } from "./commands/conversation.ts";
import { eventCommands } from "./commands/event.ts";
import { goalCommands } from "./commands/goal.ts";
import { knowledgeCommands } from "./commands/knowledge.ts";
import { linkCommands } from "./commands/link.ts";
import { liveCommands } from "./commands/live.ts";
import { mcpCommand } from "./commands/mcp.ts";
import { mcpServerCommands } from "./commands/mcp-server.ts";
import { modelCommands } from "./commands/model.ts";
import { openCommand } from "./commands/open.ts";
import { questionCommands } from "./commands/question.ts";
import { reloadCommand } from "./commands/reload.ts";
import { runCommands } from "./commands/run.ts";
import { serverCommands } from "./commands/server.ts";
import { taskCommands } from "./commands/task.ts";
import { teamCommands } from "./commands/team.ts";
import { usageCommand } from "./commands/usage.ts";
import { webhookCommands } from "./commands/webhook.ts";
import { note, printJson } from "./output.ts";

const program = new Command("rouse")
  .description("Runs AI agents at a given time, on a schedule or on an event.")
  .version(VERSION)
  .option("--json", "print the API's JSON, errors included")
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: () => {} })
  .exitOverride();

const groups = [
  serverCommands,
  reloadCommand,
  openCommand,
  taskCommands,
  runCommands,
  approvalCommands,
  questionCommands,
  eventCommands,
  knowledgeCommands,
  goalCommands,
  webhookCommands,
  channelCommands,
  linkCommands,
  modelCommands,
  usageCommand,
  liveCommands,
  conversationCommands,
  mcpCommand,
  mcpServerCommands,
  loginCommand,
  meCommand,
  tokenCommands,
  userCommands,
  teamCommands,
];
for (const add of groups) add(program);

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") note(`Error: ${error.message}`);
  process.exit(error.code === "EPIPE" ? undefined : 1);
});
process.stderr.on("error", () => {});

function fail(error: RouseError): void {
  process.exitCode = 1;
  if (program.opts().json) printJson({ error });
  else note(`Error: ${error.message}`);
}

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) {
    fail(error instanceof RouseError ? error : new RouseError("unavailable", messageOf(error)));
  } else if (error.exitCode === 0 || error.code === "commander.help") {
    process.exitCode = error.exitCode;
  } else {
    fail(new RouseError("invalid", `${error.message.replace(/^error: /, "")}\nAdd --help to see the usage.`));
  }
}
