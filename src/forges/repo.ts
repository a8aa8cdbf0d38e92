/** A repository's whole name is `forge/owner/name`. On GitLab, the owner may be several groups deep. */

export interface RepoName {
  forge: string;
  /** `owner/name` */
  path: string;
}

/** No part is `.` or `..`, or begins with a hyphen, so a name is safe in an address, a path and a command line. */
const WHOLE_NAME = /^([\w][\w.-]*)((?:\/(?!\.{1,2}(?:\/|$))[\w.][\w.+-]*){2,20})$/;

export function readRepo(whole: string): RepoName | undefined {
  const [, forge, path] = WHOLE_NAME.exec(whole) ?? [];
  return forge && path ? { forge, path: path.slice(1) } : undefined;
}
