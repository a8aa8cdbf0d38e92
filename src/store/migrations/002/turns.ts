/** A turn waits for any kind of thing, and notes its last step. A run's ending is kept on the run alone. */
export const turns = (): string[] => [
  "alter table runs rename column held to blocked",
  "alter table turns add column waiting_for text",
  "alter table turns add column step text",
  "update turns set status = 'waiting', waiting_for = 'approval' where status = 'parked'",
  "drop index turns_one_at_a_time",
  "update turns set ending = null, error_kind = null, error = null where run_id is not null",
  "create unique index turns_one_at_a_time on turns (conversation_id) where status <> 'ended'",
];
