/** Imports a plugin from a path or a package, and gives it this very Rouse as `rouse/plugin`. */
import { existsSync } from "node:fs";
import { register } from "node:module";
import { isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expandTilde } from "../base/paths.ts";

const FROM = "rouse-plugin-from:";

// A plugin that is one file has no node_modules, and another copy of Rouse would have classes of its own.
// Node can also look for a package from a given folder only here.
const HOOK = `export function resolve(specifier, context, next) {
  if (specifier === "rouse/plugin") return next(${JSON.stringify(new URL("../plugin.js", import.meta.url))}, context);
  if (!specifier.startsWith("${FROM}")) return next(specifier, context);
  const [name, parentURL] = JSON.parse(specifier.slice(${FROM.length}));
  return next(name, { ...context, parentURL });
}`;

let registered = false;

export async function importPlugin(module: string, folder: string): Promise<Record<string, unknown>> {
  if (!registered) register(`data:text/javascript,${encodeURIComponent(HOOK)}`);
  registered = true;
  const path = resolve(folder, expandTilde(module));
  const meansPath = /^[.~]/.test(module) || isAbsolute(module);
  if (meansPath && !existsSync(path)) throw new Error(`There is no file ${path}.`);
  if (meansPath || (/\.[cm]?[jt]s$/.test(module) && existsSync(path))) return import(pathToFileURL(path).href);
  return import(FROM + JSON.stringify([module, pathToFileURL(join(folder, "/"))]));
}
