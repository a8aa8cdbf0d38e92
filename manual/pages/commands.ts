/** From the tree of commands, so it says what `--help` says. */
import type { Argument, Command, Option } from "commander";
import { code, contents, escaped, type Groups, grouped, linkTo, sentence, table } from "../markdown.ts";
import type { Page } from "../page.ts";

const GROUPS: Groups = {
  "The server": /^(serve|init|check|schema|doctor|backup|database|reload|open|model)\b/,
  Tasks: /^(task|preview|trial)\b/,
  "Runs and usage": /^(run|watch|usage)\b/,
  "Approvals and questions": /^(approval|question)\b/,
  "Events and webhooks": /^(event|trigger|webhook)\b/,
  "Chats and channels": /^(chat|conversation|channel|link)\b/,
  "Knowledge and goals": /^(kb|goal)\b/,
  MCP: /^mcp\b/,
  "Users, tokens and teams": /^(login|me|token|user|team)\b/,
};

export const commands: Page = {
  file: "commands.md",
  title: "Commands",
  blocks({ cli }) {
    const groups = grouped(leavesOf(cli), (command) => nameOf(command).replace("rouse ", ""), GROUPS);
    return [
      "Every command of `rouse`. An argument in `[ ]` may be left out. [The command line](../cli.md) has the conventions that they share.",
      contents(Object.keys(GROUPS)),
      "These flags work everywhere:",
      table(["Flag", "Meaning"], [...cli.options.map(flagRow), ["`-h, --help`", "Show a command's usage and flags."]]),
      ...groups.flatMap(([heading, members]) => [
        `## ${heading}`,
        table(["Command", "What it does"], members.map(summaryRow)),
        ...members.filter(hasFlags).flatMap(flagBlocks),
      ]),
    ];
  },
};

function leavesOf(command: Command): Command[] {
  return command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command];
}

function nameOf(command: Command): string {
  return command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();
}

function hasFlags({ options }: Command): boolean {
  return options.length > 0;
}

function argumentOf(argument: Argument): string {
  const word = argument.name().toUpperCase() + (argument.variadic ? "..." : "");
  return argument.required ? word : `[${word}]`;
}

function summaryRow(command: Command): string[] {
  if (!command.description()) throw new Error(`${nameOf(command)} needs a description.`);
  const usage = code([nameOf(command), ...command.registeredArguments.map(argumentOf)].join(" "));
  return [hasFlags(command) ? linkTo(nameOf(command), usage) : usage, sentence(command.description())];
}

function flagRow({ flags, description }: Option): string[] {
  // A list of values keeps its small letters.
  const isValues = /^\w+(, \w+)+(;|$)/.test(description);
  const usage = flags.replace(/<(.+)>/, (_, word: string) => word.toUpperCase());
  return [code(usage), isValues ? `One of ${escaped(description)}.` : sentence(description)];
}

function flagBlocks(command: Command): string[] {
  return [`### ${nameOf(command)}`, table(["Flag", "Meaning"], command.options.map(flagRow))];
}
