/** The tool `shell`. */
import { commandKey, defineTool, type Profile, runCommand, type Tool, z } from "../../plugin.ts";

/** Linux takes no argument over 128 KiB, and a character can take three bytes. */
const MAX_COMMAND_LENGTH = 40_000;

const input = z.strictObject({
  command: z
    .string()
    .max(MAX_COMMAND_LENGTH)
    .refine((command) => !command.includes("\0"), "must not hold a NUL character"),
});

export function shellTool(settings: Profile["shell"]): Tool {
  const offline = settings.sandbox === "bubblewrap" && !settings.network;
  return defineTool({
    name: "shell",
    description: `Run a bash command in your workspace${offline ? ", with no network" : ""}. Background processes end with it.`,
    readOnly: false,
    input,
    need: ({ command }) => ({ key: commandKey(command), reason: "It wants to run a command.", repeatable: true }),
    async run({ command }, context) {
      const { result, fault } = await context.command((options) => runCommand(command, options));
      const { status, output, isCut } = result;
      const advice = isCut ? " The middle of the output is cut; to see it all, send it to a file and read that." : "";
      const lines = [`Exit status ${status}.${advice}`, fault, output].filter(Boolean);
      return { text: lines.join("\n"), isError: status !== 0 || fault !== undefined };
    },
  });
}
