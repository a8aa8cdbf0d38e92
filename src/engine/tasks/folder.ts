/** Reads `tasks.folder`. Whatever cannot be read is a problem, since a task that is left out would be cancelled. */
import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, RouseError } from "../../base/errors.ts";
import { type Problem, problemAt, shown } from "../../base/input/validate.ts";
import { isWithin } from "../../base/paths.ts";
import { isInWorkspaces } from "../../config/secret-files.ts";
import type { Findings } from "../../config/section.ts";
import { lineIn, readTaskFile, type TaskFile } from "./task-file.ts";

export const TASK_NAME = /^\w[\w.-]{0,63}$/;
const AT = ["tasks", "folder"];
/** Editors' lock and swap files, and the folders behind a Kubernetes ConfigMap. */
const HIDDEN = /^[.#~]/;
const MISNAMED = /\.(md\.txt|markdown|ya?ml)$/i;
/** @limit Tasks and schedules: The largest task file (bytes) */
const MOST_BYTES = 2 ** 20;
const AMONG_WORKSPACES = "it lies among the agents' workspaces. Move it";
const REASONS: Record<string, string> = {
  ENOENT: "it does not exist",
  ENOTDIR: "it is not a folder",
  EACCES: "the user that Rouse runs as may not read it",
};

export interface TaskFolder {
  files: TaskFile[];
  /** The task files that are links to somewhere outside the folder. */
  links: string[];
}

/** The last reading, by file. A reload reads the folder more than once, and parsing is most of the cost. */
let parsed = new Map<string, { bytes: Buffer; task: TaskFile }>();

export function readFolder(folder: string, { home, problems, warnings }: Findings): TaskFolder {
  const found: TaskFolder = { files: [], links: [] };
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !HIDDEN.test(name));
    if (home && isInWorkspaces(folder, home)) throw new Error(AMONG_WORKSPACES);
  } catch (error) {
    problems.push(problemAt(AT, `is ${folder}, but ${reasonOf(error)}.`));
    return found;
  }
  const known = parsed;
  parsed = new Map();
  for (const entry of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
    const file = join(folder, entry.name);
    const name = /^(.*)\.md$/is.exec(entry.name)?.[1];
    if (name === undefined) {
      if (entry.isDirectory() || MISNAMED.test(entry.name))
        warnings.push(placed(`${file}: This is not read. A task file is NAME.md, directly in tasks.folder.`));
      continue;
    }
    try {
      const stats = statSync(file);
      // A pipe could hold up the server for ever.
      if (!stats.isFile()) throw new Error("it is not an ordinary file");
      if (stats.size > MOST_BYTES) throw new Error("it is over 1 MB");
      if (entry.isSymbolicLink() && !isWithin(realpathSync.native(folder), realpathSync.native(file))) {
        if (home && isInWorkspaces(file, home)) throw new Error(AMONG_WORKSPACES);
        found.links.push(file);
      }
      const bytes = readFileSync(file);
      const last = known.get(file);
      const task = last?.bytes.equals(bytes) ? last.task : named(readTaskFile(bytes, file), name);
      parsed.set(file, { bytes, task });
      found.files.push(task);
    } catch (error) {
      const isWorded = error instanceof RouseError;
      problems.push(placed(isWorded ? error.message : `${file}: Cannot read this task file: ${reasonOf(error)}.`));
    }
  }
  return found;
}

function named(task: TaskFile, name: string): TaskFile {
  const { file, fields } = task;
  if (!TASK_NAME.test(name)) {
    const rule = "up to 64 letters, digits, _ . or -";
    throw new RouseError("invalid", `${file}:1: The file's name is the task's, and must be ${rule}. Rename it.`);
  }
  if (String(fields.name || name).toLowerCase() !== name.toLowerCase()) {
    const fault = `name is ${shown(fields.name)}, but the file's name is the task's. Remove this line.`;
    throw new RouseError("invalid", `${file}:${lineIn(task, ["name"])}: ${fault}`);
  }
  return { ...task, fields: { ...fields, name } };
}

function reasonOf(error: unknown): string {
  return REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
}

function placed(message: string): Problem {
  return { path: AT, message, placed: true };
}

/** The files are the last entries of `declared`. A problem with one names its file and line, in place of its index. */
export function inItsFile(problem: Problem, declared: unknown[], files: Omit<TaskFile, "fields">[]): Problem {
  const fileAt = (index: unknown): (typeof files)[number] | undefined =>
    files[Number(index) - (declared.length - files.length)];
  const [, key, index, ...path] = problem.path;
  const own = key === "declared" && fileAt(index);
  if (!own) return problem;
  const message = problem.message.replace(/tasks\.declared\[(\d+)\](\.|: )?/g, (whole, other) =>
    fileAt(other) === own ? "" : (fileAt(other)?.file ?? whole),
  );
  return { ...problem, message: `${own.file}:${lineIn(own, path)}: ${message}`, placed: true };
}
