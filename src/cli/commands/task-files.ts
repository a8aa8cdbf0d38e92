/** `rouse task create --file`. It loads the YAML parser, so it is imported only when it is used. */
import { basename } from "node:path";
import { invalid, RouseError } from "../../base/errors.ts";
import type { Client } from "../../client/client.ts";
import { lineIn, readTaskFile } from "../../engine/tasks/task-file.ts";
import { unchecked } from "../define.ts";
import { findScope } from "../find.ts";
import { readBytes } from "../input.ts";
import { warn } from "../output.ts";
import type { Task } from "../views.ts";

const TIMINGS = ["run_at", "cron", "on"];
const DECLARED_ONLY = ["owner", "auto_disable_after"];

/** `flags` are fields that were given on the command line, and replace the file's. */
export async function createFromFile(
  client: Client,
  file: string,
  flags: Record<string, unknown>,
): Promise<Task & { warnings?: string[] }> {
  const read = readTaskFile(await readBytes(file, "file"), file === "-" ? "standard input" : file);
  const place = (field: string): string => `${read.file}:${lineIn(read, [field])}`;
  const given = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  const { name = file === "-" ? undefined : basename(file).replace(/\.md$/i, "").toLowerCase(), ...own } = read.fields;
  const ignored = DECLARED_ONLY.filter((key) => key in own);
  warn(ignored.map((key) => `${place(key)}: ${key} is only for a declared task, and is left out.`));
  for (const key of [...ignored, ...(TIMINGS.some((key) => key in given) ? TIMINGS : [])]) delete own[key];

  const fields: Record<string, unknown> = { title: name, ...own, ...given };
  try {
    const { on, scope } = fields;
    if (typeof on === "string" && typeof scope === "string") fields.scope = await findScope(client, on, scope);
    return await client.call("create_task", unchecked(fields));
  } catch (error) {
    const field = error instanceof RouseError && error.code === "invalid" && error.field?.split(/[.[]/)[0];
    throw field && !(field in given) ? invalid(field, `${place(field)}: ${error.message}`) : error;
  }
}
