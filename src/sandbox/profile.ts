/** Turns an access profile into the options of a sandbox. */
import type { Confinement } from "./confine.ts";
import { REPO_LIMITS } from "./limits.ts";

/** All but what depends on the run: its folders, its variables and the files to hide. */
export type ProfileConfinement = Omit<
  Confinement,
  "workspace" | "hidden" | "readable" | "writable" | "variables" | "ports"
>;

export function confinementOf(
  { shell, hosts }: { shell: ProfileConfinement; hosts: readonly string[] },
  { hasRepo }: { hasRepo: boolean },
): ProfileConfinement {
  return { ...(hasRepo && REPO_LIMITS), ...shell, hosts };
}
