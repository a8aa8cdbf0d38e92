/** Reloading on several machines, and approvals that outlast a change of profile. */
export const reloads = (): string[] => [
  `create table reloads (id integer primary key, leader text, expires_at bigint not null, reload_id text,
    fingerprint text not null)`,
  `create table machines (id text primary key, name text not null, seen_at bigint not null, reload_id text,
    status text, detail text)`,
  "create table known_profiles (digest text primary key, profile text not null)",
];
