/** The program's real tree of commands, and what it makes of a line from the manual. */
import { Command } from "commander";
import { vi } from "vitest";

const parse = vi.spyOn(Command.prototype, "parseAsync").mockResolvedValue(undefined);
await import("../../src/cli/main.ts");
export const program = parse.mock.contexts[0];
parse.mockRestore();

export const nameOf = (command) => (command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name());
export const leavesOf = (command) => (command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command]);
export const flagsOf = (command) => ["--help", ...[...program.options, ...command.options].map(({ long }) => long)];

/** The words after `rouse`, for each call of it in some lines of shell. */
export function callsIn(shell) {
  const bare = shell
    .replaceAll("\\\n", " ")
    .replace(/'[^'\n]*'|"(?!\$\()[^"]*"|(?<!\S)#.*/g, (text) => (text[0] === "#" ? "" : "TEXT"));
  const calls = bare.matchAll(/(?:^ *|[|(;&$] *|=\S* +|npx +|-- +)rouse +([^|);&<>\n]*)/gm);
  return [...calls].map(([, words]) =>
    words
      .trim()
      .split(/[\s[\]]+/)
      .filter(Boolean),
  );
}

/** The command that the words name, and those of them that are no command or flag of it. Capitals stand for anything. */
export function resolve(words) {
  let command = program;
  const unknown = [];
  for (const word of words) {
    const below = command.commands.find((each) => each.name() === word);
    if (below) command = below;
    else if (/^--\w/.test(word)) unknown.push(...(flagsOf(command).includes(word.split("=")[0]) ? [] : [word]));
    else if (command.commands.length > 0 && /[a-z]/.test(word)) unknown.push(word);
  }
  return { command, unknown };
}
