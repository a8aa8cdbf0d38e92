/** Keeps workspaces away from Rouse's own files. */

import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { PACKAGE_FOLDER } from "../../base/package.ts";
import { isWithin } from "../../base/paths.ts";

export interface OwnFiles {
  home: string | undefined;
  file: string | null;
  secretFiles?: readonly string[];
  tasks?: { folder?: string; links: readonly string[] };
}

function listed({ home, file, secretFiles = [], tasks }: OwnFiles): [what: string, path?: string | null][] {
  return [
    ["home folder", home],
    ["configuration file", file],
    ["program", PACKAGE_FOLDER],
    ["task folder", tasks?.folder],
    ...(tasks?.links ?? []).map((path): [string, string] => ["task file", path]),
    ...secretFiles.map((path): [string, string] => ["secret file", path]),
  ];
}

/** In words, which of Rouse's own files the folder is, holds or lies inside. Nothing if it is clear of them. */
export function ownFilesAt(folder: string, own: OwnFiles): string | undefined {
  const real = realPath(folder);
  for (const [what, given] of listed(own)) {
    if (!given) continue;
    const path = resolve(given);
    // A link on the way to one of them counts too, since whoever can replace the link chooses what Rouse reads.
    if (isWithin(realPath(path), real) || stepsTo(path).some((step) => isWithin(real, step))) {
      return `Rouse's ${what}, ${path}`;
    }
  }
  return undefined;
}

/** Their real paths, for a sandbox to hide. */
export function ownFiles(own: OwnFiles): string[] {
  const paths = listed(own).map(([, path]) => path);
  return [...new Set(paths.flatMap((path) => (path && existsSync(path) ? [realpathSync(path)] : [])))];
}

/** Whether whoever can write in `folder` can make `path` lead somewhere else. */
export function leadsThrough(folder: string, path: string): boolean {
  const real = realPath(folder);
  return stepsTo(path).some((step) => step !== real && isWithin(real, step));
}

function stepsTo(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [realPath(path), join(realPath(parent), basename(path)), ...stepsTo(parent)];
}

/** The part that does not exist yet is kept as written. */
export function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}
