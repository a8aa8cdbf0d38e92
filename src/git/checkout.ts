/** A checkout is a whole repository of its own. Rouse runs git in it only while making it, before any agent has. */
import { join } from "node:path";
import { git } from "./git.ts";
import type { Mirror } from "./mirror.ts";

interface Wanted {
  commit: string;
  /** The name under which the commit is checked out. Without one, it is detached. */
  branch?: string;
  /** A branch of `origin` that is put back to where it once stood. */
  base?: { branch: string; commit: string };
  /** What `origin` is said to be. */
  url: string;
  author: { name: string; email: string };
  /** A stored commit on top of that one, whose files are put back as changes. */
  change?: { sha: string; pack: Buffer };
}

/** The folder must be empty. */
export async function checkOut(
  mirror: Mirror,
  folder: string,
  { commit, branch, base, url, author, change }: Wanted,
): Promise<void> {
  const options = { dir: join(folder, ".git"), signal: mirror.signal };
  const settings = [`user.name=${author.name}`, `user.email=${author.email}`].flatMap((one) => ["--config", one]);
  // A hard link would let a command change the mirror's own files.
  const how = ["--quiet", "--no-hardlinks", "--no-checkout", "--template=", ...settings];
  await git(["clone", ...how, "--", mirror.dir, folder], options);
  const inside = { ...options, workTree: folder };
  await git(["config", "remote.origin.url", url], inside);
  if (base) await git(["update-ref", "--", `refs/remotes/origin/${base.branch}`, base.commit], inside);
  await git(
    [
      "-c",
      "checkout.workers=0",
      "checkout",
      "--quiet",
      "--force",
      ...(branch ? ["-B", branch] : ["--detach"]),
      commit,
      "--",
    ],
    inside,
  );
  if (!change) return;
  await git(["unpack-objects", "-q"], { ...inside, input: change.pack });
  await git(["read-tree", "-u", "--reset", change.sha], inside);
}
