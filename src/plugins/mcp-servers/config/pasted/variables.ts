/** Turns other clients' ways to name a variable into Rouse's `${NAME}`. */

import { homedir } from "node:os";
import { isMapping, type Path } from "../../../../base/input/schema.ts";
import { problemAt } from "../../../../base/input/validate.ts";
import type { Findings } from "../../../../config/section.ts";
import { readVariable } from "../../../../config/variables.ts";

const REFERENCE = /\$\$\{|\$\{(?:(env|input):(?!-))?([A-Za-z_][\w.-]*)(?::-([^{}]*))?\}/g;
/** These have always been passed on as text, which some programs rely on. */
const LOOKS_LIKE_ONE = /^(Bearer )?(\$[A-Z][A-Z\d]*_\w+|\{env:\w+\})$/;

/** `own` has the names in the server's `env`. */
export function withOwnVariables(value: unknown, path: Path, own: readonly string[], findings: Findings): unknown {
  const inner = (item: unknown, key: PropertyKey): unknown => withOwnVariables(item, [...path, key], own, findings);
  if (Array.isArray(value)) return value.map(inner);
  if (isMapping(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item, key)]));
  if (typeof value !== "string") return value;

  const { env, problems, warnings } = findings;
  if (LOOKS_LIKE_ONE.test(value)) {
    warnings.push(problemAt(path, `is passed on as it is written. To read a variable, write \${NAME}.`));
  }
  return value.replace(REFERENCE, (reference, source?: string, name?: string, fallback?: string) => {
    if (name === undefined) return reference;
    if (source === "input") {
      const variable = name.replace(/[.-]|(?<=[a-z])(?=[A-Z])/g, "_").toUpperCase();
      const asks = `has ${reference}, but Rouse has nobody to ask.`;
      if (readVariable(env, variable)) warnings.push(problemAt(path, `${asks} It reads ${variable} instead.`));
      else problems.push(problemAt(path, `${asks} Set the environment variable ${variable}, or write the value here.`));
      return `\${${variable}}`;
    }
    if (readVariable(env, name)) return `\${${name}}`;
    if (fallback !== undefined) return fallback;
    if (name === "userHome") return homedir();
    if (/^workspace(Folder|Root)$/.test(name)) {
      problems.push(problemAt(path, `has ${reference}, which only an editor knows. Write the folder's path here.`));
    }
    // A bridge such as mcp-remote fills these in itself, which keeps a token out of the list of processes.
    return path[2] === "args" && own.includes(name) ? `$\${${name}}` : `\${${name}}`;
  });
}
