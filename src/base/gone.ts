/** For `catch`, where another sweep, or another machine's on a shared volume, may have removed a file meanwhile. */
export function unlessGone(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
  return undefined;
}
