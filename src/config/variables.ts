/** The environment variables and the files that a configuration reads. */

import { dirname, resolve } from "node:path";
import { isMapping, type Path } from "../base/input/schema.ts";
import { problemAt } from "../base/input/validate.ts";
import { nearest } from "../base/nearest.ts";
import { expandTilde } from "../base/paths.ts";
import { readSecretFile } from "./secret-files.ts";
import { isSecretName, secretsInUrl } from "./secrets.ts";
import type { Findings } from "./section.ts";

/** A path may hold a variable, since systemd gives its folder of credentials in one. */
const REFERENCE = /\$\$\{|\$\{(?:([A-Za-z_]\w*)\}|file:((?:[^{}\n]|\$\{\w+\})*)\})?/g;

/** An empty variable counts as unset, since that is how compose files and CI pass a missing one. */
export function readVariable(env: NodeJS.ProcessEnv, name: string): string | undefined {
  return (Object.hasOwn(env, name) && env[name]?.trim()) || undefined;
}

export interface Expanded {
  input: unknown;
  /** By each reference as it is written, such as `${NAME}`. */
  references: Record<string, string>;
  secretFiles: string[];
  secrets: string[];
}

/** A relative path starts at the folder of the configuration's file. */
export function expandVariables(written: unknown, { env, home, file, problems, standIns }: Findings): Expanded {
  const found: Omit<Expanded, "input"> = { references: {}, secretFiles: [], secrets: [] };

  function ofVariable(name: string | undefined, path: Path): string | undefined {
    const value = name && readVariable(env, name);
    if (name && !value && standIns) return standIns.valueAt(path, `\${${name}}`);
    if (!value) return void problems.push(problemAt(path, fault(name, env)));
    found.secrets.push(...(isSecretName(name) ? [value] : []), ...secretsInUrl(value));
    return value;
  }

  function ofFile(given: string, path: Path): string | undefined {
    const named = fill(given, path);
    if (named === "") return void problems.push(problemAt(path, `has \${file:} with no path after the colon.`));
    const full = resolve(dirname(file ?? "."), expandTilde(named));
    const read = readSecretFile(full, home);
    found.secretFiles.push(full);
    if ("fault" in read && standIns) return standIns.valueAt(path, `\${file:${given}}`);
    if ("fault" in read) return void problems.push(problemAt(path, `reads the file ${full}, but ${read.fault}.`));
    found.secrets.push(read.value, ...secretsInUrl(read.value));
    return read.value;
  }

  function fill(text: string, path: Path): string {
    return replaceReferences(text, (reference, name, given) => {
      const value = given === undefined ? ofVariable(name, path) : ofFile(given, path);
      if (value) found.references[reference] = value;
      return value;
    });
  }

  function expand(value: unknown, path: Path): unknown {
    if (standIns?.isLeftOut(path)) return undefined;
    if (Array.isArray(value)) return value.map((item, index) => expand(item, [...path, index]));
    if (!isMapping(value)) return typeof value === "string" ? fill(value, path) : value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, expand(item, [...path, key])]));
  }

  return { input: expand(written, []), ...found };
}

/** A reference for which `valueFor` gives nothing stays as it is written. */
export function replaceReferences(
  text: string,
  valueFor: (reference: string, variable?: string, file?: string) => string | undefined,
): string {
  return text
    .trim()
    .replace(REFERENCE, (reference, variable?: string, file?: string) =>
      reference === "$${" ? "${" : (valueFor(reference, variable, file) ?? reference),
    );
}

function fault(name: string | undefined, env: NodeJS.ProcessEnv): string {
  if (name === undefined)
    return `has a \${ that is not of the form \${NAME} or \${file:PATH}. For the characters themselves, write $\${.`;
  const set = Object.keys(env).filter((other) => other !== "_" && readVariable(env, other));
  const near = nearest(name, set);
  return `reads the environment variable ${name}, which is unset or empty.${near ? ` Did you mean ${near}?` : ""}`;
}
