/** What lets a config change under a running Rouse. */

export interface ReloadTables {
  /** One row, on PostgreSQL: the last reload, and the machine that is leading one now. */
  reloads: { id: number; leader: string | null; expires_at: number; reload_id: string | null; fingerprint: string };
  /** The processes that share a PostgreSQL, each with its answer to the last reload that it followed. */
  machines: {
    id: string;
    name: string;
    seen_at: number;
    reload_id: string | null;
    status: "reloaded" | "differs" | "failed" | null;
    detail: string | null;
  };
  /** What each profile granted when an approval was asked under it, as JSON. */
  known_profiles: { digest: string; profile: string };
}
