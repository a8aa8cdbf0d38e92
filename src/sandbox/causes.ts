/** Says what a command most likely ran into. The kernel tells only the command, so this goes by what that printed. */
import { lstatSync, type Stats } from "node:fs";
import { join } from "node:path";
import type { Confinement } from "./confine.ts";
import { LIMITS, type Limit } from "./limits.ts";

const SIGNS: Record<Limit, { printed: RegExp; words: string }> = {
  memory_mb: {
    printed:
      /out of memory|cannot allocate|MemoryError(?!: unable to create)|bad_alloc|ENOMEM|allocation (of \d+ bytes )?failed|insufficient memory|memory exhausted/i,
    words: "MB of memory for a process",
  },
  processes: {
    printed:
      /Resource temporarily unavailable|EAGAIN|(cannot|can't) fork|pthread_create|uv_thread_create|(start|create) (new )?(native )?thread/i,
    words: "processes and threads",
  },
  tmp_mb: { printed: /No space left on device|ENOSPC/, words: "MB in /tmp" },
};
/** Aborted, trapped or crashed, as a program often is that does not check for memory. */
const CRASHES = [133, 134, 139];

export function causesOf(status: number, printed: string, confinement: Confinement): string[] {
  const isSandboxed = confinement.sandbox === "bubblewrap";
  return [
    ...(isSandboxed && status !== 0 ? limitsMet(status, printed, confinement) : []),
    ...(isSandboxed ? worktreeCause(printed, confinement) : []),
    ...(status !== 0 ? ownerCause(printed, confinement) : []),
  ];
}

/** Last, since a caller that shows only a part of the output shows its end. */
export function withNotes(printed: string, notes: string[]): string {
  const gap = notes.length > 0 && printed !== "" && !printed.endsWith("\n") ? "\n" : "";
  return printed + gap + notes.map((note) => `[${note}]\n`).join("");
}

function limitsMet(status: number, printed: string, confinement: Confinement): string[] {
  const binding = LIMITS.filter((limit) => confinement[limit] && (limit !== "processes" || process.getuid?.() !== 0));
  const named = binding.filter((limit) => SIGNS[limit].printed.test(printed));
  const met = named.length === 0 && CRASHES.includes(status) ? binding.filter((limit) => limit === "memory_mb") : named;
  return met.map(
    (limit) =>
      `It may have met the limit of ${confinement[limit]} ${SIGNS[limit].words}. The access profile's shell.${limit} sets that.`,
  );
}

/** What `.git` says is never read, let alone mounted: an agent can write it. */
function worktreeCause(printed: string, { workspace }: Confinement): string[] {
  const hasFailed = /fatal: not a git repository: |\.lock': Read-only file system/.test(printed);
  if (!hasFailed || !statOf(join(workspace, ".git"))?.isFile()) return [];
  return [
    "The workspace is a git worktree or submodule, whose repository is outside the sandbox. Use a clone as the workspace. " +
      "Or, for git to read but not commit, list the main checkout's .git under the access profile's shell.folders.",
  ];
}

function ownerCause(printed: string, { workspace }: Confinement): string[] {
  if (!/Permission denied|EACCES|dubious ownership|insufficient permission/.test(printed)) return [];
  const [owner, own] = [statOf(workspace)?.uid, process.getuid?.()];
  if (owner === undefined || owner === own) return [];
  return [
    `The workspace belongs to another account (uid ${owner}). Give it to Rouse's (uid ${own}), as with chown -R.`,
  ];
}

function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}
