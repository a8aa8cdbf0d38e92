import { useRead } from "../api/queries.ts";

/** The names of the viewer's own teams. An admin is told of the others too. */
export function useTeams(): string[] {
  const me = useRead("get_me", {}).data?.name ?? "";
  const teams = useRead("list_teams", { limit: 200 }).data?.items ?? [];
  return teams.flatMap(({ name, members }) => (members.includes(me) ? name : []));
}
