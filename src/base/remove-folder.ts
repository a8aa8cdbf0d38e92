/** Removes a folder that commands have written in. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";

const run = promisify(execFile);

export async function removeFolder(folder: string): Promise<void> {
  // Unlike fs.rm, it copes with any depth, and with a folder that a dying command turns into a symlink.
  const remove = (): Promise<unknown> => run("/bin/rm", ["-rf", folder]);
  await remove().catch(async () => {
    // Some build tools leave read-only folders. If this fails and it matters, rm says so.
    await run("/bin/chmod", ["-R", "u+rwX", folder]).catch(() => {});
    await remove();
  });
}
