/** What a person has taken off the first page. */
export const dismissing = (): string[] => [
  "alter table tasks add column dismissed_at bigint",
  "alter table problems add column dismissed_at bigint",
];
