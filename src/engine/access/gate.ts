/** The one gate that every tool call passes, whoever makes it. */

import type { Profile } from "./profiles.ts";
import { FINISH, matches, namesItsSource, OWN_TOOLS } from "./tool-names.ts";

export type Access = "allow" | "ask" | "refuse";

/** Every turn asks about each of Rouse's own tools. Any other name may be a model's invention, and is not kept. */
const known = new WeakMap<Profile, Map<string, Access>>();

export function accessTo(profile: Profile, tool: string): Access {
  const own = known.get(profile) ?? new Map(OWN_TOOLS.map((name) => [name, decide(profile, name)]));
  known.set(profile, own);
  return own.get(tool) ?? decide(profile, tool);
}

function decide({ allow, ask }: Profile, tool: string): Access {
  if (tool === FINISH) return "allow";
  const fits = (pattern: string): boolean => matches(pattern, tool);
  const listing = [...allow, ...ask].filter(fits);
  if (!listing.some((pattern) => OWN_TOOLS.includes(tool) || namesItsSource(pattern))) return "refuse";
  return ask.some(fits) ? "ask" : "allow";
}
