/** What SQLite knows of foreign keys: which are broken, and which a statement would set off by dropping a table. */
import Database from "better-sqlite3";

/** How many times each fault occurs, by its description. */
export type Faults = Map<string, number>;

const REFERENCES = `
  select distinct child.name as child, key."table" as parent,
    exists (select 1 from sqlite_schema where type = 'table' and name = key."table" collate nocase) as found
  from sqlite_schema child, pragma_foreign_key_list(child.name) key where child.type = 'table'`;
const ORPHANS = "select parent, count(*) as count from pragma_foreign_key_check(?) group by parent";

function references(db: Database.Database): { child: string; parent: string; found: number }[] {
  return db.prepare<[], { child: string; parent: string; found: number }>(REFERENCES).all();
}

export function keyFaults(db: Database.Database): Faults {
  const all = references(db);
  // SQLite's own check misses these while the child is empty, though no row could ever be added to it.
  const dangling = all.filter(({ found }) => !found);
  const faults: Faults = new Map(
    dangling.map(({ child, parent }) => [`${child} refers to the table ${parent}, which does not exist`, 1]),
  );
  for (const child of new Set(all.map(({ child }) => child))) {
    try {
      for (const { parent, count } of db.prepare<[string], { parent: string; count: number }>(ORPHANS).all(child)) {
        faults.set(`rows of ${child} refer to rows that are not in ${parent.toLowerCase()}`, count);
      }
    } catch (error) {
      if (!(error instanceof Database.SqliteError && error.message.startsWith("foreign key mismatch"))) throw error;
      faults.set(`${child} refers to columns that are missing or not unique (${error.message})`, 1);
    }
  }
  return faults;
}

/** The statement's program names the table, however the SQL spells it. */
export function dropsParent(db: Database.Database, sql: string): boolean {
  if (!/^(?:\s|--.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*drop\b/i.test(sql)) return false;
  const program = db.prepare<[], { opcode: string; p4: string }>(`explain ${sql}`).all();
  const table = program.find(({ opcode }) => opcode === "DropTable")?.p4.toLowerCase();
  return references(db).some(({ parent }) => parent.toLowerCase() === table);
}
