/** The stream carries only what has an owner, so the ledger and the deliveries are looked at on a timer. */
import { useEffect, useRef } from "react";
import { LOOK_AGAIN, queries, useRead } from "../api/queries.ts";

/** Watches the newest event alone, so that the pages on show are read again only when there is news. */
export function useLiveLedger(): void {
  const { data } = useRead("list_events", { limit: 1 }, { every: LOOK_AGAIN });
  const newest = data?.items[0];
  const state = data && `${newest?.event_id} ${newest?.pending}`;
  const seen = useRef(state);
  useEffect(() => {
    if (seen.current && seen.current !== state) void queries.invalidateQueries({ queryKey: ["list_events"] });
    seen.current = state;
  }, [state]);
}
