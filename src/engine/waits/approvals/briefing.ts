/** What a model is told about approvals. */
import type { Db } from "../../../store/store.ts";
import { accessTo } from "../../access/gate.ts";
import { commandKey } from "../../access/need.ts";
import type { Profile } from "../../access/profiles.ts";
import type { Turn } from "../../turns/turns.ts";
import { grantedKeys } from "./grants.ts";

/** Grants gather for as long as a task lives. */
const MOST_GRANTS = 30;
const LONGEST_GRANT = 500;

/** Which calls wait for a person, and which of them no longer do. */
export async function approvalLines(
  db: Db,
  profile: Profile | undefined,
  turn: Pick<Turn, "run_id" | "conversation_id">,
): Promise<string[]> {
  if (!profile) return [];
  const asksForHosts = accessTo(profile, "fetch_url") === "allow" && !profile.hosts.includes("*");
  if (profile.ask.length === 0 && !asksForHosts) return [];
  const granted = (await grantedKeys(db, turn, profile)).filter((key) => key.length <= LONGEST_GRANT).sort();
  const under = (prefix: string): string[] =>
    granted.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])).slice(0, MOST_GRANTS);
  const hosts = [...profile.hosts, ...under("host:")].filter((host) => host !== "*");
  const waiting = [...profile.ask, ...(asksForHosts ? ["fetch_url"] : [])].filter(
    (tool) => !under("tool:").includes(tool),
  );
  const commands = under(commandKey("")).map((command) => JSON.stringify(command));
  const line = (label: string, items: string[]): string[] =>
    items.length > 0 ? [`${label}: ${items.join(", ")}`] : [];
  return [
    ...line("These tools wait for a person's approval, which can take hours", waiting),
    ...line("Commands that are already approved, if written exactly so", commands),
    ...line("Hosts that fetch_url reaches without waiting", waiting.includes("fetch_url") && asksForHosts ? hosts : []),
  ];
}
