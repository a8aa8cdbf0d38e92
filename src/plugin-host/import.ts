/** Imports a plugin from a path or a package, and gives it this very Rouse as `rouse/plugin`. */
import { existsSync, statSync } from "node:fs";
import { register } from "node:module";
import { isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "../base/errors.ts";
import { expandTilde } from "../base/paths.ts";

const FROM = "rouse-plugin-from:";

// A plugin that is one file has no node_modules, and another copy of Rouse would have classes of its own.
// Node can also look for a package from a given folder only here.
const HOOK = `export function resolve(specifier, context, next) {
  if (specifier === "rouse/plugin") return next(${JSON.stringify(new URL("./plugin-entry.js", import.meta.url))}, context);
  if (!specifier.startsWith("${FROM}")) return next(specifier, context);
  const [name, parentURL] = JSON.parse(specifier.slice(${FROM.length}));
  return next(name, { ...context, parentURL });
}`;

let registered = false;

type Exports = Record<string, unknown>;

export async function importPlugin(module: string, folder: string): Promise<Exports> {
  if (!registered) register(`data:text/javascript,${encodeURIComponent(HOOK)}`);
  registered = true;
  const exports = await import(specifierOf(module, folder)).catch(explain);
  // CommonJS that was compiled from a module has its exports one level down.
  return exports.default?.__esModule ? exports.default : exports;
}

function specifierOf(module: string, folder: string): string {
  const path = resolve(folder, expandTilde(module));
  const meansPath = /^[.~]/.test(module) || isAbsolute(module);
  if (meansPath && !existsSync(path)) throw new Error(`There is no file ${path}.`);
  if (meansPath && statSync(path).isDirectory()) throw new Error(`${path} is a folder. Name the plugin's file in it.`);
  if (meansPath || (/\.[cm]?[jt]s$/.test(module) && existsSync(path))) return pathToFileURL(path).href;
  return FROM + JSON.stringify([module, pathToFileURL(join(folder, "/"))]);
}

function explain(cause: NodeJS.ErrnoException): never {
  if (cause?.code === "ERR_UNKNOWN_FILE_EXTENSION") {
    throw new Error(`${cause.message}. Compile it to JavaScript, and name that file.`, { cause });
  }
  if (messageOf(cause).startsWith("Cannot find module 'rouse/plugin'")) {
    throw new Error("rouse/plugin can be imported, but not required. Write the plugin as an .mjs file.", { cause });
  }
  throw cause;
}
