/** The commands that work on the server's own files. */

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { RouseError } from "../../base/errors.ts";
import { report } from "../define.ts";
import { createHome } from "../home.ts";
import { printJson, warn } from "../output.ts";

export function configOption(): Option {
  return new Option("--config <file>", "the configuration (default: rouse.yaml in ROUSE_HOME)");
}

function parsePort(text: string): number {
  if (/^\s*\d+\s*$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 0 to 65535.");
}

async function writeStarter(chosen: string | undefined): Promise<string> {
  const { STARTER_CONFIG } = await import("../server/starter.ts");
  const file = chosen ? resolve(chosen) : resolve(createHome(), "rouse.yaml");
  if (existsSync(file)) throw new RouseError("conflict", `${file} exists, and is left as it is.`);
  // Private, since keys tend to end up in it.
  writeFileSync(file, STARTER_CONFIG, { flag: "wx", mode: 0o600 });
  mkdirSync(join(dirname(file), "tasks"), { recursive: true });
  return file;
}

export function serverCommands(program: Command): void {
  program
    .command("serve")
    .description("start the server")
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
    .option("--port <number>", "the port; 0 takes any free one (default: 7687)", parsePort)
    .addOption(configOption())
    .action(async (options) => (await import("../server/serve.ts")).serve(options));

  program
    .command("init")
    .description("write a starter configuration; it never overwrites one")
    .addOption(configOption())
    .action(async ({ config }, command: Command) => {
      const file = await writeStarter(config);
      report(command, { file }, `Wrote ${file}. Edit it, test it with \`rouse check\`, then run \`rouse serve\`.`);
    });

  program
    .command("check")
    .description("check the configuration without starting")
    .addOption(configOption())
    .option("--no-secrets", "let variables be unset and secret files be missing, as in CI")
    .action(async ({ config, secrets }, command: Command) => {
      const { result, text, warnings } = await (await import("../server/check.ts")).check(config, secrets);
      report(command, result, text);
      warn(warnings);
    });

  program
    .command("schema")
    .description("print a JSON Schema of the configuration, for editors")
    .action(async () => printJson((await import("../server/schema.ts")).configSchema()));

  program
    .command("doctor")
    .description("check the configuration, database, sandbox, proxy, default model, channels and MCP servers")
    .addOption(configOption())
    .action(async ({ config }, command: Command) => {
      const { describeDiagnosis, diagnose } = await import("../server/doctor.ts");
      const diagnosis = await diagnose(config);
      warn(diagnosis.warnings);
      report(command, diagnosis, describeDiagnosis(diagnosis));
      // A check that ran out of time may still hold a connection.
      process.stdout.write("", () => process.exit(diagnosis.ok ? 0 : 1));
    });

  program
    .command("backup <file>")
    .description("copy the SQLite database, also while the server runs")
    .addOption(configOption())
    .action(async (file: string, { config }, command: Command) => {
      await (await import("../server/recovery.ts")).backup(file, config);
      report(command, { file: resolve(file) }, `Wrote ${resolve(file)}.`);
    });

  program
    .command("database")
    .description("move to another database")
    .command("move <url>")
    .description("copy the stopped server's SQLite database into an empty PostgreSQL, and verify it")
    .option("--leave-unknown", "move without the tables of plugins that are not in the configuration")
    .addOption(configOption())
    .action(async (url: string, options, command: Command) => {
      const { describeMove, move } = await import("../server/move.ts");
      const moved = await move(url, options);
      report(command, moved, describeMove(moved));
    });
}
