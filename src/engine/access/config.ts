/** The `access_profiles` key: its schema, the built-in profiles, and the rules between its values. */

import { existsSync, statSync } from "node:fs";
import { isIPv6 } from "node:net";
import { isAbsolute, resolve } from "node:path";
import { z } from "zod";
import { type Path, valueAt } from "../../base/input/schema.ts";
import { problemAt, shown } from "../../base/input/validate.ts";
import { expandTilde } from "../../base/paths.ts";
import { defineSection, type Reading } from "../../config/section.ts";
import { readVariable } from "../../config/variables.ts";
import { unknownForge } from "../../forges/named.ts";
import { warnOfForgeSecrets } from "./forge-secrets.ts";
import { type OwnFiles, ownFilesAt } from "./own-files.ts";
import { checkProfileTools } from "./profile-tools.ts";
import { type ShellConfig, shellFaults, shellSchema } from "./shell.ts";
import { CHANGING_TOOLS, REACHING_TOOLS, READING_TOOLS } from "./tool-names.ts";

export interface ProfileConfig {
  readonly name: string;
  /** Tool names, in which `*` matches any characters. */
  readonly allow: readonly string[];
  readonly ask: readonly string[];
  /** An absolute path, `temporary`, or null for the user's own folder. */
  readonly workspace: string | null;
  /** `*`, or a host with or without a port. */
  readonly hosts: readonly string[];
  /** Patterns of `forge/owner/name`, in small letters. */
  readonly repos: readonly string[];
  readonly shell: ShellConfig;
  /** Names, or `*`. Null stands for the admins. */
  readonly users: readonly string[] | null;
}

const HOST_AND_PORT = /^(\[[\da-f:.]+\]|[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*)(:\d+)?$/u;

const tools = z
  .array(
    z
      .string()
      .regex(/^[\w*.-]+$/, { error: "must be one tool's name, in which * stands for any characters" })
      .meta({ examples: ["github_get_*"] }),
  )
  .default([]);

const host = z.string().toLowerCase().refine(isHost, {
  error: 'must be "*", or one host with no scheme, path or pattern. Examples: api.github.com, localhost:8080',
});

export const userNames = z.array(
  z
    .string()
    .toLowerCase()
    .normalize()
    .regex(/^(\*|[\p{L}\p{M}\p{N}._@-]+)$/u, { error: `must be one user's name, or "*" for everyone` }),
);

/** An empty list is read as "not given" elsewhere, which for `users` would open what was meant to be closed. */
export function isClosed(writtenUsers: unknown): boolean {
  return JSON.stringify(writtenUsers) === "[]";
}

const profileSchema = z.strictObject({
  allow: tools.describe("Tools that run without asking. In a name, `*` stands for any characters."),
  ask: tools.describe("Tools that wait for a person's approval. It takes patterns too, and wins over `allow`."),
  workspace: z
    .string()
    .nullable()
    .default(null)
    .describe(
      "Where the file tools and `shell` work: an absolute path, `~/path` or `temporary`. A named folder must " +
        "exist when a run uses it. It must stay clear of Rouse's home, configuration file, secret files and " +
        "program. Default: a folder for each user.",
    ),
  hosts: z
    .array(host)
    .default([])
    .describe(
      "Where an allowed `fetch_url` goes without asking, and what commands reach under `network: hosts`. " +
        'Each is `host`, `host:port`, or `"*"` for every public host. A subdomain needs its own entry.',
    ),
  shell: shellSchema.prefault({}).describe("What commands can do."),
  users: userNames
    .optional()
    .describe(
      'Who may use it, or `"*"` for everyone. With a list, an admin must be on it too. `[]` is nobody. ' +
        "Default: admins, or everyone for the two built-in names.",
    ),
  repos: z
    .array(
      z
        .string()
        .trim()
        .toLowerCase()
        .regex(/^(\*|[\w.*-]+\/\*|[\w.*-]+(\/[\w.+*-]+){2,})$/, {
          error: "must be forge/owner/name, in which * stands for any characters",
        })
        .meta({ examples: ["github/acme/*"] }),
    )
    .default([])
    .describe("The repositories that its runs may use, each as `forge/owner/name`. `*` stands for any characters."),
});

export const PROFILE_DEFAULTS: object = profileSchema.parse({});

const profilesSchema = z
  .record(
    z.string().regex(/^\w[\w.-]{0,63}$/, { error: "a profile's name is up to 64 letters, digits, _ . or -." }),
    profileSchema.meta({ examples: [{ allow: ["read_file"], ask: ["shell"] }] }),
  )
  .default({})
  .describe(
    "What runs may do. A name is up to 64 letters, digits, `_`, `.` or `-`. An entry named `standard` or " +
      "`read-only` replaces that built-in profile whole.",
  );

const BUILT_IN = profilesSchema.parse({
  "read-only": { allow: READING_TOOLS },
  standard: { allow: [...READING_TOOLS, ...CHANGING_TOOLS], ask: REACHING_TOOLS },
});

function isHost(text: string): boolean {
  return text === "*" || isIPv6(text) || (HOST_AND_PORT.test(text) && URL.canParse(`http://${text}`));
}

declare module "../../config/config.ts" {
  interface Config {
    /** The built-in ones included. */
    access_profiles: ProfileConfig[];
  }
}

export const profilesSection = defineSection({
  key: "access_profiles",
  schema: profilesSchema,
  resolve(listed, reading) {
    const profiles = resolveProfiles(listed, reading);
    const keysOf = (section: string): string[] => Object.keys(valueAt(reading.written, [section]) ?? {});
    const sources = { prefixes: keysOf("mcp_servers"), agents: keysOf("external_agents") };
    // With a plugin of the operator's, this has to wait until its id is known.
    if (!reading.section("plugins").some(({ listedAt }) => listedAt))
      checkProfileTools(profiles, sources, reading.problems);
    warnOfForgeSecrets(profiles, reading);
    return profiles;
  },
  secrets: (profiles, env) => profiles.flatMap(({ shell }) => shell.env).map((name) => readVariable(env, name)),
});

function resolveProfiles(listed: z.output<typeof profilesSchema>, reading: Reading): ProfileConfig[] {
  const { written, problems } = reading;
  const own = { ...reading, tasks: reading.section("tasks") };
  return Object.entries({ ...BUILT_IN, ...listed }).map(([name, entry], _, all) => {
    const at = ["access_profiles", name];
    const refuse = (fault: string | undefined, ...keys: Path): void => {
      if (fault) problems.push(problemAt([...at, ...keys], fault));
    };
    const [twin] = all.find(([other]) => other.toLowerCase() === name.toLowerCase()) ?? [];
    if (twin !== name) refuse(`differs from ${twin} only in letter case. Spell it that way, or choose another name.`);
    if (String(valueAt(written, [...at, "shell", "env"])).includes("${")) {
      refuse(`takes the names of variables, so write NAME and not \${NAME}.`, "shell", "env");
    }
    const workspace = readWorkspace(entry.workspace);
    if (workspace !== null && workspace !== "temporary") refuse(workspaceFault(workspace, own), "workspace");
    for (const [index, [forge = ""]] of entry.repos.map((pattern) => pattern.split("/")).entries()) {
      if (!forge.includes("*")) refuse(unknownForge(forge, reading), "repos", index);
    }
    const workspaces = all.flatMap(([, other]) => readWorkspace(other.workspace) ?? []).filter(isAbsolute);
    for (const [keys, fault] of shellFaults(entry.shell, workspaces, own)) refuse(fault, "shell", ...keys);
    const closed = isClosed(valueAt(written, [...at, "users"]));
    const users = closed ? [] : (entry.users ?? (Object.hasOwn(BUILT_IN, name) ? ["*"] : null));
    return { ...entry, name, workspace, users };
  });
}

function readWorkspace(text: string | null): string | null {
  if (text === null) return null;
  if (text.toLowerCase() === "temporary") return "temporary";
  const path = expandTilde(text);
  return isAbsolute(path) ? resolve(path) : path;
}

function workspaceFault(path: string, own: OwnFiles): string | undefined {
  if (!isAbsolute(path)) return `must be an absolute path, or temporary; got ${shown(path)}. Example: /srv/app`;
  const exposed = ownFilesAt(path, own);
  if (exposed) return `overlaps ${exposed}. Choose a folder that neither holds it nor lies inside it.`;
  return existsSync(path) && !statSync(path).isDirectory() ? "is a file, and must be a folder." : undefined;
}
