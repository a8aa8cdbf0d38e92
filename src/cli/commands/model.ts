/** `rouse model`. */
import type { Command } from "commander";
import { tokensInWords } from "../../engine/usage/token-text.ts";
import { define } from "../define.ts";

export function modelCommands(program: Command): void {
  const models = program.command("model").description("try a model");

  define(models, "test [model]", {
    description: "hold a tiny real conversation with a model, and exit with 0 only if every check passes",
    async run({ client, argument }) {
      const tried = await client.call("test_model", argument ? { model: argument } : {});
      if (!tried.ok) process.exitCode = 1;
      return tried;
    },
    show({ model, ok, checks, tokens }) {
      const width = Math.max(...checks.map(({ name }) => name.length));
      const lines = checks.map(
        (check) => `${check.ok ? "ok  " : "FAIL"}  ${check.name.padEnd(width)}  ${check.detail}`,
      );
      return [...lines, "", `${model} ${ok ? "works" : "did not pass"}. Tokens: ${tokensInWords(tokens)}`].join("\n");
    },
  });
}
