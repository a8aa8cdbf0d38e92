/** Rewrites one server from another client's spelling into Rouse's. What it cannot read is left for the schema to refuse. */

import { existsSync, statSync } from "node:fs";
import { z } from "zod";
import { coerce } from "../../../../base/input/coerce.ts";
import { isBlank, isMapping, type Path } from "../../../../base/input/schema.ts";
import { problemAt } from "../../../../base/input/validate.ts";
import { nearest } from "../../../../base/nearest.ts";
import type { Findings } from "../../../../config/section.ts";
import { expandVariables } from "../../../../config/variables.ts";
import { serverSchema } from "../schema.ts";
import { withOwnVariables } from "./variables.ts";

type Server = Record<string, unknown>;
type Warn = (key: string, fault: string) => void;

const KEYS = Object.keys(serverSchema.shape);

/** All of these are in lower case, without `_` and `-`. */
const SPELLINGS: Record<string, string[]> = {
  type: ["transport", "transporttype"],
  command: ["cmd"],
  args: ["arguments"],
  env: ["environment", "envs"],
  cwd: ["workingdirectory", "workingdir"],
  url: ["serverurl", "httpurl", "sseurl", "baseurl", "uri", "endpoint"],
  headers: ["httpheaders"],
  timeout: ["tooltimeoutsec", "timeoutseconds", "requesttimeout"],
  enabled: ["isactive"],
};
const TYPES = {
  stdio: ["stdio", "local"],
  http: ["http", "https", "streamablehttp", "httpstreamable", "streamable", "httpstream", "remote", "url"],
  sse: ["sse"],
};
const LABELS = [
  "name",
  "id",
  "title",
  "displayname",
  "description",
  "icon",
  "version",
  "source",
  "comment",
  "$comment",
];
const ABOUT_ACCESS = /approve|allow|trust|confirm|tools$/;

const squashed = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");

function ownKey(key: string): string | undefined {
  const plain = squashed(key);
  return [...KEYS, "enabled"].find((own) => own === plain || SPELLINGS[own]?.includes(plain));
}

export function namesAServer(value: unknown): boolean {
  return isMapping(value) && entriesOf(value).some(([key]) => ["command", "url"].includes(ownKey(key) ?? ""));
}

export function readServer(written: Server, at: Path, findings: Findings): Server {
  const warn: Warn = (key, fault) => void findings.warnings.push(problemAt([...at, key], fault));
  const expanded = (value: unknown): unknown => expandVariables(value, { ...findings, problems: [] }).input;
  const entries = entriesOf(written);
  const switchOf = (own: string): unknown =>
    coerce(z.boolean(), expanded(entries.find(([key]) => ownKey(key) === own)?.[1]));
  // Nothing else of it is read, so its variables need not be set.
  if (switchOf("disabled") === true || switchOf("enabled") === false) return { disabled: true };

  const { enabled, ...server } = withOwnKeys(entries, warn);
  if (enabled !== undefined && switchOf("enabled") !== true) {
    findings.problems.push(problemAt([...at, "enabled"], "must be true or false."));
  }
  const type = squashed(String(expanded(server.type)));
  server.type = Object.entries(TYPES).find(([, words]) => words.includes(type))?.[0] ?? server.type;
  const variables = isMapping(server.env) ? Object.keys(server.env) : [];
  return withProgram(withOwnVariables(ofOneKind(server, warn), at, variables, findings) as Server);
}

/** Some clients put a server's keys one level down, in `transport` or `command`. */
function entriesOf(server: Server): [string, unknown][] {
  return Object.entries(server).flatMap(([key, value]): [string, unknown][] => {
    if (!isMapping(value)) return [[key, value]];
    if (key === "command") return Object.entries(value).map(([name, item]) => [name === "path" ? key : name, item]);
    return key === "transport" || key === "requestOptions" ? Object.entries(value) : [[key, value]];
  });
}

function withOwnKeys(entries: [string, unknown][], warn: Warn): Server {
  const server = new Map<string, unknown>();
  // Rouse's own spelling wins over another.
  for (const [key, value] of entries.toSorted(([a], [b]) => Number(KEYS.includes(b)) - Number(KEYS.includes(a)))) {
    const own = ownKey(key);
    if (own === undefined) {
      if (LABELS.includes(squashed(key))) continue;
      if (ABOUT_ACCESS.test(squashed(key))) {
        warn(key, "is ignored: access profiles decide which tools a run has, and which wait for approval.");
      } else if (isSlip(key)) server.set(key, value);
      else warn(key, "is ignored, as Rouse has no such setting.");
    } else if (!server.has(own)) {
      if (!isBlank(value)) server.set(own, value);
    } else if (!isBlank(value) && value !== server.get(own)) warn(key, `is ignored, as ${own} is given too.`);
  }
  return Object.fromEntries(server);
}

/** Clients invent keys without end, so only one that is a typing error is refused. It may have a value stuck to it. */
function isSlip(key: string): boolean {
  const near = nearest(key, KEYS);
  return /[:=\p{C}]/u.test(key) || (near !== undefined && Math.abs(near.length - key.length) <= 1);
}

/** Leaves out what belongs to a program from a server with an address, and the other way round. */
function ofOneKind(server: Server, warn: Warn): Server {
  const { command, url, type } = server;
  const typed = type === "stdio" ? "command" : type === "http" || type === "sse" ? "url" : undefined;
  const kind = command && url ? typed : command ? "command" : url ? "url" : undefined;
  if (kind === undefined) return server;
  const foreign = kind === "url" ? ["command", "args", "env", "cwd"] : ["url", "headers"];
  if (typed && typed !== kind) foreign.push("type");
  for (const key of foreign.filter((key) => key in server)) warn(key, `is ignored for a server with a ${kind}.`);
  return Object.fromEntries(Object.entries(server).filter(([key]) => !foreign.includes(key)));
}

/** Makes `command` one program, and all that goes to it text. */
function withProgram({ command, args, env, ...rest }: Server): Server {
  const textOf = (value: unknown): unknown => (typeof value === "boolean" ? String(value) : value);
  const [program, ...first] = Array.isArray(command) ? command : wordsOf(command);
  const all = first.length > 0 ? [...first, ...[args ?? []].flat()] : args;
  return {
    ...rest,
    command: program,
    args: Array.isArray(all) ? all.map(textOf) : all,
    env: isMapping(env) ? Object.fromEntries(Object.entries(env).map(([name, value]) => [name, textOf(value)])) : env,
  };
}

/** A whole command line, unless it is the path of one program with a space in it. */
function wordsOf(command: unknown): unknown[] {
  if (typeof command !== "string" || existsSync(command)) return [command];
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  const [first = ""] = words;
  const isProgram = !/[/\\$]/.test(first) || /^["']/.test(first) || (existsSync(first) && statSync(first).isFile());
  return isProgram ? words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2")) : [command];
}
