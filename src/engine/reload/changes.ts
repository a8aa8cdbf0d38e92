/** How one config differs from another. It names keys and never values, so no secret can show. */
import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { isMapping } from "../../base/input/schema.ts";
import { redactor } from "../../base/redact.ts";
import type { Config } from "../../config/config.ts";
import type { Change } from "../core/reloading.ts";
import type { DeclaredTask } from "../scheduler/declared.ts";

/** Its arguments are the engine's own rules, so unlike other plugins' they follow a reload. */
export const TASK_TOOLS = "rouse/task-tools";

export interface Loaded {
  config: Config;
  declared: readonly DeclaredTask[];
}

/** The keys that a process is bound to. */
function fixedPart({ server: { host, port }, database, plugins }: Config): object {
  const loaded = plugins.map(({ listedAt: _, ...plugin }) => (plugin.module === TASK_TOOLS ? plugin.priority : plugin));
  return { server: { host, port }, database, plugins: loaded };
}

export function needsRestart(running: Config, next: Config): string[] {
  return differences(fixedPart(running), fixedPart(next), []).map(({ key }) => key);
}

/** The next config, as far as a running process can take it up. */
export function withFixedPart(running: Config, next: Config): Config {
  const { host, port } = running.server;
  const args = next.plugins.find(({ module }) => module === TASK_TOOLS)?.args ?? {};
  const plugins = running.plugins.map((plugin) => (plugin.module === TASK_TOOLS ? { ...plugin, args } : plugin));
  return { ...next, server: { ...next.server, host, port }, database: running.database, plugins };
}

/** As plain data, with each list of named things keyed by name, and without what differs by machine or by the hour. */
function outline({ config, declared }: Loaded, replacer?: (key: string, value: unknown) => unknown): object {
  const { file, references, secretFiles, secrets, warnings, database, ...sections } = config;
  const { host, port, ...server } = config.server;
  const tasks = declared.map(({ name, owner, team, filled, settings }) => [
    name,
    { ...filled, owner, team, auto_disable_after: settings.auto_disable_after },
  ]);
  const whole = {
    ...sections,
    server,
    plugins: Object.fromEntries(config.plugins.map(({ module, args }) => [module, args])),
    access_profiles: Object.fromEntries(config.access_profiles.map((profile) => [profile.name, profile])),
    tasks: { ...config.tasks, asWritten: null, files: null, links: null, declared: Object.fromEntries(tasks) },
  };
  return JSON.parse(JSON.stringify(whole, replacer));
}

export function changesBetween(before: Loaded, after: Loaded): Change[] {
  return differences(outline(before), outline(after), []);
}

function differences(before: unknown, after: unknown, path: string[]): Change[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (isMapping(before) && isMapping(after)) {
    const [old, next] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
    const keys = [...new Set([...old.keys(), ...next.keys()])];
    return keys.flatMap((key) => differences(old.get(key), next.get(key), [...path, key]));
  }
  const change = before === undefined ? "added" : after === undefined ? "removed" : "changed";
  return [{ key: path.join("."), change }];
}

/** By key, a digest of its value without secrets. It is stored, so that machines can compare their configs. */
export type Fingerprint = Record<string, string>;

export function fingerprintOf(loaded: Loaded): Fingerprint {
  const { secrets, jobs, tasks } = loaded.config;
  // Each machine may have its own number of slots, and its own place for the task files.
  const config = { ...loaded.config, jobs: { ...jobs, concurrency: 0 }, tasks: { ...tasks, folder: undefined } };
  const redact = redactor(secrets);
  const sections = outline({ ...loaded, config }, (_, value) => {
    if (typeof value === "string") return secrets.includes(value) ? "" : redact(value);
    return isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
  const entries = Object.entries(sections).flatMap(([section, value]): [string, unknown][] =>
    isMapping(value) ? Object.entries(value).map(([key, part]) => [`${section}.${key}`, part]) : [[section, value]],
  );
  const digestOf = (value: unknown): string => createHash("sha256").update(JSON.stringify(value)).digest("base64url");
  return Object.fromEntries(entries.map(([key, value]) => [key, digestOf(value)]));
}

export function keysThatDiffer(one: Fingerprint, other: Fingerprint): string[] {
  return differences(one, other, []).map(({ key }) => key);
}
