/** What a single sign-on changes: it finds or adds the user, follows their groups, and starts a session. */
import { hasCode } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { headline } from "../../base/text.ts";
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { SignInRefusal } from "../../vocabulary.ts";
import type { Core } from "../core/core.ts";
import { addMember, createTeam, findTeam, removeMember, type Team } from "../teams/teams.ts";
import { startSessionFor } from "../users/sessions.ts";
import { issueToken, LAPSE_AFTER } from "../users/tokens.ts";
import { ADMIN, addUser, findUser, type User } from "../users/users.ts";
import type { Oidc } from "./config.ts";
import { isIn, namesFor, type Person, refusalOf } from "./rules.ts";

export type Identity = RowOf<"identities">;

export function admit(
  core: Core,
  oidc: Oidc,
  person: Person,
): Promise<{ session: string } | { refusal: SignInRefusal }> {
  return core.store.write(async (tx) => {
    const known = await findIdentity(tx, oidc.issuer, person.subject);
    const refusal = refusalOf(person, oidc);
    if (refusal) {
      // Rouse now knows what it would otherwise wait 30 days to assume.
      if (known) {
        await setLapse(tx, known.owner_id, tx.now);
        // Their tasks go on, and must not keep what a group gave them.
        await followGroups(core, tx, oidc, { ...person, groups: [] }, await findUser(tx.db, known.owner_id));
      }
      return { refusal };
    }
    const identity = known ?? (await addPerson(core, tx, oidc, person));
    await setLapse(tx, identity.owner_id, tx.now + LAPSE_AFTER);
    const user = await findUser(tx.db, identity.owner_id);
    if (user.disabled_at !== null) return { refusal: "disabled" };
    await followGroups(core, tx, oidc, person, user);
    const token = await tokenOf(tx, identity);
    const email = person.email ? headline(person.email, 320) : null;
    const seen = { email, signed_in_at: tx.now, token_id: token.id };
    await tx.db.updateTable("identities").set(seen).where("id", "=", identity.id).execute();
    return { session: await startSessionFor(tx, token.hash) };
  });
}

export function findIdentity({ db }: Tx, issuer: string, subject: string): Promise<Identity | undefined> {
  const identities = db.selectFrom("identities").selectAll();
  return identities.where("issuer", "=", issuer).where("subject", "=", subject).forUpdate().executeTakeFirst();
}

/** `admin` never lapses: it is the way back in. */
export async function setLapse({ db }: Tx, userId: string, lapses_at: number | null): Promise<void> {
  await db.updateTable("users").set({ lapses_at }).where("id", "=", userId).where("name", "!=", ADMIN).execute();
}

async function addPerson({ config }: Core, tx: Tx, { issuer }: Oidc, person: Person): Promise<Identity> {
  const names = namesFor(person, config);
  let user: User | undefined;
  while (!user) {
    const name = names.next().value;
    // A user is looked up by id or name.
    const isAnId = await tx.db.selectFrom("users").select("id").where("id", "=", name).executeTakeFirst();
    if (!isAnId) user = await addUser(tx, name, false);
  }
  const identity = await tx.db
    .insertInto("identities")
    .values({ id: newId("idn"), created_at: tx.now, owner_id: user.id, issuer, subject: person.subject })
    .onConflict((conflict) => conflict.columns(["issuer", "subject"]).doUpdateSet({ issuer }))
    .returningAll()
    .executeTakeFirstOrThrow();
  // Another machine added the same person just now.
  if (identity.owner_id !== user.id) await tx.db.deleteFrom("users").where("id", "=", user.id).execute();
  return identity;
}

async function followGroups(core: Core, tx: Tx, oidc: Oidc, person: Person, user: User): Promise<void> {
  if (oidc.admin_groups.length > 0 && user.name !== ADMIN) {
    const admin = isIn(person, oidc.admin_groups) ? 1 : 0;
    await tx.db.updateTable("users").set({ admin }).where("id", "=", user.id).execute();
  }
  // In one order, as two sign-ins may each lock several teams.
  for (const [name, group] of Object.entries(oidc.team_groups).sort()) {
    const isMember = isIn(person, [group]);
    const team = (await findTeam(tx.db, name)) ?? (isMember ? await teamNamed(core, tx, name) : undefined);
    if (team) await (isMember ? addMember : removeMember)(tx, team, user);
  }
}

async function teamNamed({ log }: Core, tx: Tx, name: string): Promise<Team | undefined> {
  const team = await createTeam(tx, name).catch((error: unknown) => {
    if (!hasCode(error, "conflict")) throw error;
    return findTeam(tx.db, name);
  });
  if (!team) log.warn({ name }, "sign_in.oidc.team_groups names a user, not a team");
  return team;
}

/** All of a person's browsers stand for one token, whose secret nobody has. To revoke it signs them all out. */
async function tokenOf(tx: Tx, { owner_id, token_id }: Identity): Promise<RowOf<"tokens">> {
  const kept = await tx.db.selectFrom("tokens").selectAll().where("id", "=", token_id).executeTakeFirst();
  return kept ?? (await issueToken(tx, owner_id, { name: "single sign-on" })).row;
}
