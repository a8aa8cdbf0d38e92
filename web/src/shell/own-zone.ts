import { useEffect } from "react";
import { client, type User } from "../api/client.ts";
import { refresh } from "../api/queries.ts";
import { VIEWER_ZONE } from "../ui/time.tsx";

/** Someone who has no time zone gets their browser's, so that "tomorrow at 9" is by their own clock. */
export function useOwnZone({ timezone }: User): void {
  useEffect(() => {
    // If the server does not know the zone, its default goes on serving.
    if (timezone === null) client.call("update_me", { timezone: VIEWER_ZONE }).then(refresh, () => {});
  }, [timezone]);
}
