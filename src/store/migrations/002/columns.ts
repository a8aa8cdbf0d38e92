/** The columns of a row that someone owns. */
export function ownedColumns(kind: "sqlite" | "postgres"): string {
  const seq =
    kind === "sqlite" ? "integer primary key autoincrement" : "bigint generated always as identity primary key";
  return `seq ${seq}, id text not null unique, created_at bigint not null, owner_id text not null`;
}
