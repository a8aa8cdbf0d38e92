import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { client } from "../api/client.ts";
import type { ItemOf } from "../api/queries.ts";

export type Team = ItemOf<"list_teams">;

async function readOwnTeams({ signal }: { signal: AbortSignal }): Promise<Team[]> {
  const me = await client.call("get_me", {}, { signal });
  const teams: Team[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.call("list_teams", { limit: 200, cursor }, { signal });
    // An admin is given every team.
    teams.push(...page.items.filter(({ members }) => members.includes(me.name)));
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  return teams;
}

/** Those that the person is in. */
export function useTeams(): UseQueryResult<Team[]> {
  return useQuery({ queryKey: ["own teams"], queryFn: readOwnTeams });
}

export function useTeamNames(): string[] {
  return useTeams().data?.map(({ name }) => name) ?? [];
}
