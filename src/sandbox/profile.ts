/** Turns an access profile into the options of a sandbox. */
import type { Confinement } from "./confine.ts";

/** All but what depends on the run: its folders, its variables and the files to hide. */
export type ProfileConfinement = Omit<Confinement, "workspace" | "hidden" | "readable" | "writable" | "variables">;

export function confinementOf(
  profile: { shell: ProfileConfinement; hosts: readonly string[] },
  _run: { hasRepo: boolean },
): ProfileConfinement {
  return profile.shell;
}
