/** A base is named as the operations name it: `kb` is undefined for the private one. */

/** No shared base can have this name. */
const PRIVATE = "~private";

export function kbIn(segment: string): string | undefined {
  return segment === PRIVATE ? undefined : segment.toLowerCase().normalize();
}

export function baseAddress(kb: string | undefined): string {
  return `/knowledge/${encodeURIComponent(kb ?? PRIVATE)}`;
}

/** The path is a parameter, since a browser would resolve a `..` in an address's own path. */
export function documentAddress(kb: string | undefined, path: string, page: "read" | "edit" = "read"): string {
  return `${baseAddress(kb)}/${page}?${new URLSearchParams({ path })}`;
}
