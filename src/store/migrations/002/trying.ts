/** Dry runs and trials. */
export const trying = (): string[] => ["alter table runs add column dry_run integer not null default 0"];
