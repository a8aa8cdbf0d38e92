/** A profile's `shell` key: its schema, and the rules between its values. */

import { existsSync, statSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { z } from "zod";
import { coerce } from "../../base/input/coerce.ts";
import type { Path } from "../../base/input/schema.ts";
import { shown } from "../../base/input/validate.ts";
import { expandTilde, isWithin } from "../../base/paths.ts";
import type { Limits } from "../../sandbox/limits.ts";
import { leadsThrough, type OwnFiles, ownFilesAt, realPath } from "./own-files.ts";

export interface ShellConfig extends Readonly<Limits> {
  readonly sandbox: "bubblewrap" | "none";
  /** `hosts` is truthy, and is not the machine's network. */
  readonly network: boolean | "hosts";
  readonly env: readonly string[];
  /** Absolute paths, to read. */
  readonly folders: readonly string[];
}

const MOST_MEGABYTES = 10_000_000;

const [onOrOff, proxied] = [z.boolean(), z.enum(["hosts"])];

const network = z.preprocess(
  (value) => coerce(proxied, coerce(onOrOff, value)),
  z.union([onOrOff, proxied], { error: "must be false, hosts or true" }),
);

const variable = z
  .string()
  .regex(/^[A-Za-z_]\w*$/, { error: "must be the name of an environment variable, without its value" })
  .meta({ examples: ["GH_TOKEN"] });

const folder = z
  .string()
  .trim()
  .overwrite(expandTilde)
  .overwrite((path) => (isAbsolute(path) ? resolve(path) : path))
  .meta({ examples: ["/opt/jdk"] });

/** The digest of a remembered approval depends on the order of these keys. */
export const shellSchema = z.strictObject({
  sandbox: z
    .enum(["bubblewrap", "none"])
    .default("bubblewrap")
    .describe("With `none`, a command can do all that the server's account can."),
  network: network
    .prefault(false)
    .describe(
      "Sandboxed commands reach nothing with `false`, the profile's `hosts` with `hosts`, and the " +
        "machine's whole network with `true`. " +
        "`hosts` cannot go with `sandbox: none`.",
    ),
  env: z
    .array(variable)
    .default([])
    .describe(
      "The names of the server's variables that commands get. Their values are treated as secrets. An unset " +
        "one is left out.",
    ),
  folders: z
    .array(folder)
    .default([])
    .describe(
      "More folders that commands can read, each an absolute path or `~/path`. Each must exist, and " +
        "may not overlap Rouse's own files or lie inside a workspace.",
    ),
  memory_mb: z
    .int()
    .min(16)
    .max(MOST_MEGABYTES)
    .optional()
    .describe("The memory of each process of a command. Default: 8192 in a run with `repo`, or else no limit."),
  processes: z
    .int()
    .min(8)
    .max(1_000_000)
    .optional()
    .describe(
      "How many processes and threads a command may have. Default: 1024 in a run with `repo`, or else no limit.",
    ),
  tmp_mb: z
    .int()
    .min(1)
    .max(MOST_MEGABYTES)
    .optional()
    .describe("The size of a command's `/tmp`. Default: 2048 in a run with `repo`, or else no limit."),
});

/** `workspaces` are the folders that any profile names as its own. */
export function* shellFaults(shell: ShellConfig, workspaces: string[], own: OwnFiles): Generator<[Path, string]> {
  if (shell.network === "hosts" && shell.sandbox === "none") {
    yield [["network"], "can be hosts only in the sandbox. With sandbox: none, a command has the whole network."];
  }
  for (const [index, path] of shell.folders.entries()) {
    const fault = folderFault(path, workspaces, own);
    if (fault) yield [["folders", index], fault];
  }
}

function folderFault(path: string, workspaces: string[], own: OwnFiles): string | undefined {
  if (!isAbsolute(path)) return `must be an absolute path; got ${shown(path)}. Example: /opt/jdk`;
  const exposed = ownFilesAt(path, own);
  if (exposed) return `overlaps ${exposed}. Choose a folder that neither holds it nor lies inside it.`;
  const real = realPath(path);
  if (real === "/tmp" || isWithin("/proc", real) || isWithin("/dev", real)) {
    return `cannot be ${real}, as the sandbox has a /proc, /dev and /tmp of its own.`;
  }
  const around = workspaces.find((workspace) => leadsThrough(workspace, path));
  if (around) return `lies inside the workspace ${around}, where an agent could swap it for a link to anywhere.`;
  return existsSync(path) && !statSync(path).isDirectory() ? "is a file, and must be a folder." : undefined;
}
