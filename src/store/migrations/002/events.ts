export const events = (): string[] => ["alter table runs add column unlisted_events integer not null default 0"];
