/** `kb` is a shared base's name, undefined for the private one, or `~team.NAME` for a team's. */

/** No shared base can have such a name. */
const PRIVATE = "~private";
const TEAM = "~team.";

export function kbOf(team: string | null): string | undefined {
  return team === null ? undefined : TEAM + team;
}

/** The base as the operations name it. */
export function inputOf(kb: string | undefined): { kb?: string; team?: string } {
  return kb?.startsWith(TEAM) ? { team: kb.slice(TEAM.length) } : { kb };
}

export function kbIn(segment: string): string | undefined {
  return segment === PRIVATE ? undefined : segment.toLowerCase().normalize();
}

export function baseAddress(kb: string | undefined): string {
  return `/knowledge/${encodeURI(kb ?? PRIVATE)}`;
}

/** The path is a parameter, since a browser would resolve a `..` in an address's own path. */
export function documentAddress(kb: string | undefined, path: string, page: "read" | "edit" = "read"): string {
  return `${baseAddress(kb)}/${page}?${new URLSearchParams({ path })}`;
}
