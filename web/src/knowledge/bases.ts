import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { client } from "../api/client.ts";
import { type ItemOf, LOOK_AGAIN } from "../api/queries.ts";
import { baseAddress, inputOf } from "./addresses.ts";

export type Base = ItemOf<"kb_list_bases">;

async function readBases(team: string | undefined, signal: AbortSignal): Promise<Base[]> {
  const bases: Base[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.call("kb_list_bases", { team, limit: 200, cursor }, { signal });
    bases.push(...page.items);
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  return bases;
}

/** All of them, on a timer: the stream carries neither an ingest's progress nor a private base's changes. */
export function useBases(team?: string): UseQueryResult<Base[]> {
  return useQuery({
    queryKey: ["kb_list_bases", team],
    queryFn: ({ signal }) => readBases(team, signal),
    refetchInterval: LOOK_AGAIN,
  });
}

/** A private base, or a team's, is listed only once it has been written to. */
export function useBase(kb: string | undefined): { base?: Base; writable: boolean } {
  const { kb: shared = null, team } = inputOf(kb);
  const { data, error } = useBases(team);
  const base = data?.find(({ name }) => name === shared);
  return { base, writable: base?.writable ?? (shared === null && !(team && error)) };
}

export function titleOf(kb: string | undefined): string {
  const { team } = inputOf(kb);
  return team ? `The base of ${team}` : (kb ?? "Your private base");
}

export function backTo(kb: string | undefined): { href: string; label: string } {
  return { href: baseAddress(kb), label: titleOf(kb) };
}

export function counted(count: number, thing: string): string {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}
