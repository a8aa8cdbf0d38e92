/** The environment variables that a configuration reads. */

import { isMapping, type Path } from "../base/input/schema.ts";
import { type Problem, problemAt } from "../base/input/validate.ts";
import { nearest } from "../base/nearest.ts";

const REFERENCE = /\$\$\{|\$\{(?:([A-Za-z_]\w*)\})?/g;

/** An empty variable counts as unset, since that is how compose files and CI pass a missing one. */
export function readVariable(env: NodeJS.ProcessEnv, name: string): string | undefined {
  return (Object.hasOwn(env, name) && env[name]?.trim()) || undefined;
}

export function expandVariables(value: unknown, env: NodeJS.ProcessEnv, problems: Problem[], path: Path = []): unknown {
  const expand = (item: unknown, key: PropertyKey): unknown => expandVariables(item, env, problems, [...path, key]);
  if (Array.isArray(value)) return value.map(expand);
  if (isMapping(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, expand(item, key)]));
  if (typeof value !== "string") return value;
  return value.trim().replace(REFERENCE, (reference, name: string | undefined) => {
    if (reference === "$${") return "${";
    const found = name && readVariable(env, name);
    if (!found) problems.push(problemAt(path, fault(name, env)));
    return found || reference;
  });
}

function fault(name: string | undefined, env: NodeJS.ProcessEnv): string {
  if (name === undefined)
    return `has a \${ that is not of the form \${NAME}. For the characters themselves, write $\${.`;
  const set = Object.keys(env).filter((other) => other !== "_" && readVariable(env, other));
  const near = nearest(name, set);
  return `reads the environment variable ${name}, which is unset or empty.${near ? ` Did you mean ${near}?` : ""}`;
}
