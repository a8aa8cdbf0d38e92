/** The last good copy of each calendar's `ics`. */
import type { Flag } from "./columns.ts";

export interface CalendarTables {
  /** `source` and `digest` are hashes, of where the copy came from and of its spans. Both are null until there is one. */
  calendars: { name: string; source: string | null; digest: string | null; failing_since: number | null };
  /** One occurrence of an event, up to but not including its end. With `wall`, its times hold in any zone. */
  calendar_spans: { calendar: string; wall: Flag; starts_at: number; ends_at: number };
}
