/** An approval stores the digest of the profile that it was asked under. This keeps what each digest stood for. */
import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { valueAt } from "../../../base/input/schema.ts";
import { grantsBeyond } from "../../access/compare.ts";
import { PROFILE_DEFAULTS } from "../../access/config.ts";
import type { Profile } from "../../access/profiles.ts";
import type { Core } from "../../core/core.ts";

/** The keys that a profile had when digests were first stored. */
const FIRST_KEYS = ["name", "allow", "ask", "workspace", "hosts", "users", "shell", "sandbox", "network", "env"];

/** A newer key counts only where it is not at its default, so that an upgrade voids no approval. */
export function digestOf(profile: Profile, defaults: object = PROFILE_DEFAULTS): string {
  const counted = (section: object, usual: unknown): object =>
    Object.fromEntries(
      Object.entries(section)
        .filter(([key, value]) => FIRST_KEYS.includes(key) || !isDeepStrictEqual(value, valueAt(usual, [key])))
        .map(([key, value]) => [key, key === "shell" ? counted(value, valueAt(usual, [key])) : value]),
    );
  return createHash("sha256")
    .update(JSON.stringify(counted(profile, defaults)))
    .digest("base64url");
}

/** `known` is what the digest stood for. An earlier release kept none, so there only the same profile will do. */
export function grantsNoMore(profile: Profile, digest: string, known: string | null | undefined): boolean {
  if (digestOf(profile) === digest) return true;
  if (!known) return false;
  const then: Profile = JSON.parse(known);
  // It lacks any key that has been added since.
  const shell = { ...(valueAt(PROFILE_DEFAULTS, ["shell"]) as object), ...then.shell };
  return then.name === profile.name && grantsBeyond({ ...PROFILE_DEFAULTS, ...then, shell }, profile).length === 0;
}

/** Keeps the profiles of this config, and those that a grant or a pending approval still names. */
export async function keepProfiles({ config, store }: Core): Promise<void> {
  const rows = config.access_profiles.map((profile) => ({
    digest: digestOf(profile),
    profile: JSON.stringify(profile),
  }));
  const digests = rows.map(({ digest }) => digest);
  await store.write(async ({ db }) => {
    await db
      .insertInto("known_profiles")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await db
      .deleteFrom("known_profiles")
      .where("digest", "not in", digests)
      .where("digest", "not in", db.selectFrom("grants").select("profile_digest"))
      .where("digest", "not in", db.selectFrom("approvals").select("profile_digest").where("settled_at", "is", null))
      .execute();
  });
}
