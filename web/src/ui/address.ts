/** The id that a route's `*` matched, which may have been typed with a slash after it. */
export function idIn(params: { "*": string }): string {
  return params["*"].replace(/\/$/, "");
}
