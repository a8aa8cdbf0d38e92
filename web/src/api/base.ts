/** Behind a proxy, the app may live under a path. Its script is in `assets/`, just below that. */

const script = import.meta.url;

/** Such as `/rouse`, or empty. The router adds it to a `Link` by itself. */
export const BASE: string = new URL("..", script).pathname.replace(/\/$/, "");
export const SERVER_URL: string = location.origin + BASE;

/** For a plain `href` or `src` that leads to this server. */
export function ownPath(path: string): string {
  return BASE + path;
}
