/** A scope that no event can have would keep its task still, and nothing would say why. */
import { type RawBuilder, sql } from "kysely";
import { fold } from "../../base/text.ts";
import { quoted } from "../../match/paths.ts";
import { globMatches } from "../../match/patterns.ts";
import type { Listener } from "../../match/trigger.ts";
import { escapeLike } from "../../store/like.ts";
import type { Db } from "../../store/store.ts";
import { isForgeType } from "../events/forge-event.ts";

export function fitsPattern(column: string, pattern: string): RawBuilder<boolean> {
  return sql`lower(${sql.ref(column)}) like lower(${escapeLike(pattern).replace(/\*+/g, "%")}) escape '!'`;
}

export async function scopeWarnings(db: Db, listener: Pick<Listener, "ownerId" | "on" | "scope">): Promise<string[]> {
  const { ownerId, on, scope } = listener;
  const why = scope && (on.startsWith("task.") ? await fitsNoTask(db, ownerId, scope) : fitsNoSource(on, scope));
  return why ? [`No event can have the scope ${quoted(scope)}. ${why}`] : [];
}

async function fitsNoTask(db: Db, ownerId: string, scope: string): Promise<string | false> {
  const own = db.selectFrom("tasks").select("id").where("owner_id", "=", ownerId).where("status", "!=", "cancelled");
  const fitting = own.where((eb) => eb.or([fitsPattern("id", scope), fitsPattern("declared_name", scope)]));
  if (await fitting.limit(1).executeTakeFirst()) return false;
  const titled = await own.where("folded_title", "=", fold(scope)).limit(1).executeTakeFirst();
  return titled
    ? `That is a title, and a scope needs the task's id, ${titled.id}.`
    : "It fits neither the id nor the declared name of a task of the same owner.";
}

function fitsNoSource(on: string, scope: string): string | false {
  if (isForgeType(on)) return (!/[/*]/.test(scope) || scope.includes("://")) && "Write a repository as owner/name.";
  const source = /^webhook\.(.+)/.exec(on)?.[1];
  return source !== undefined && !globMatches(scope.toLowerCase(), source) && `Their scope is always ${source}.`;
}
