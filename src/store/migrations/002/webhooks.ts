/** Which events came from a source that had `users`. */
export const webhooks = (): string[] => ["alter table events add column restricted integer not null default 0"];
