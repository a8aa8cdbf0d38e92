/** How much a sandboxed command may use. The names are those of a profile's `shell`. */

/** For a run with a repository, whose code anyone may have written. Any other run has only what its profile sets. */
export const REPO_LIMITS = { memory_mb: 8192, processes: 1024, tmp_mb: 2048 } as const;

export type Limit = keyof typeof REPO_LIMITS;
export type Limits = { [limit in Limit]?: number };

export const LIMITS = Object.keys(REPO_LIMITS) as Limit[];

/**
 * Lines for bash, to run inside the sandbox, where only its own processes are counted. The limit is on data, as Node and
 * Java reserve far more address space than they use. `ulimit` fails only where the server's own limit is lower.
 */
export function limitSteps({ memory_mb, processes }: Limits): string[] {
  return [
    ...(memory_mb ? [`ulimit -d ${memory_mb * 1024} 2>/dev/null`] : []),
    ...(processes ? [`ulimit -u ${processes} 2>/dev/null`] : []),
  ];
}
